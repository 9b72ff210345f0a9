import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder with an awkward name, deleted after the running test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "melange Игры 虫 #"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
