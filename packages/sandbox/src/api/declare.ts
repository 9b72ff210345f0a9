import type { Data, Refusal } from "./data.ts";
import type { Mod } from "./mod.ts";
import type { Described, Inputs, Output, Outputs, ReadAll, Written, WrittenAll } from "./types.ts";

type Returns = Output<never> | Outputs | undefined;

type Result<R extends Returns> = R extends Outputs
  ? Readonly<WrittenAll<R>> | undefined
  : R extends undefined
    ? // biome-ignore lint/suspicious/noConfusingVoidType: what a function without results returns
      void
    : Written<R>;

interface FunctionDeclaration<Params extends Inputs, R extends Returns> {
  readonly doc: string;
  readonly params: Params;
  /**
   * One type, or a list of named ones: several results in Lua, a tuple in TypeScript. For a list, `run` returns an
   * array, or `undefined` for a lone nil.
   */
  readonly returns?: R;
  /** Set it if `run` may return a `Refusal`. Lua gets `nil, reason`; this says what TypeScript gets. */
  readonly refusal?: "throws" | "undefined";
  /**
   * For hot functions: `run` leaves the host's state whole wherever a stop cuts it, say by filling in a record before
   * counting it, so it needs no `Guard.shield`.
   */
  readonly interruptible?: boolean;
  /** Throw an `ApiError` for the mod's mistakes. Anything else thrown is also logged as a bug of ours. */
  run(mod: Mod, ...args: ReadAll<Params>): NoInfer<Result<R>> | Refusal;
}

export interface ApiFunction extends Omit<FunctionDeclaration<Inputs, Returns>, "run"> {
  readonly kind: "function";
  run(mod: Mod, ...args: unknown[]): unknown;
}

/** A member of `wum.mod`, set when a version starts. */
export interface ApiValue extends Described {
  readonly kind: "value";
  readonly doc: string;
  get(mod: Mod): Data;
}

export interface Namespace {
  readonly name: string;
  readonly doc: string;
  readonly members: Readonly<Record<string, ApiFunction | ApiValue>>;
}

/** Declares a `wum` function for both languages. */
export function defineFunction<const Params extends Inputs, const R extends Returns = undefined>(
  declaration: FunctionDeclaration<Params, R>,
): ApiFunction {
  return { kind: "function", ...declaration } as ApiFunction;
}

/** Declares `wum.<name>`. Several features may each declare a part of one namespace. */
export function defineNamespace(name: string, doc: string, members: Record<string, ApiFunction>): Namespace {
  return { name, doc, members };
}
