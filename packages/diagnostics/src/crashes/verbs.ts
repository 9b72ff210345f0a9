import { type Command, CommandError, defineCommand, type FileLog, type Logger } from "@melange/core";
import type { Frames } from "@melange/engine";
import { boolean, object } from "valibot";
import { crashAt, pauseWatchdog, takeSnapshot } from "./controls.ts";
import { describeAddressSpace } from "./library.ts";

export const noDumpAdvice = "The report is in Melange.log, but no dump could be written. The log says why.";

/** Time for the verb's answer to leave. */
const answerMilliseconds = 100;

interface Parts {
  readonly frames: Frames;
  readonly logs: FileLog;
  readonly log: Logger;
  readonly allowCrashTest: boolean;
}

export function diagnosticsVerbs({ frames, logs, log, allowCrashTest }: Parts): Command[] {
  let pause: Disposable | undefined;
  return [
    defineCommand({
      name: "diagnostics.snapshot",
      summary: "Reports what the game is doing in Melange.log, and gives the path of a dump.",
      async run() {
        logs.flush();
        const path = await takeSnapshot();
        if (!path) throw new CommandError(noDumpAdvice);
        return path;
      },
    }),
    defineCommand({
      name: "diagnostics.watchdog",
      summary: "Pauses the hang watchdog with 0, and resumes it with 1.",
      params: object({ on: boolean() }),
      words: ["on"],
      run({ on }) {
        pause?.[Symbol.dispose]();
        pause = on ? undefined : pauseWatchdog();
      },
    }),
    defineCommand({
      name: "diagnostics.memory",
      summary: "How much of the game's address space is in use.",
      run: () => describeAddressSpace(),
    }),
    defineCommand({
      name: "jlog.crashtest",
      summary: "Crashes the game, to show that the last log records reach the disk.",
      run() {
        if (!allowCrashTest) throw new CommandError("This needs AllowCrashTest=1 under [Logging] in Melange.ini.");
        setTimeout(() => {
          log.warn("Crash test: an access violation follows at the next frame.");
          crashAt(frames.count + 1, 0);
        }, answerMilliseconds);
      },
    }),
  ];
}
