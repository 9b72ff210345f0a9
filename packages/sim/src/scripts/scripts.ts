import type { Logger } from "@melange/core";
import type { Handler, Refusal, Scalar, SimNamespace, SimScript } from "../api.ts";
import type { ScriptSource } from "../match-vm.ts";
import { Binding } from "./binding.ts";
import { LevelAccess, type Service } from "./level-access.ts";
import { levelNamespace } from "./level-namespace.ts";
import { coreNamespaces, type LogLevel, type MessageKind, type SimHost } from "./namespaces.ts";
import { preludeSource } from "./prelude.ts";
import { Schedule } from "./schedule.ts";
import { Script, type ScriptHome } from "./script.ts";
import { sourceText, withSyntaxHint } from "./source-text.ts";
import { Vm } from "./vm.ts";

export interface ScriptsNeeds {
  readonly service: Service;
  readonly seed: number;
  readonly budget: number;
  readonly clock: { readonly tick: number };
  readonly forwarded: ReadonlySet<string>;
  readonly modMessages: ReadonlySet<string>;
  readonly namespaces: readonly SimNamespace[];
  readonly log: Logger;
  /** Tells the player. */
  warn(title: string, text: string): void;
  onUnload(script: SimScript): void;
}

const recordsPerWindow = 200;
const windowTicks = 50;

/** All the scripts of one match, and what they share. */
export class Scripts implements SimHost, ScriptHome {
  readonly vm: Vm;
  readonly binding: Binding;
  readonly budget: number;
  readonly schedule: Schedule = new Schedule();
  /** By their order, unloaded ones too. */
  readonly all: Script[] = [];
  /** Hears every line that a script logs, and each of its faults. */
  onText: ((script: SimScript, text: string) => void) | undefined;
  readonly #needs: ScriptsNeeds;
  readonly #level: LevelAccess;
  readonly #namespaces: readonly SimNamespace[];
  readonly #makeEnvironment: number;
  readonly #recordCounts = new Map<SimScript, { window: number; count: number }>();
  readonly #shown = new Set<Script>();

  constructor(needs: ScriptsNeeds) {
    this.#needs = needs;
    this.budget = needs.budget;
    this.vm = new Vm(needs.service.vm, needs.budget);
    this.binding = new Binding(this.vm, this.all, needs.log);
    const prelude = this.vm.runOwn(preludeSource);
    this.#makeEnvironment = this.vm.keepField("environment", prelude);
    this.#level = new LevelAccess(this.vm, needs.service, this.vm.keepField("numberText", prelude));
    this.#namespaces = [...coreNamespaces(this), ...needs.namespaces];
  }

  get tick(): number {
    return this.#needs.clock.tick;
  }

  /** Whether the level's script has stopped. */
  get halted(): boolean {
    return this.#level.halted;
  }

  /** A script with its environment, and no code yet. */
  open(source: Pick<ScriptSource, "id" | "version" | "level">): Script {
    const { vm } = this;
    const script = new Script(this, source, this.all.length, this.#needs.seed);
    this.all.push(script);
    vm.slots.clear();
    this.binding.writeWum([...this.#namespaces, ...(source.level ? [levelNamespace(this, source.level)] : [])], script);
    const wum = vm.keepWritten();
    script.simTable = vm.keepField("sim", wum);
    vm.prepare(this.#makeEnvironment).reference(wum);
    script.globals = vm.callAndKeep();
    vm.library.release(wum);
    return script;
  }

  /** Gives the script, or why it could not load. */
  load(source: ScriptSource): Script | string {
    const read = sourceText(source.bytes, source.path);
    if ("problem" in read) return this.#refuse(source.id, read.problem);
    const script = this.open(source);
    const problem = this.#runChunk(script, read.text, `@${source.id}/${source.path}`);
    script.loading = false;
    if (problem === undefined) return script;
    this.unload(script);
    return this.#refuse(source.id, problem);
  }

  unload(script: Script): void {
    script.unload();
    this.#needs.onUnload(script);
  }

  orderOf(script: SimScript): number {
    return (script as Script).order;
  }

  isEvent(name: string): boolean {
    const { forwarded, modMessages } = this.#needs;
    return name === "tick" || name.startsWith("sim.") || forwarded.has(name) || modMessages.has(name);
  }

  log(script: SimScript, level: LogLevel, text: string): void {
    const { log } = this.#needs;
    const { tick } = this;
    const window = Math.floor(tick / windowTicks);
    const last = this.#recordCounts.get(script);
    const records = last?.window === window ? last : { window, count: 0 };
    this.#recordCounts.set(script, records);
    if (++records.count <= recordsPerWindow) {
      log[level](text, { mod: script.id, tick });
      this.onText?.(script, text);
    } else if (records.count === recordsPerWindow + 1) {
      log.warn(`${script.id} logs more than ${recordsPerWindow} records a second; the rest are dropped.`, {
        mod: script.id,
        tick,
      });
    }
  }

  sendAs(kind: MessageKind, name: string, value: number | string | undefined): string | undefined {
    const reason = this.#level.send(kind, name, value);
    if (reason !== undefined || !this.#needs.modMessages.has(name)) return reason;
    if (value === undefined) this.schedule.emit(name, name);
    else this.schedule.emit(name, name, value);
    return undefined;
  }

  getData(id: string): Scalar | Refusal {
    return this.#level.getData(id);
  }

  setData(id: string, value: unknown): string | undefined {
    return this.#level.setData(id, value);
  }

  onRelease(handler: Handler): void {
    this.schedule.forget(handler);
  }

  onFault(script: Script, label: string, problem: string, switchedOff: boolean): void {
    if (!switchedOff) {
      this.log(script, "warn", `${script.id} failed in ${label} at tick ${this.tick}: ${problem}`);
      return;
    }
    const text = `${script.id} failed three times in ${label}, which is off from tick ${this.tick}: ${problem}.`;
    this.log(script, "error", text);
    this.#show(script, "A sim script failed", text);
  }

  onHoard(script: Script, problem: string): void {
    if (!script.loaded) return;
    this.unload(script);
    const text = `${script.id} is off from tick ${this.tick}: ${problem}.`;
    this.#needs.log.error(text, { mod: script.id, tick: this.tick });
    this.#show(script, "A sim script was stopped", text);
  }

  #show(script: Script, title: string, text: string): void {
    if (this.#shown.has(script)) return;
    this.#shown.add(script);
    this.#needs.warn(title, `${text} The match goes on. Update the mod, or tell its author.`);
  }

  #runChunk(script: Script, text: string, chunkName: string): string | undefined {
    const { vm } = this;
    const chunk = vm.compile(text, chunkName, script.globals);
    if (typeof chunk === "string") return withSyntaxHint(chunk);
    vm.prepare(chunk);
    const problem = script.run();
    vm.library.release(chunk);
    return problem ?? (script.loaded ? undefined : "it was stopped as it loaded");
  }

  #refuse(id: string, problem: string): string {
    const text = `The sim script of ${id} is off in this match: ${problem}. Update the mod, or tell its author.`;
    this.#needs.log.error(text, { mod: id });
    this.#needs.warn("A sim script could not load", text);
    return problem;
  }
}
