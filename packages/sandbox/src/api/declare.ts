import type { Data, Refusal } from "./data.ts";
import type { Callback, Mod } from "./mod.ts";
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
   * array, or `undefined` for a lone nil. A list of one type named `...` is any number of results.
   */
  readonly returns?: R;
  /** For the types: set it if `returns` is a list and `run` may return `undefined`. */
  readonly mayMiss?: boolean;
  /**
   * Set it if `run` may return a `Refusal`. Lua gets `nil, reason`; this says what TypeScript gets.
   * With `false`, Lua gets `false, reason`.
   */
  readonly refusal?: "throws" | "undefined" | "false";
  /**
   * For hot functions: `run` leaves the host's state whole wherever a stop cuts it, say by filling in a record before
   * counting it, so it needs no `Guard.shield`.
   */
  readonly interruptible?: boolean;
  /** Its signature in the `.d.ts` file, from the type parameters on, where the declared types cannot express it. */
  readonly typescript?: string;
  /**
   * Makes it a function of TypeScript alone that returns a promise. Its last parameter is a callback, which the mod
   * does not pass: calling it resolves the promise with its first argument.
   */
  readonly awaited?: boolean;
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
  /** The mod may assign to it. */
  readonly writable?: boolean;
  get(mod: Mod): Data;
}

/** An event that a feature posts, for the types and the reference. */
export interface EventDeclaration {
  readonly doc: string;
  readonly payload?: Described;
}

export interface Namespace {
  readonly name: string;
  readonly doc: string;
  readonly members: Readonly<Record<string, ApiFunction | ApiValue>>;
  /**
   * Keeps these members from mods without Deep Desert. With `grant`, only granted mods see them. With `request`, so do
   * mods that have asked and got no grant, and each function must check `mod.deepDesert` itself.
   */
  readonly needs?: "request" | "grant";
  readonly events?: Readonly<Record<string, EventDeclaration>>;
}

/** The TypeScript mod that imports a module. */
export interface Importer {
  readonly mod: Mod;
  /**
   * Wraps a function of the mod, so that the host can call it under the mod's budgets and in its name. Arguments and
   * the result cross as they are. It may be called while a mod is running, but not inside `Guard.shield`.
   */
  callback<Args extends readonly unknown[], Result>(fn: (...args: Args) => Result): Callback<Args, Result>;
  /** A promise that the mod can await: it goes on in its own name, or not at all once it has ended. */
  promise<Value>(work: Promise<Value>): Promise<Value>;
}

/** A module for TypeScript mods with a Deep Desert grant. It is made of host objects, which open the whole process. */
export interface ImportableModule {
  /** Such as `melange:native`. */
  readonly specifier: string;
  /** Its exports. Called once for each version that imports it. */
  create(importer: Importer): object;
}

/** A module whose code is loaded, by `load`, when a mod first imports it. */
export function lazyModule(specifier: string, load: () => ImportableModule["create"]): ImportableModule {
  let create: ImportableModule["create"] | undefined;
  return {
    specifier,
    create(importer): object {
      create ??= load();
      return create(importer);
    },
  };
}

/** Declares a `wum` function for both languages. */
export function defineFunction<const Params extends Inputs, const R extends Returns = undefined>(
  declaration: FunctionDeclaration<Params, R>,
): ApiFunction {
  return { kind: "function", ...declaration } as ApiFunction;
}

/** Declares `wum.<name>`. Several features may each declare a part of one namespace. */
export function defineNamespace(
  name: string,
  doc: string,
  members: Record<string, ApiFunction>,
  more: Pick<Namespace, "needs" | "events"> = {},
): Namespace {
  return { name, doc, members, ...more };
}
