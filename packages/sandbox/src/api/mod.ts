import type { ModSetting } from "../mod-settings.ts";

/** `withheld` is a mod that asks for Deep Desert and has no valid grant. */
export type DeepDesert = "none" | "withheld" | "granted";

/** What the sandbox needs to know to run a mod. */
export interface ModSource {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  /** The mod's folder. Empty for the console's own environments, which start with no code. */
  readonly dir: string;
  /** The script to run, relative to `dir`: `.lua`, `.ts` or `.js`. */
  readonly entry: string;
  readonly canReadFiles: boolean;
  /** Its place in the load order. By default mods stand in the order they were first loaded. */
  readonly order?: number;
  readonly settings?: readonly ModSetting[];
  /**
   * Only for a mod that asks for Deep Desert. It is asked before each version starts, hot reloads included; after the
   * answer changes, call `Sandbox.reload`. Nothing of the old version then reaches the new one or outlives it.
   */
  readonly isGranted?: () => boolean;
  /** Whether the grant covers a script as it has just been read, since one can be imported long after the start. */
  readonly isCovered?: (script: Uint8Array) => boolean;
}

/** A source with its place in the load order. */
export interface PlacedSource extends ModSource {
  readonly order: number;
}

/** One running version of a mod: the caller of a `wum` function. A reload makes a new one with the same `id`. */
export interface Mod extends Omit<PlacedSource, "isGranted" | "isCovered"> {
  /** Fixed for the life of this version. */
  readonly deepDesert: DeepDesert;
  /** `failed` is a version whose top-level code did not finish; `ended` one that was replaced, stopped or unloaded. */
  readonly state: "starting" | "running" | "failed" | "ended";
  /** Runs `undo` when this version fails or ends, last registered first. */
  onDispose(undo: () => void): void;
}

/** A mod's function, which a feature may keep and call later. It is disposed with its mod, if not before. */
export interface Callback<Args extends readonly unknown[] = [], Result = void> extends Disposable {
  readonly mod: Mod;
  /** Switched off after three faults. */
  readonly disabled: boolean;
  /** Why its latest call failed, if it did. */
  readonly failure: string | undefined;
  /**
   * Calls the function under the mod's budgets. A fault is logged and counted, never thrown, and gives `undefined`, as
   * does a disabled or disposed callback. It must not be called from inside a `wum` function.
   */
  call(...args: Args): Result | undefined;
}
