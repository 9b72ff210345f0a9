import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { MadeUpMatch, type MadeUpOptions } from "./made-up-match.ts";

/** An empty folder with an awkward name, deleted after the running test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "replays Игры #"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function recorded(
  ticks: number,
  options: MadeUpOptions = {},
  path = join(scratchFolder(), "wsr-a.wsr"),
): Promise<string> {
  await (await new MadeUpMatch(options).record(path, ticks)).close({ reason: "match-end" });
  return path;
}
