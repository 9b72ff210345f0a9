import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline/promises";

/** All that set-up asks of the computer, so that tests can stand in for it. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly arch: string;
  readonly isRoot: boolean;
  has(command: string): boolean;
  /** What a command prints. */
  read(command: readonly string[]): string;
  /** Runs a command in the user's sight, and says whether it succeeded. */
  run(command: readonly string[]): boolean;
  /** False also when nobody is there to ask. */
  confirm(question: string): Promise<boolean>;
  say(text: string): void;
}

/** Set-up cannot go on, and the message says what the user should do. */
export class SetupError extends Error {}

export const thisMachine: Machine = {
  platform: process.platform,
  arch: process.arch,
  isRoot: process.getuid?.() === 0,
  has(command): boolean {
    const file = process.platform === "win32" ? `${command}.exe` : command;
    return (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, file)));
  },
  read: ([file = "", ...args]) => spawnSync(file, args, { encoding: "utf8", maxBuffer: 2 ** 26 }).stdout ?? "",
  run: ([file = "", ...args]) => spawnSync(file, args, { stdio: "inherit" }).status === 0,
  async confirm(question): Promise<boolean> {
    if (!process.stdin.isTTY) return false;
    const terminal = createInterface({ input: process.stdin, output: process.stderr });
    const answer = await terminal.question(`${question} [y/N] `).catch(() => "");
    terminal.close();
    return /^y(es)?$/i.test(answer.trim());
  },
  say: (text) => console.error(text),
};
