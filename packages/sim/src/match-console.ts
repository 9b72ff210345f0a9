import { CommandError, Signal } from "@melange/core";

export interface ConsoleAnswer {
  readonly ok: boolean;
  /** What the code logged, a line each, then its results or its error. */
  readonly text: string;
}

/** A running match, agreed or not. Both questions give nothing if the module has just failed. */
export interface ConsoleMatch {
  readonly online: boolean;
  readonly scripts: readonly string[];
  evaluate(code: string, mod: string | undefined): ConsoleAnswer | undefined;
  namesIn(path: string, mod: string | undefined): string[] | undefined;
  reset(): void;
}

const maxCodeBytes = 64 << 10;

/** The consoles' way into the match's Lua. */
export class MatchConsole {
  /** What its own timers and handlers log. */
  readonly printed: Signal<[text: string]> = new Signal();
  /** Code that runs on one machine alone desyncs the match. */
  allowedOnline = false;
  /** Set by the SimBridge module. */
  match: (() => ConsoleMatch | undefined) | undefined;

  /** The ids of the scripts that can be targets. */
  get scripts(): readonly string[] {
    return this.match?.()?.scripts ?? [];
  }

  /** In its own environment, or in the sim script of `mod`. Throws a `CommandError` if no code may run. */
  evaluate(code: string, mod?: string): ConsoleAnswer {
    const match = this.#usable();
    if (Buffer.byteLength(code) > maxCodeBytes) return { ok: false, text: "The code is longer than 64 KB." };
    return match.evaluate(code, mod) ?? { ok: false, text: "SimBridge has failed. Melange.log says why." };
  }

  /** The keys of the table at a dotted path. */
  namesIn(path: string, mod?: string): string[] {
    return this.#usable().namesIn(path, mod) ?? [];
  }

  /** Forgets its own variables, timers and handlers. */
  reset(): void {
    this.match?.()?.reset();
  }

  #usable(): ConsoleMatch {
    if (!this.match) throw new CommandError("The match console needs SimBridge, which is off.", "unavailable");
    const match = this.match();
    if (!match) throw new CommandError("No match is running. Start one first.", "unavailable");
    if (match.online && !this.allowedOnline) {
      throw new CommandError(
        "The match console is off online, where it would desync the match. For tests, set MatchConsoleOnline=1 under [LuaConsole].",
      );
    }
    return match;
  }
}
