import {
  describeError,
  type Guard,
  type Logger,
  markOf,
  modClock,
  RUNNING_MOD,
  running,
  type Stop,
  stackOf,
} from "@melange/core";
import type { Callback, DeepDesert, Mod, PlacedSource } from "./api/mod.ts";
import type { Signature } from "./api/types.ts";
import { Fault } from "./fault.ts";
import type { ScriptFiles } from "./mod-files.ts";
import type { ModSetting } from "./mod-settings.ts";
import { RateLimit } from "./rate-limit.ts";
import type { Question, Script, ScriptFunction } from "./script.ts";
import type { SandboxSettings } from "./settings.ts";

const faultsPerCallback = 3;
const [faultsPerMod, faultWindowSeconds] = [100, 10];
const topLevelTimeFactor = 8;
const millisecondsWhileDebugging = 3_600_000;

/** What every mod shares. */
export interface Services {
  readonly guard: Guard;
  readonly log: Logger;
  readonly settings: SandboxSettings;
  /** A debugger may attach. */
  debugging: boolean;
  now(): number;
  /** After a fault that the mod survives. */
  onFault(id: string, message: string): void;
  /** After the guard has cut a call short, and with it any call into another mod that was nested in it. */
  afterStop(): void;
}

/** A source, with the answer that held when its version started. */
export interface Admitted extends PlacedSource {
  readonly deepDesert: DeepDesert;
}

/** Answers for a failure that shows only after a call has returned, as a rejected promise does. */
export interface FaultSink {
  fault(fault: Fault): void;
}

export interface Usage {
  readonly callbacks: number;
  readonly disabledCallbacks: number;
  readonly faults: number;
  readonly bytes: number;
}

/** One version of a mod: its calls under the guard, its faults, and all that it owns. */
export class Version implements Mod, FaultSink {
  readonly id: string;
  readonly name: string;
  readonly version: string;
  readonly dir: string;
  readonly entry: string;
  readonly canReadFiles: boolean;
  readonly order: number;
  readonly settings: readonly ModSetting[] | undefined;
  readonly deepDesert: DeepDesert;
  readonly files: ScriptFiles;
  readonly services: Services;
  state: Mod["state"] = "starting";
  script: Script | undefined;
  /** Who answers for the call that is running. */
  sink: FaultSink = this;
  readonly #mark: number;
  readonly #undos: (() => void)[] = [];
  readonly #functions = new Set<ModCallback>();
  readonly #faults = new RateLimit(faultsPerMod, faultWindowSeconds * 1000);
  readonly #onStop: (fault: Fault) => void;
  #faultCount = 0;

  constructor(source: Admitted, files: ScriptFiles, services: Services, onStop: (fault: Fault) => void) {
    this.id = source.id;
    this.#mark = markOf(source.id);
    this.name = source.name;
    this.version = source.version;
    this.dir = source.dir;
    this.entry = source.entry.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
    this.canReadFiles = source.canReadFiles;
    this.order = source.order;
    this.settings = source.settings;
    this.deepDesert = source.deepDesert;
    this.files = files;
    this.services = services;
    this.#onStop = onStop;
  }

  /** The mod as messages name it. */
  get label(): string {
    return this.name === this.id ? this.id : `${this.name} (${this.id})`;
  }

  get usage(): Usage {
    const disabledCallbacks = [...this.#functions].filter(({ disabled }) => disabled).length;
    const bytes = this.script?.bytes ?? 0;
    return { callbacks: this.#functions.size, disabledCallbacks, faults: this.#faultCount, bytes };
  }

  onDispose(undo: () => void): void {
    if (this.state === "failed" || this.state === "ended") undo();
    else this.#undos.push(undo);
  }

  start(script: Script): Fault | undefined {
    this.script = script;
    const fault = this.enter(this, () => script.start(), topLevelTimeFactor);
    if (fault) this.end();
    else this.state = "running";
    return fault;
  }

  /** Runs mod code under the guard. */
  enter<Result>(sink: FaultSink, body: () => Result | Fault, timeFactor = 1): Result | Fault {
    const { settings, debugging } = this.services;
    const milliseconds = debugging ? millisecondsWhileDebugging : settings.MillisecondsPerCall * timeFactor;
    let result: Result | Fault | undefined;
    const outerSink = this.sink;
    this.sink = sink;
    const outerMod = running[RUNNING_MOD] as number;
    running[RUNNING_MOD] = this.#mark;
    let stop: Stop | undefined;
    this.script?.beforeCall?.();
    const { meter } = modClock;
    const started = meter ? performance.now() : 0;
    try {
      stop = this.services.guard.run(milliseconds, () => {
        result = body();
      });
    } finally {
      running[RUNNING_MOD] = outerMod;
    }
    meter?.(this.id, performance.now() - started);
    this.sink = outerSink;
    this.script?.afterCall(stop !== undefined);
    if (stop) this.services.afterStop();
    return stop ? stopped(stop, this.entry, milliseconds) : (result as Result | Fault);
  }

  /** A mistake at the console does not count against the mod, unless it leaves it unable to go on. */
  ask(question: Question, text: string): string | Fault {
    const answer = this.enter(this, () => this.script?.ask(question, text) ?? "");
    if (answer instanceof Fault && answer.fatal) this.fault(answer);
    return answer;
  }

  adopt(held: ScriptFunction, signature: Signature): Callback<unknown[], unknown> {
    const callback: ModCallback = new ModCallback(this, held, signature, () => this.#functions.delete(callback));
    this.#functions.add(callback);
    return callback;
  }

  /** Logs a fault, and stops the mod if it cannot go on or does nothing but fail. */
  fault(fault: Fault, consequence = ""): void {
    if (this.state !== "running") return;
    this.#faultCount++;
    if (fault.fatal) this.#onStop(fault);
    else if (this.#faults.admits(this.services.now())) {
      const message = `${this.label} failed: ${fault.detail}${consequence}`;
      this.services.log.error(message, this.logData(fault));
      this.services.onFault(this.id, message);
    } else {
      const detail = `it failed ${faultsPerMod} times within ${faultWindowSeconds} seconds, last with ${fault.detail}`;
      this.#onStop(new Fault(detail, fault));
    }
  }

  logData({ stack }: Fault): Record<string, unknown> {
    return { mod: this.id, ...(stack && { stack }) };
  }

  /** Logs an exception in Melange's own code, and words it for the mod that ran into it. */
  reportBug(during: string, error: unknown): string {
    const message = `a fault in Melange, not in the mod (${describeError(error)})`;
    this.services.log.error(`${this.label}: ${during}: ${message}`, stackOf(error));
    return message;
  }

  end(): void {
    if (this.state === "failed" || this.state === "ended") return;
    this.state = this.state === "starting" ? "failed" : "ended";
    for (const undo of this.#undos.splice(0).reverse()) {
      try {
        undo();
      } catch (error) {
        this.reportBug("unloading", error);
      }
    }
    for (const callback of this.#functions) callback[Symbol.dispose]();
    this.script?.[Symbol.dispose]();
    this.script = undefined;
    this.sink = this;
  }
}

function stopped(stop: Stop, entry: string, milliseconds: number): Fault {
  if (stop === "memory") return new Fault(`${entry}: it filled the memory that all mods share`, { fatal: true });
  const detail = `${entry}: one call ran for more than ${milliseconds} ms, which looks like an endless loop`;
  return new Fault(detail, { fatal: true, limit: "MillisecondsPerCall" });
}

class ModCallback implements Callback<unknown[], unknown>, FaultSink {
  readonly mod: Version;
  failure: string | undefined;
  readonly #signature: Signature;
  readonly #onDispose: () => void;
  #held: ScriptFunction | undefined;
  #faults = 0;

  constructor(mod: Version, held: ScriptFunction, signature: Signature, onDispose: () => void) {
    this.mod = mod;
    this.#held = held;
    this.#signature = signature;
    this.#onDispose = onDispose;
  }

  get disabled(): boolean {
    return this.#faults >= faultsPerCallback;
  }

  call(...args: unknown[]): unknown {
    const held = this.#held;
    if (!held || this.disabled) return undefined;
    const result = this.mod.enter(this, () => held.invoke(args, this.#signature));
    this.failure = result instanceof Fault ? result.detail : undefined;
    if (!(result instanceof Fault)) return result;
    this.fault(result.placedAt(held.origin()));
    return undefined;
  }

  fault(fault: Fault): void {
    if (this.disabled && !fault.fatal) return;
    this.#faults++;
    const switchedOff = `. That callback has failed ${faultsPerCallback} times and is now off. ${fault.nextStep}`;
    this.mod.fault(fault, this.disabled ? switchedOff : "");
  }

  [Symbol.dispose](): void {
    this.#held?.release();
    this.#held = undefined;
    this.#onDispose();
  }
}
