import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CommandError, removeIfPossible } from "@melange/core";
import type { Desktop } from "../desktop.ts";
import { quoteArgument } from "../options.ts";
import { openAppWindow } from "./app-window.ts";
import { primaryMonitor } from "./monitor.ts";
import { mayBeRunning } from "./processes.ts";
import { execute, isAdministrator, knownFolder, showMessage } from "./shell.ts";

/** See host/launcher/shell_objects.h. The answer comes in a file, since what the shell starts can hold a pipe open. */
async function askShell(args: readonly string[], failure: string): Promise<string> {
  const file = join(tmpdir(), `melange-${randomUUID()}.txt`);
  const output = openSync(file, "wx");
  try {
    const child = spawn(process.execPath, args, { stdio: ["ignore", output, "ignore"] });
    const [code] = await once(child, "exit").catch(() => []);
    if (code !== 0) throw new CommandError(failure);
    return readFileSync(file, "utf16le");
  } finally {
    closeSync(output);
    removeIfPossible(file);
  }
}

export function windowsDesktop(): Desktop {
  return {
    elevated: isAdministrator() !== 0,
    folders: {
      localAppData: process.env.LOCALAPPDATA ?? knownFolder("localAppData"),
      // The variable is the loader's too.
      documents: process.env.MELANGE_DOCUMENTS || knownFolder("documents"),
      desktop: knownFolder("desktop"),
      startMenu: knownFolder("startMenu"),
    },
    monitor: primaryMonitor,
    mayBeRunning,
    openAppWindow,
    tell: showMessage,
    open: (target, folder) => execute(target, { folder }),
    start: (exe, args, asAdministrator) =>
      execute(exe, {
        verb: asAdministrator ? "runas" : "open",
        line: args.map(quoteArgument).join(" "),
        folder: dirname(exe),
      }),
    // Explorer wants the quotes after the comma, and a path can hold none of its own.
    reveal: (file) => void execute("explorer.exe", { line: `/select,"${file}"` }),
    async browse(start = ""): Promise<string | undefined> {
      return (
        (await askShell(
          ["--pick-folder", start],
          "Windows could not show the dialog. Type the folder's path instead.",
        )) || undefined
      );
    },
    async pickZip(): Promise<string | undefined> {
      return (
        (await askShell(["--pick-zip"], "Windows could not show the dialog. Type the zip's path instead.")) || undefined
      );
    },
    async makeShortcut(link, target): Promise<void> {
      await askShell(["--make-shortcut", link, target], `Windows would not save ${link}.`);
    },
  };
}
