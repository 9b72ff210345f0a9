import { mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Lets `write` make the file under another name first, so an interrupted build never leaves half of one. */
export async function produce(path: string, write: (temporary: string) => void | Promise<void>): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = `${path}.${process.pid}.tmp`;
  await write(temporary);
  renameSync(temporary, path);
}

export function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  return produce(path, (temporary) => writeFileSync(temporary, content));
}

/** Whether `output` is missing or older than one of `inputs`. */
export function isStale(output: string, inputs: readonly string[]): boolean {
  const modified = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  const built = modified(output);
  return built === undefined || inputs.some((input) => (modified(input) ?? Number.POSITIVE_INFINITY) > built);
}
