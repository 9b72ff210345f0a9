import { setTimeout as sleep } from "node:timers/promises";
import { disposable } from "@melange/core";
import { shared, snapshotPath, word } from "./library.ts";

const pollMilliseconds = 50;

/** No hang is reported until this is disposed: for a script debugger's breakpoint, or a dialog that stops the frames. */
export function pauseWatchdog(): Disposable {
  (shared[word.pauses] as number)++;
  return disposable(() => (shared[word.pauses] as number)--);
}

/** Reports on the main thread as it goes on running, and gives the dump's path, or "" if none could be written. */
export async function takeSnapshot(): Promise<string> {
  const number = ++(shared[word.snapshotsAsked] as number);
  while (Atomics.load(shared, word.snapshotsDone) < number) await sleep(pollMilliseconds);
  return snapshotPath();
}

/** `kind` is that of `SelfTestCrashKind`, up to 4. */
export function crashAt(frame: number, kind: number): void {
  shared[word.crashKind] = kind;
  shared[word.crashFrame] = frame;
}
