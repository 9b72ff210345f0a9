import { benchCommand } from "./bench/command.ts";
import type { CliCommand } from "./command.ts";
import { runCommand } from "./run/command.ts";

export const commands: Readonly<Record<string, CliCommand>> = {
  run: runCommand,
  bench: benchCommand,
};
