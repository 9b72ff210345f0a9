import { constants } from "node:os";
import { openWindows, type Windows } from "../game/index.ts";

/** Runs games where the user can see them, until they end or the command is interrupted. Gives the exit code. */
export async function onDesktop(work: (windows: Windows) => Promise<number>): Promise<number> {
  const opening = openWindows({ display: "desktop" });

  // An interruption ends the game, and the run then unwinds as it does after a crash.
  let interruptedBy: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    interruptedBy ??= signal;
    opening.then((windows) => windows.close()).catch(() => {});
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, interrupt);
  process.stdout.on("error", () => interrupt("SIGPIPE"));

  try {
    await using windows = await opening;
    const code = await work(windows);
    if (!interruptedBy) return code;
  } catch (error) {
    if (!interruptedBy) throw error;
  }
  return 128 + (constants.signals[interruptedBy] ?? 0);
}
