import { modClock } from "@melange/core";
import { addressOf } from "@melange/native";
import { type FunctionArgument, type Handler, type SimCall, SimError, type SimScript, type SimValue } from "../api.ts";
import type { Binding } from "./binding.ts";
import { memoryAllowanceKb, outcomes, type Vm } from "./vm.ts";

const maxHandlers = 1024;
const maxFaults = 3;

/** What a script needs of the scripts as a whole. */
export interface ScriptHome {
  readonly vm: Vm;
  readonly binding: Binding;
  readonly budget: number;
  onRelease(handler: Handler): void;
  /** `switchedOff` if that was the handler's last chance. */
  onFault(script: Script, label: string, problem: string, switchedOff: boolean): void;
  onHoard(script: Script, problem: string): void;
}

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of Buffer.from(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash;
}

class Callback implements Handler {
  readonly script: Script;
  active = true;
  readonly #fn: number;
  readonly #label: string;
  #faults = 0;

  constructor(script: Script, fn: number, label: string) {
    this.script = script;
    this.#fn = fn;
    this.#label = label;
  }

  call(...args: SimValue[]): void {
    if (!this.active) return;
    const { script } = this;
    const { vm, binding } = script.home;
    vm.prepare(this.#fn);
    for (let index = 0; index < args.length; index++) binding.write(args[index], script);
    const problem = script.run();
    if (problem === undefined || !script.loaded || this.#faults === maxFaults) return;
    const isLast = ++this.#faults === maxFaults;
    if (isLast) this.release();
    script.home.onFault(script, this.#label, problem, isLast);
  }

  release(): void {
    if (!this.active) return;
    this.active = false;
    const { home, handlers } = this.script;
    handlers.delete(this);
    home.vm.library.release(this.#fn);
    home.onRelease(this);
  }
}

/** One script in one match. It also stands for each of its calls, which need nothing else. */
export class Script implements SimScript, SimCall {
  readonly script: Script = this;
  readonly id: string;
  readonly version: string;
  readonly order: number;
  readonly home: ScriptHome;
  readonly handlers: Set<Handler> = new Set();
  /** `ScriptState` in sim.h. */
  readonly state: Uint8Array<ArrayBuffer> = new Uint8Array(24);
  readonly stateAddress: number = addressOf(this.state);
  /** References to its globals and to its `wum.sim`. */
  globals = 0;
  simTable = 0;
  loading = true;
  loaded = true;
  /** Whether its code has run since its state was last hashed. */
  hasRun = true;
  faults = 0;

  constructor(home: ScriptHome, { id, version }: Omit<SimScript, "loading">, order: number, seed: number) {
    this.home = home;
    this.id = id;
    this.version = version;
    this.order = order;
    new Int32Array(this.state.buffer)[0] = seed ^ fnv1a(id);
  }

  keep({ place }: FunctionArgument, label: string): Handler {
    if (this.handlers.size >= maxHandlers)
      throw new SimError(`a script has at most ${maxHandlers} timers and handlers`);
    const handler = new Callback(this, this.home.vm.library.keepArgument(place), label);
    this.handlers.add(handler);
    return handler;
  }

  /** Makes the call that the slots hold, and gives what went wrong. */
  run(): string | undefined {
    const { vm, budget } = this.home;
    this.hasRun = true;
    const { meter } = modClock;
    const started = meter ? performance.now() : 0;
    const outcome = vm.callScript();
    meter?.(this.id, performance.now() - started);
    if (outcome === outcomes.returned) return undefined;
    this.faults++;
    if (outcome === outcomes.raised) return vm.errorText;
    if (outcome === outcomes.tooDeep) return "its messages and handlers are nested more than 8 deep";
    const place = typeof vm.result === "string" ? (/^(.*:\d+: )stopped$/.exec(vm.errorText)?.[1] ?? "") : "";
    if (outcome === outcomes.outOfBudget) return `${place}it ran for more than ${budget} instructions`;
    const problem = `${place}the sim scripts hold more than ${memoryAllowanceKb >> 10} MB`;
    if (!this.loading) this.home.onHoard(this, problem);
    return problem;
  }

  unload(): void {
    if (!this.loaded) return;
    this.loaded = false;
    for (const handler of this.handlers) handler.release();
    for (const reference of [this.globals, this.simTable]) this.home.vm.library.release(reference);
  }
}
