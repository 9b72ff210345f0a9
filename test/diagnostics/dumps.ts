import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

export function dumpsIn(parent: string): string[] {
  const folder = join(parent, "Melange", "dumps");
  return readdirSync(folder).map((name) => join(folder, name));
}

/** What LLDB makes of a dump: its threads, its modules, and the output of more commands. */
export async function openInDebugger(dump: string, ...more: string[]): Promise<string> {
  const commands = ["thread list", ...more, "image list -b"].flatMap((command) => ["-o", command]);
  const limit = { timeout: 60_000, killSignal: "SIGKILL" } as const;
  return (await promisify(execFile)("lldb", ["--no-lldbinit", "--batch", "--core", dump, ...commands], limit)).stdout;
}

/** The dump's CommentStreamA. */
export function commentOf(dump: string): string | undefined {
  const bytes = readFileSync(dump);
  for (let index = 0; index < bytes.readUInt32LE(8); index++) {
    const [type, size, start] = [0, 4, 8].map((at) => bytes.readUInt32LE(bytes.readUInt32LE(12) + 12 * index + at));
    if (type === 10) return bytes.toString("utf8", start, start + size);
  }
  return undefined;
}
