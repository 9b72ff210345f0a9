import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "./game.ts";

export const command = join(import.meta.dirname, "..", "..", "packages", "cli", "bin", "melange.js");

/** Runs the built command to its end. `output` is all that it printed. */
export function melange(cwd: string, ...args: string[]): Promise<{ code: unknown; output: string }> {
  return new Promise((resolve) =>
    execFile(process.execPath, [command, ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ),
  );
}

export function writeFiles(dir: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
}

/** A mod from `melange create`, in a folder with an awkward name, with these files written over it. */
export async function createdMod(template: string, files: Record<string, string | Uint8Array> = {}): Promise<string> {
  const dir = join(scratchFolder(), "Мои моды #1", "my-mod");
  const { code, output } = await melange(".", "create", dir, "--template", template);
  if (code !== 0) throw new Error(output);
  writeFiles(dir, files);
  return dir;
}
