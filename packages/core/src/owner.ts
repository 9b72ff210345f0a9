import { disposable } from "./disposable.ts";
import { describeError, stackOf } from "./errors.ts";
import type { Logger } from "./log/logger.ts";
import { RUNNING_MOD, RUNNING_MODULE, running } from "./running.ts";

/** Whoever answers for a callback: a module or a mod. */
export interface Owner {
  readonly name: string;
  /** From `markOf`, for crash reports. */
  readonly mark?: number;
  fail(error: unknown): void;
}

const repairMilliseconds = 250;

let current: Owner | undefined;
let failureWatcher: ((owner: Owner | undefined, error: unknown) => void) | undefined;
let unownedLog: Logger | undefined;

/** The owner whose `start` or callback is running. Keep it when you keep a callback, and pass it to `runAs`. */
export function currentOwner(): Owner | undefined {
  return current;
}

/** Calls `fn` on behalf of `owner`, who is given what it throws or its promise rejects with. */
export function runAs<Args extends unknown[], Result>(
  owner: Owner | undefined,
  fn: (...args: Args) => Result,
  ...args: Args
): Result | undefined {
  // No stack of owners: when a guard's stop skips an inner `finally`, the next one out puts things right.
  const outer = current;
  const outerMark = running[RUNNING_MODULE] as number;
  current = owner;
  running[RUNNING_MODULE] = owner?.mark ?? 0;
  try {
    // V8's optimiser forwards `args` without an array, as long as nothing else touches it.
    const result = fn(...args);
    if (result instanceof Promise) blameRejection(owner, result);
    return result;
  } catch (error) {
    blame(owner, error);
    return undefined;
  } finally {
    current = outer;
    running[RUNNING_MODULE] = outerMark;
  }
}

// Apart from `runAs`, where the closure would cost every call a context object.
function blameRejection(owner: Owner | undefined, promise: Promise<unknown>): void {
  promise.catch((error: unknown) => blame(owner, error));
}

/** Shows `watcher` each failure before its owner gets it. */
export function watchFailures(watcher: (owner: Owner | undefined, error: unknown) => void): Disposable {
  failureWatcher = watcher;
  return disposable(() => {
    failureWatcher = undefined;
  });
}

/** Hands a failure to its owner, or to the log if it has none. */
export function blame(owner: Owner | undefined, error: unknown): void {
  let unclaimed = error;
  try {
    failureWatcher?.(owner, error);
    if (owner) {
      owner.fail(error);
      return;
    }
  } catch (second) {
    unclaimed = second;
  }
  const message = `A callback of ${owner?.name ?? "no module"} failed: ${describeError(unclaimed)}`;
  if (unownedLog) unownedLog.error(message, stackOf(unclaimed));
  else process.emitWarning(message);
}

/** Logs the failures that have no owner, and forgets an owner left behind by a stop outside any other `runAs`. */
export function superviseOwners(log: Logger): Disposable {
  unownedLog = log;
  // A timer starts on an empty stack, so nobody's callback can be running.
  const repair = setInterval(() => {
    current = undefined;
    running[RUNNING_MODULE] = running[RUNNING_MOD] = 0;
  }, repairMilliseconds).unref();
  return disposable(() => {
    clearInterval(repair);
    if (unownedLog === log) unownedLog = undefined;
  });
}
