import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { CommandError } from "@melange/core";
import type { Desktop } from "../desktop.ts";
import { quoteArgument } from "../options.ts";
import { openAppWindow } from "./app-window.ts";
import { primaryMonitor } from "./monitor.ts";
import { execute, isAdministrator, knownFolder, showMessage } from "./shell.ts";

/** See host/launcher/shell_objects.h. */
async function askShell(args: readonly string[], failure: string): Promise<string> {
  try {
    return (await promisify(execFile)(process.execPath, args, { encoding: "utf16le" })).stdout;
  } catch {
    throw new CommandError(failure);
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
    async makeShortcut(link, target): Promise<void> {
      await askShell(["--make-shortcut", link, target], `Windows would not save ${link}.`);
    },
  };
}
