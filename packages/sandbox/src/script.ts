import type { Signature } from "./api/types.ts";
import type { Fault } from "./fault.ts";

/** A function of a mod, held for the host. */
export interface ScriptFunction {
  /** Runs mod code, so only under the guard. Gives the result or a `Fault`. */
  invoke(args: readonly unknown[], signature: Signature): unknown;
  /** The `file:line` at which the mod handed it over, if known. */
  origin(): string | undefined;
  release(): void;
}

/** What the console wants: the results of some code as text, or the names in a table with spaces between them. */
export type Question = "evaluate" | "names";

/** One version of a mod's code, in either language. */
export interface Script extends Disposable {
  /** The memory that it holds, as far as that is known. */
  readonly bytes: number;
  /** False once a stop has left the state of its interpreter unknown. */
  readonly intact: boolean;
  /** Runs the top-level code. Only under the guard. */
  start(): Fault | undefined;
  /** A function that gives `previous`'s `wum.mod.keep` to this version's `wum.mod.onReload`. */
  inherit(previous: Script): ScriptFunction | undefined;
  /** Answers the console, in this version's globals. Only under the guard. */
  ask(question: Question, text: string): string | Fault;
  /** Before each call, outside the guard. */
  beforeCall?(): void;
  /** After each call, outside the guard. `stopped` if the guard cut it short. */
  afterCall(stopped: boolean): void;
}
