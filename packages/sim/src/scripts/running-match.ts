import type { Logger } from "@melange/core";
import type { Frames, MessageBus } from "@melange/engine";
import {
  LevelScriptService,
  messageIdOffset,
  readLogicTime,
  scriptFunctions,
  scriptGlobals,
  scriptHalted,
} from "@melange/engine/bindings";
import { hookFunction, memory } from "@melange/native";
import type { SimScript } from "../api.ts";
import type { MatchVm, ScriptSource, SimContributor, SimMatch } from "../match-vm.ts";
import { rulesNamespace } from "../rules/api.ts";
import { MatchRules } from "../rules/match-rules.ts";
import { ConsoleSession, consoleId } from "./console-session.ts";
import { contributorsOf, type EnvDigest } from "./contributors.ts";
import type { Service } from "./level-access.ts";
import { kindOf } from "./namespaces.ts";
import { Scripts } from "./scripts.ts";
import { readBytes } from "./slots.ts";
import { sourceText, withSyntaxHint } from "./source-text.ts";
import { compileApart } from "./vm.ts";

export interface MatchNeeds {
  readonly matchVm: MatchVm;
  readonly bus: MessageBus;
  readonly frames: Frames;
  readonly log: Logger;
  readonly service: number;
  readonly seed: number;
  readonly online: boolean;
  /** If not, only the console may run. */
  readonly agreed: boolean;
  readonly budget: number;
  readonly logsTicks: boolean;
  readonly envDigest: EnvDigest;
  readonly modMessages: ReadonlySet<string>;
  turnsStarted(): number;
  addContributor(contributor: SimContributor): Disposable;
  warn(title: string, text: string): void;
}

const tickMilliseconds = 20;
const maxForwarded = 256;

function readForwardedNames(): Set<string> {
  const names = new Set<string>();
  for (let place = 0; place < maxForwarded; place++) {
    const text = memory.pointerAt(scriptGlobals.forwardedNames + 4 * place);
    if (text === 0) break;
    names.add(readBytes(text, memory.terminatedBytes(text, 127).length));
  }
  return names;
}

export function checkSyntax(bytes: Uint8Array, path: string): string | undefined {
  const read = sourceText(bytes, path);
  const error = "problem" in read ? read.problem : compileApart(read.text, `@${path}`);
  return error && withSyntaxHint(error);
}

/** One match. It leaves the VM alone, and hooks nothing, until something needs that. */
export class RunningMatch implements SimMatch, Disposable {
  readonly seed: number;
  readonly online: boolean;
  readonly #needs: MatchNeeds;
  readonly #service: Service;
  readonly #owned = new DisposableStack();
  readonly #contributorNames = new Set<string>();
  #forwarded: ReadonlySet<string> | undefined;
  #scripts: Scripts | undefined;
  #rules: MatchRules | undefined;
  #console: ConsoleSession | undefined;
  #tick = 0;
  #turnsTold = 0;
  #isStarting = true;
  #hasEnded = false;

  constructor(needs: MatchNeeds) {
    this.#needs = needs;
    this.seed = needs.seed;
    this.online = needs.online;
    this.#service = LevelScriptService.at(memory, needs.service);
  }

  /** Until the ticks are hooked, the game's clock stands in for their count. */
  get tick(): number {
    return this.#forwarded || this.#isStarting ? this.#tick : Math.floor(readLogicTime(memory) / tickMilliseconds);
  }

  get scripts(): readonly SimScript[] {
    return this.#scripts?.all.filter(({ id, loaded }) => loaded && id !== consoleId) ?? [];
  }

  get console(): ConsoleSession {
    this.#console ??= new ConsoleSession(this.#open(), (text) => this.#needs.matchVm.console.printed.emit(text));
    return this.#console;
  }

  get stats(): object {
    const scripts = this.#scripts?.all ?? [];
    return {
      tick: this.tick,
      seed: this.seed,
      agreed: this.#needs.agreed,
      hooked: this.#forwarded !== undefined,
      scripts: scripts.map(({ id, loaded, handlers, faults }) => ({ id, loaded, handlers: handlers.size, faults })),
    };
  }

  start(sources: readonly ScriptSource[]): void {
    const { matchVm, agreed, logsTicks } = this.#needs;
    if (agreed) {
      matchVm.match = this;
      matchVm.onStart.emit(this);
      for (const source of sources) this.load(source);
      matchVm.onModsLoaded.emit(this);
      if (logsTicks || matchVm.onTick.size + matchVm.onMessage.size > 0) this.#hook();
    }
    this.#isStarting = false;
  }

  load(source: ScriptSource): string | undefined {
    if (this.#hasEnded) return "not in a match";
    const { envDigest, addContributor, log } = this.#needs;
    const script = this.#open().load(source);
    if (typeof script === "string") return script;
    const { id } = script;
    const onTooLarge = (): void =>
      log.warn(`${id} holds over 50,000 values, too many to hash. Pass what matters to wum.sim.hash.`, { mod: id });
    // The list of contributors is fixed at the first tick, before it is known whether a script will anchor or hold.
    const shared = this.#contributorNames.size === 0 ? (this.#rules?.contributors ?? []) : [];
    for (const contributor of [...shared, ...contributorsOf(script, envDigest, this.#contributorNames, onTooLarge)]) {
      this.#owned.use(addContributor(contributor));
    }
    log.info(`The sim script of ${id} is running.`, { mod: id });
    return undefined;
  }

  send(name: string, value?: number | string): string | undefined {
    return this.#hasEnded ? "not in a match" : this.#open().sendAs(kindOf(value), name, value);
  }

  setData(id: string, value: number | string): string | undefined {
    return this.#hasEnded ? "not in a match" : this.#open().setData(id, value);
  }

  resetConsole(): void {
    this.#console?.reset();
  }

  /** Before Melange leaves a match that goes on. */
  letGo(): void {
    this.#rules?.letGo();
  }

  /** While the VM is still there. */
  [Symbol.dispose](): void {
    const { matchVm, agreed } = this.#needs;
    this.#hasEnded = true;
    this.#owned.dispose();
    for (const script of this.#scripts?.all ?? []) script.unload();
    if (agreed) matchVm.onEnd.emit();
    matchVm.match = undefined;
  }

  #open(): Scripts {
    const { matchVm, agreed } = this.#needs;
    this.#rules ??= this.#owned.use(new MatchRules({ ...this.#needs, clock: this, scripts: () => this.#open() }));
    this.#scripts ??= new Scripts({
      ...this.#needs,
      service: this.#service,
      clock: this,
      forwarded: this.#hook(),
      namespaces: [rulesNamespace(this.#rules), ...(agreed ? matchVm.makeNamespaces() : [])],
      onUnload: (script) => agreed && matchVm.onUnload.emit(script),
    });
    return this.#scripts;
  }

  /** Gives the names that are forwarded. */
  #hook(): ReadonlySet<string> {
    if (this.#forwarded) return this.#forwarded;
    const { service, bus, turnsStarted } = this.#needs;
    this.#tick = this.tick;
    if (!this.#isStarting) this.#turnsTold = turnsStarted();
    const forwarded = readForwardedNames();
    this.#forwarded = forwarded;
    this.#owned.use(
      hookFunction(scriptFunctions.update, {
        onEnter: (call) => call.arg(0) === service,
        onLeave: (_, isOurs) => isOurs && this.#runTick(),
      }),
    );
    this.#owned.use(
      hookFunction(scriptFunctions.handleMessage, {
        onEnter(call) {
          const message = call.arg(0) === service ? call.arg(1) : 0;
          return message === 0 ? undefined : bus.names.nameOf(memory.u16(message + messageIdOffset));
        },
        onLeave: (_, name) => name !== undefined && forwarded.has(name) && this.#deliver(name),
      }),
    );
    return forwarded;
  }

  #runTick(): void {
    const { matchVm, agreed, logsTicks, log, turnsStarted } = this.#needs;
    const schedule = this.#scripts?.schedule;
    const tick = ++this.#tick;
    schedule?.runTimers(tick);
    schedule?.emit("tick", tick);
    const turn = turnsStarted();
    if (turn !== this.#turnsTold) {
      this.#turnsTold = turn;
      schedule?.emit("sim.turnStarted", "sim.turnStarted", turn);
    }
    if (agreed) matchVm.onTick.emit(tick);
    this.#rules?.endTick();
    if (logsTicks) log.info(`Sim tick ${tick}.`, { tick });
  }

  #deliver(name: string): void {
    if (this.#service.runState === scriptHalted) return;
    this.#scripts?.schedule.emit(name, name);
    if (this.#needs.agreed) this.#needs.matchVm.onMessage.emit(name);
  }
}
