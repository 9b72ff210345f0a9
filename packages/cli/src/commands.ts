import { benchCommand } from "./bench/command.ts";
import type { CliCommand } from "./command.ts";
import { doctorCommand } from "./doctor/command.ts";
import { logsCommand } from "./logs/command.ts";
import { oasisCommand } from "./oasis/command.ts";
import { runCommand } from "./run/command.ts";

export const commands: Readonly<Record<string, CliCommand>> = {
  run: runCommand,
  doctor: doctorCommand,
  logs: logsCommand,
  oasis: oasisCommand,
  bench: benchCommand,
};
