// launcher.cjs: what Melange.exe runs.
import { writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CommandError, describeError, stackOf, version } from "@melange/core";
import { Launcher } from "./launcher.ts";
import { openLauncherLog } from "./log.ts";
import { parseOptions } from "./options.ts";
import { lastWindowClosed, showWindow } from "./window.ts";
import { windowsDesktop } from "./windows/desktop.ts";

const args = process.argv.slice(2);
const desktop = windowsDesktop();
const dataFolder = join(desktop.folders.localAppData ?? tmpdir(), "Melange");
const log = openLauncherLog(dataFolder);

async function fail(error: unknown): Promise<never> {
  log.error(describeError(error), stackOf(error));
  const advice = `If it happens again, send ${join(dataFolder, "launcher.log")} with your report.`;
  const text =
    error instanceof CommandError ? error.message : `Melange has stopped: ${describeError(error)}\n\n${advice}`;
  if (args.includes("--serve")) writeSync(2, `${text}\n`);
  else await desktop.tell(text);
  process.exit(1);
}

async function main(): Promise<void> {
  const options = parseOptions(args);
  log.info(`Melange.exe ${version} has started.`, { show: options.show, elevated: desktop.elevated });
  // Windows would not let the player delete the folder that a running program is in.
  process.chdir(tmpdir());
  const releaseFolder = join(import.meta.dirname, "..", "..");
  const launcher = new Launcher({ options, desktop, log, dataFolder, releaseFolder, exe: process.execPath });
  const url = await launcher.listen();
  if (options.show === "none") writeSync(1, `${url}\n`);
  else {
    showWindow(url, options.show, desktop, dataFolder).catch(fail);
    void lastWindowClosed(() => launcher.windows).then(() => launcher.quit());
  }
  await launcher.ended;
  log.info("Melange.exe has ended.");
  process.exit(0);
}

process.on("uncaughtException", fail);
main().catch(fail);
