import { checkCommand, createCommand, packCommand, testCommand } from "./author/commands.ts";
import { devCommand } from "./author/dev/command.ts";
import { benchCommand } from "./bench/command.ts";
import type { CliCommand } from "./command.ts";
import { doctorCommand } from "./doctor/command.ts";
import { installCommand, uninstallCommand } from "./install/command.ts";
import { logsCommand } from "./logs/command.ts";
import { oasisCommand } from "./oasis/command.ts";
import { packageCommand } from "./package/command.ts";
import { replayCommand } from "./replay/command.ts";
import { runCommand } from "./run/command.ts";
import { storeCommand } from "./store/command.ts";

export const commands: Readonly<Record<string, CliCommand>> = {
  create: createCommand,
  dev: devCommand,
  test: testCommand,
  check: checkCommand,
  pack: packCommand,
  run: runCommand,
  install: installCommand,
  uninstall: uninstallCommand,
  store: storeCommand,
  doctor: doctorCommand,
  logs: logsCommand,
  replay: replayCommand,
  oasis: oasisCommand,
  bench: benchCommand,
  package: packageCommand,
};
