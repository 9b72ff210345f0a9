import { type Guard, type Log, Signal } from "@melange/core";
import { Catalogue } from "./api/catalogue.ts";
import { ApiError, type Data } from "./api/data.ts";
import type { ImportableModule, Namespace } from "./api/declare.ts";
import type { Callback, Mod, ModSource } from "./api/mod.ts";
import type { Fault } from "./fault.ts";
import { LuaScript } from "./lua/script.ts";
import { LuaMemory } from "./lua/vm.ts";
import type { ModSettings } from "./mod-settings.ts";
import type { Question, Script } from "./script.ts";
import type { SandboxSettings } from "./settings.ts";
import { type ModStatus, Slot, type SlotHost } from "./slot.ts";
import { Realm } from "./ts/realm.ts";
import { TypeScriptScript } from "./ts/script.ts";
import type { Usage, Version } from "./version.ts";
import { asDeclared, configNamespace } from "./wum/config.ts";
import { type EngineEvents, Events } from "./wum/events.ts";
import { logNamespace } from "./wum/log.ts";
import { modNamespace } from "./wum/mod.ts";
import { Storage } from "./wum/storage.ts";
import { Timers } from "./wum/timers.ts";

export interface SandboxOptions {
  readonly guard: Guard;
  readonly log: Log;
  readonly settings: SandboxSettings;
  /** Behind `wum.config`. */
  readonly modSettings?: ModSettings;
  /** Behind `wum.storage`: it holds a folder for each mod. */
  readonly storageFolder?: string;
  /** What features add to `wum`. */
  readonly namespaces?: readonly Namespace[];
  /** A steady wall clock, in milliseconds. */
  readonly now?: () => number;
  readonly engineEvents?: EngineEvents;
}

/** Runs mods. Neither language's machinery is loaded until a mod needs it. */
export class Sandbox implements Disposable {
  /** After each load, reload and stop. */
  readonly statusChanged: Signal<[id: string, status: ModStatus]> = new Signal();
  /** After a fault that a mod survives. A listener must not call into a mod. */
  readonly faulted: Signal<[id: string, message: string]> = new Signal();
  /** What mods write to the log. A listener must not call into a mod. */
  readonly logged: Signal<[id: string, text: string]> = new Signal();
  readonly #slots = new Map<string, Slot>();
  readonly #host: SlotHost;
  readonly #events: Events;
  readonly #timers: Timers;
  readonly #storage: Storage | undefined;
  readonly #luaMemory = new LuaMemory();
  readonly #catalogue = new Catalogue();
  readonly #owned = new DisposableStack();
  #realm: Realm | undefined;
  #loads = 0;
  #frame = 0;

  constructor(options: SandboxOptions) {
    const { guard, log, settings, modSettings, namespaces = [], now = () => performance.now(), engineEvents } = options;
    this.#host = {
      guard,
      log: log.category("sandbox"),
      settings,
      now,
      debugging: false,
      onFault: (id, message) => this.faulted.emit(id, message),
      afterStop: () => this.#realm?.clearAfterStop(),
      open: (version, previous) => this.#open(version, previous),
      onStatus: (id, status) => this.statusChanged.emit(id, status),
      onReloaded: (id) => this.post("melange.reload", { id }),
    };
    this.#events = new Events(engineEvents, this.#host.log);
    this.#timers = new Timers(now);
    const logging = logNamespace(log, now, (id, text) => this.logged.emit(id, text));
    const own = [modNamespace, logging, this.#events.namespace, this.#timers.namespace];
    if (modSettings) {
      own.push(configNamespace(modSettings));
      this.#owned.use(
        modSettings.changed.on((id, key, value) => {
          const source = this.#slots.get(id)?.source;
          if (source) this.post("melange.setting", { key, value: asDeclared(source, key, value) }, id);
        }),
      );
    }
    if (options.storageFolder) {
      this.#storage = this.#owned.use(new Storage(options.storageFolder, this.#host.log));
      own.push(this.#storage.namespace);
    }
    for (const namespace of [...own, ...namespaces]) this.addNamespace(namespace);
  }

  /** All of `wum`, each namespace once. */
  get namespaces(): readonly Namespace[] {
    return this.#catalogue.namespaces;
  }

  /**
   * Adds `wum.<name>`, or more members to it, for the mods that load or reload from now on. What a mod adds goes with
   * its `owner`, whose next version may declare the same members.
   */
  addNamespace(namespace: Namespace, owner?: Mod): Disposable {
    return this.#catalogue.addNamespace(namespace, owner);
  }

  /** Lets TypeScript mods with a Deep Desert grant import it. */
  addModule(module: ImportableModule): Disposable {
    return this.#catalogue.addModule(module);
  }

  /** Lifts the time limit, and gives source maps to the scripts that load from now on. */
  prepareForDebugger(): void {
    this.#host.debugging = true;
  }

  /** Runs a mod's top-level code, or reloads a mod that is already here. A failure is logged, never thrown. */
  load(source: ModSource): ModStatus {
    if (this.#slots.get(source.id)?.source.dir !== source.dir) this.unload(source.id);
    const known = this.#slots.get(source.id);
    const placed = { ...source, order: source.order ?? known?.source.order ?? this.#loads++ };
    const slot = known ?? new Slot(placed, this.#host);
    slot.source = placed;
    this.#slots.set(source.id, slot);
    return slot.load();
  }

  /** Undoes all that the mod registered, and stops watching its folder. */
  unload(id: string): void {
    this.#slots.get(id)?.[Symbol.dispose]();
    this.#slots.delete(id);
    this.#storage?.release(id);
  }

  reload(id: string): ModStatus | undefined {
    return this.#slots.get(id)?.load();
  }

  status(id: string): ModStatus | undefined {
    return this.#slots.get(id)?.status;
  }

  /** Of the version that runs now. All 0 if there is none. */
  usage(id: string): Usage {
    return this.#slots.get(id)?.running?.usage ?? { callbacks: 0, disabledCallbacks: 0, faults: 0, bytes: 0 };
  }

  /** Brings `usage` up to date for TypeScript mods, at the price of a full collection. */
  measureMemory(): void {
    this.#realm?.hoards.measure();
  }

  /** The versions that run now. */
  get running(): Mod[] {
    return [...this.#slots.values()].flatMap(({ running }) => running ?? []);
  }

  /** For `ScriptConsole`, which decides who may ask. Undefined if the mod is not running. */
  ask(id: string, question: Question, text: string): string | Fault | undefined {
    return this.#slots.get(id)?.running?.ask(question, text);
  }

  /** Resolves when all that mods have stored so far has been written. */
  async storageSaved(): Promise<void> {
    await this.#storage?.saved();
  }

  /** Queues an event for the next frame, for all mods or for the one with the id `recipient`. */
  post(name: string, payload: Data = {}, recipient?: string): void {
    if (this.#slots.size > 0) this.#events.post(name, payload, recipient);
  }

  /** As `wum.events.on`, for a `wum` function that is a short way to one event. */
  subscribe(mod: Mod, name: string, handler: Callback<[payload: Data, name: string]>): number {
    return this.#events.subscribe(mod, name, handler);
  }

  /** Call once a frame: delivers the waiting events, then `melange.frame`, then runs the timers that are due. */
  frame(frame: number = this.#frame + 1): void {
    this.#frame = frame;
    if (this.#slots.size === 0) return;
    this.#events.deliver(frame);
    this.#timers.runDue();
    this.#realm?.hoards.check();
  }

  [Symbol.dispose](): void {
    // Storage first: the game may be exiting, with little time left.
    this.#owned.dispose();
    for (const id of [...this.#slots.keys()].reverse()) this.unload(id);
    this.#realm = undefined;
  }

  #open(version: Version, previous: Script | undefined): Script {
    if (/\.lua$/i.test(version.entry)) {
      return new LuaScript(version, this.#catalogue.namespacesFor(version), this.#luaMemory, previous);
    }
    if (!/\.m?[tj]s$/i.test(version.entry)) throw new ApiError(`${version.entry} is not a .lua, .ts or .js file`);
    this.#realm ??= new Realm(this.#host);
    return new TypeScriptScript(version, this.#catalogue, this.#realm, previous);
  }
}
