import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

type Content = string | Uint8Array;
/** A file's content, or that and the time of its last write. */
export type Files = Record<string, Content | [Content, Date]>;

/** A folder of these files, which is deleted when the test ends. */
export function folderOf(files: Files): string {
  const folder = mkdtempSync(join(tmpdir(), "melange-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, file] of Object.entries(files)) {
    const [content, written] = Array.isArray(file) ? file : [file];
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    if (written) utimesSync(path, written, written);
  }
  return folder;
}
