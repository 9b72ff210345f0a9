import { disposable, Signal } from "@melange/core";
import type { Hash64 } from "@melange/core/hash64";
import type { SimNamespace, SimScript } from "./api.ts";
import { MatchConsole } from "./match-console.ts";
import type { ScriptLevel } from "./scripts/level-namespace.ts";

/** A part of the tick hash, as Wormsign takes it. */
export interface SimContributor {
  readonly name: string;
  feed(hash: Hash64, tick: number): void;
  changes?(tick: number): Record<string, string> | undefined;
}

export interface ScriptSource {
  /** Names it in the log and in its hashes, and seeds its random stream. */
  readonly id: string;
  readonly version: string;
  /** The file, as errors name it. */
  readonly path: string;
  readonly bytes: Uint8Array;
  /** For a level script, which alone gets `wum.level`. */
  readonly level?: ScriptLevel;
}

/** A match whose content is agreed, from the end of the game's own set-up until its VM closes. */
export interface SimMatch {
  /** The logic generator's state when the VM was made. */
  readonly seed: number;
  readonly online: boolean;
  /** Sim ticks so far. */
  readonly tick: number;
  /** Those that are loaded, in load order. */
  readonly scripts: readonly SimScript[];
  /** Runs a script's top-level chunk. Gives the reason if that fails, which has then been logged and shown. */
  load(source: ScriptSource): string | undefined;
  /** As `wum.sim.send`. Gives the reason if it is refused. */
  send(name: string, value?: number | string): string | undefined;
  /** As `wum.sim.setData`. Gives the reason if it is refused. */
  setData(id: string, value: number | string): string | undefined;
}

export interface HoldNews {
  /** How long the hold is to be, or was. */
  readonly ticks: number;
  readonly tick: number;
  /** -1 if it cannot be read. */
  readonly roundMsLeft: number;
}

/**
 * The match's own Lua VM, as other features use it. It is silent while the SimBridge module is off, and in a match
 * whose content is not agreed. The signals of a match fire in the order in which they are listed.
 */
export class MatchVm {
  /** Before any script loads: the moment to make weapon clones. */
  readonly onStart: Signal<[match: SimMatch]> = new Signal();
  /** The mods' scripts have loaded: the moment to load level scripts. */
  readonly onModsLoaded: Signal<[match: SimMatch]> = new Signal();
  /** After the scripts' own timers and handlers. A listener that is there by now turns the per-tick hooks on. */
  readonly onTick: Signal<[tick: number]> = new Signal();
  /** A message that the level script has just had. A listener that is there by now turns the same hooks on. */
  readonly onMessage: Signal<[name: string]> = new Signal();
  /** A script's hold of the next turn begins or ends. */
  readonly onHold: Signal<[event: "turnHold" | "turnHoldEnd", news: HoldNews]> = new Signal();
  /** A script has been unloaded, as after an error in its top-level chunk. Its handlers are inactive. */
  readonly onUnload: Signal<[script: SimScript]> = new Signal();
  /** Before the VM closes: the moment to undo changes. No script runs from here on. */
  readonly onEnd: Signal = new Signal();
  readonly console: MatchConsole = new MatchConsole();
  match: SimMatch | undefined;
  /** Compiles in a throw-away state, and gives the error. It is absent while the module is off. */
  checkSyntax: ((bytes: Uint8Array, path: string) => string | undefined) | undefined;
  readonly #namespaces = new Set<() => SimNamespace>();

  /** Adds to `wum` in the scripts that load from now on. `make` is called once a match, if a script loads. */
  addNamespace(make: () => SimNamespace): Disposable {
    this.#namespaces.add(make);
    return disposable(() => this.#namespaces.delete(make));
  }

  makeNamespaces(): SimNamespace[] {
    return [...this.#namespaces].map((make) => make());
  }
}
