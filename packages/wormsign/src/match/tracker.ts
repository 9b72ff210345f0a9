import { type Logger, Signal } from "@melange/core";
import { inputFlags, isMatchOnline, runTask } from "@melange/engine";
import { ControlGroups, GameClasses, Variables } from "@melange/engine/state";
import {
  allocate,
  ChangeFilter,
  type Cpu,
  HookError,
  hookInstruction,
  memory,
  nativeCallback,
  nativeCaller,
} from "@melange/native";
import type { EngineCheck } from "../portable/records.ts";
import { tickRecord } from "../portable/tick-record.ts";
import type { Ticks, TrackedMatch } from "../ticks.ts";
import { cameraContributor } from "./camera.ts";
import { EngineHasher, type NextTask } from "./engine-hasher.ts";
import { FloatWatch } from "./float-watch.ts";
import type { Inputs } from "./inputs.ts";
import { Probe } from "./probe.ts";
import type { RandomTaps } from "./random-taps.ts";
import type { GameFacts, Recorder } from "./recorder.ts";
import { readSetup, type Setup } from "./setup.ts";
import { watchSyncChecks } from "./sync-checks.ts";
import { TickClock } from "./tick-clock.ts";
import { TickHistory } from "./tick-history.ts";

export interface TrackerNeeds {
  readonly ticks: Ticks;
  readonly taps: RandomTaps;
  readonly inputs: Inputs;
  readonly recorder: Recorder;
  readonly log: Logger;
  readonly hashesCamera: boolean;
  facts(): GameFacts;
}

type Match = { -readonly [Key in keyof TrackedMatch]: TrackedMatch[Key] } & { readonly checks: EngineCheck[] };

const maxChecks = 4096;
/** Reading the clock costs too, so one tick in this many is timed. */
const timedEvery = 61;

function isDemoShowing(): boolean {
  const groups = new ControlGroups(memory);
  return groups.active().includes("AttractMode") && !((groups.service()?.flags ?? 0) & inputFlags.allGroupsActive);
}

/** Follows one match after another through the scheduler, and hashes and records each tick. */
export class Tracker {
  /** Before the first tick is handed to anyone. The demo behind the menus is not recorded. */
  readonly onFirstTick: Signal<[setup: Setup, isDemo: boolean]> = new Signal();
  /** Tasks that are due at this time are about to run. */
  readonly onTaskTime: Signal<[time: number]> = new Signal();
  readonly floats: FloatWatch;
  /** Of the timed ticks of this match or the last, in milliseconds. */
  readonly cost = { ticks: 0, total: 0, longest: 0 };
  readonly history: TickHistory = new TickHistory();
  serial = 0;
  readonly #needs: TrackerNeeds;
  readonly #classes = new GameClasses(memory);
  readonly #variables = new Variables({ allocate, memory, nativeCallback, nativeCaller }, this.#classes);
  readonly #hasher = new EngineHasher(memory, this.#classes, this.history);
  readonly #record = new DataView(this.history.latestRecord.buffer, this.history.latestRecord.byteOffset);
  readonly #probe = new Probe();
  readonly #sameTime = new ChangeFilter(runTask.dueTime);
  readonly #next: NextTask = { object: 0, dueTime: 0, category: 0 };
  #clock = new TickClock();
  #hooks = new DisposableStack();
  #match: Match | undefined;
  #detailLength = 0;

  constructor(needs: TrackerNeeds) {
    this.#needs = needs;
    this.floats = new FloatWatch(needs.log);
  }

  begin(): void {
    const { ticks, taps, inputs, recorder, hashesCamera } = this.#needs;
    const { history } = this;
    const online = isMatchOnline(memory);
    const match: Match = { serial: ++this.serial, online, history, recording: undefined, checks: [] };
    history.clear();
    Object.assign(this.cost, { ticks: 0, total: 0, longest: 0 });
    this.#hasher.beginMatch();
    this.#clock = new TickClock();
    this.#sameTime.ignore(-1);
    this.#match = ticks.match = match;
    inputs.sent = 0;
    recorder.begin(taps.log);
    ticks.contributors.beginMatch();

    this.#hooks = new DisposableStack();
    const hooks = this.#hooks;
    if (hashesCamera)
      hooks.use(ticks.contributors.add(cameraContributor(history.latestDetail, () => this.#detailLength)));
    hooks.use(hookInstruction(runTask, (cpu) => this.#beforeTask(cpu, match), this.#sameTime));
    hooks.use(inputs.hookSenders());
    if (online) {
      this.#hookIfPossible("the other players' inputs", () => inputs.hookInserts());
      this.#hookIfPossible("the game's own sync checks", () => watchSyncChecks((check) => this.#keep(match, check)));
    }
    ticks.onStart.emit(match);
  }

  end(reason: "match-end" | "hooks off"): void {
    const { ticks, recorder } = this.#needs;
    const match = this.#match;
    if (!match) return;
    this.#match = undefined;
    ticks.onEnd.emit(match);
    ticks.match = undefined;
    recorder.close(match, reason, this.floats.report);
    this.#hooks.dispose();
  }

  #hookIfPossible(what: string, hook: () => Disposable): void {
    try {
      this.#hooks.use(hook());
    } catch (error) {
      if (!(error instanceof HookError)) throw error;
      this.#needs.log.warn(`The recording will lack ${what}, because ${error.message}.`);
    }
  }

  #keep({ checks }: Match, check: EngineCheck): void {
    if (checks.push(check) > maxChecks) checks.shift();
    this.#needs.ticks.onEngineCheck.emit(check);
  }

  #beforeTask({ ebp }: Cpu, match: Match): void {
    const time = memory.u32(ebp + runTask.dueTime);
    this.#sameTime.ignore(time);
    const ended = this.#clock.reach(time);
    if (ended >= 0) {
      const next = this.#next;
      next.object = memory.u32(ebp + runTask.object);
      next.category = memory.i32(ebp + runTask.category);
      next.dueTime = time;
      const start = ended % timedEvery === timedEvery - 1 ? performance.now() : 0;
      this.#endTick(ended, match);
      if (start > 0) this.#addCost(performance.now() - start);
    }
    this.onTaskTime.emit(time);
  }

  #addCost(milliseconds: number): void {
    const { cost } = this;
    cost.ticks++;
    cost.total += milliseconds;
    cost.longest = Math.max(cost.longest, milliseconds);
  }

  #endTick(tick: number, match: Match): void {
    const { ticks, inputs, recorder } = this.#needs;
    const { history } = this;
    const probe = this.#probe;
    probe.run();
    this.#detailLength = this.#hasher.run(tick, probe.team, probe.worm, this.#next);
    ticks.contributors.run(tick, history.latestRecord, tickRecord.mods);
    this.#record.setUint16(tickRecord.fpucw, probe.controlWord, true);
    this.#record.setUint16(tickRecord.inputs, Math.min(inputs.sent, 0xffff), true);
    inputs.sent = 0;
    history.keep(tick, this.#detailLength, ticks.contributors.values);
    this.floats.see(match.serial, tick, probe.controlWord, probe.mxcsr);
    if (history.count === 1) this.#afterFirstTick(match);
    recorder.tick(tick, match, this.#detailLength);
    ticks.onTick.emit(tick);
  }

  #afterFirstTick(match: Match): void {
    const { recorder, facts } = this.#needs;
    const setup = readSetup(memory, this.#variables);
    const isDemo = !match.online && isDemoShowing();
    if (isDemo) recorder.discard();
    recorder.open(match, facts, setup);
    match.recording = recorder.writer;
    this.onFirstTick.emit(setup, isDemo);
  }
}
