import { type Logger, Unavailable } from "@melange/core";

/** A trace whose site cannot be hooked is left out, and the others go on. */
export function tryToTrace<Result>(log: Logger, name: string, hook: () => Result): Result | undefined {
  try {
    return hook();
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    log.info(`${name} cannot be traced, because ${error.message}.`);
    return undefined;
  }
}
