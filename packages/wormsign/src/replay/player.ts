import { basename } from "node:path";
import { CommandError, describeError, Signal } from "@melange/core";
import type { Inputs } from "../match/inputs.ts";
import type { GameFacts } from "../match/recorder.ts";
import { type Setup, setupDifference } from "../match/setup.ts";
import type { Play } from "../methods.ts";
import type { Divergence, RecordedInput } from "../portable/records.ts";
import type { WormsignSettings } from "../settings.ts";
import type { Ticks, TrackedMatch } from "../ticks.ts";
import { parseSkip, placeRefusal, tapeRefusal, type Whereabouts } from "./arming.ts";
import { Comparison } from "./comparison.ts";
import { Forcing } from "./forcing.ts";
import { fastest, Pace, slowest } from "./pace.ts";
import type { Tape } from "./tape.ts";

export interface PlayerNeeds {
  readonly ticks: Ticks;
  readonly settings: Pick<WormsignSettings, "ReplayAnyContent" | "ReplayPassLocal" | "ReplaySkip">;
  readonly taps: { forcing: Forcing | undefined };
  readonly inputs: Pick<Inputs, "admits" | "inject" | "localOnly">;
  open(path: string): Promise<Tape>;
  facts(): GameFacts;
  whereabouts(): Whereabouts;
  nameOf(id: number): string | undefined;
}

export interface ReplayStatus extends Play {
  /** Of the recording. */
  readonly name: string;
  /** Also while the state is `diverged`. */
  readonly paused: boolean;
  readonly runTo: number | undefined;
  /** Whether the recording is armed again when this match ends. */
  readonly restarts: boolean;
  /** Recorded inputs that were sent; that came too late to take effect; that the game does not know. */
  readonly injected: number;
  readonly late: number;
  readonly unknown: number;
  readonly divergence: Divergence | undefined;
  readonly caveat: string | undefined;
}

type Stage = "idle" | "armed" | "loading" | "playing" | "finished" | "failed";

/** Plays a recording again: it forces the menus' draws, sends the recorded inputs and compares each tick. */
export class Player implements Disposable {
  readonly pace: Pace = new Pace();
  /** The state or a control has changed. Not for each tick. */
  readonly onChange: Signal = new Signal();
  /** Whether this match runs on `pace`. It does until it ends, since the two clocks cannot be brought together again. */
  holdsClock = false;
  readonly #needs: PlayerNeeds;
  #stage: Stage = "idle";
  #tape: Tape | undefined;
  #name = "";
  #error = "";
  #tick = 0;
  #counts = { injected: 0, late: 0, unknown: 0 };
  #comparison: Comparison | undefined;
  #inputs: Iterator<RecordedInput, undefined> | undefined;
  #nextInput: RecordedInput | undefined;
  #skips: (input: RecordedInput) => boolean = () => false;
  #restart: { readonly target: number | undefined } | undefined;
  /** Counts calls of `arm` and `disarm`, so that the latest wins. */
  #requests = 0;

  constructor(needs: PlayerNeeds) {
    this.#needs = needs;
  }

  /** Armed or playing. */
  get active(): boolean {
    return this.#stage === "armed" || this.#drives;
  }

  get status(): ReplayStatus {
    const { compared = 0, matched = 0, divergence, caveat } = this.#comparison ?? {};
    const { speed, paused, target } = this.pace;
    const stage = this.#stage === "playing" && paused ? "paused" : this.#stage;
    return {
      state: divergence && stage !== "failed" ? "diverged" : stage,
      ...{ tick: this.#tick, ticks: this.#tape?.lastTick ?? 0, compared, matched, speed, error: this.#error },
      ...{ name: this.#name, paused, runTo: target, restarts: this.#restart !== undefined },
      ...{ ...this.#counts, divergence, caveat },
    };
  }

  async arm(path: string): Promise<void> {
    const { open, facts, whereabouts, settings, nameOf } = this.#needs;
    refuse(placeRefusal(whereabouts()));
    this.#skips = parseSkip(settings.ReplaySkip, nameOf);
    const request = ++this.#requests;
    const tape = await open(path).catch((error: unknown) => {
      throw new CommandError(`${basename(path)} cannot be replayed: ${describeError(error).replace(/\.$/, "")}.`);
    });
    const refusal =
      request === this.#requests
        ? (placeRefusal(whereabouts()) ?? tapeRefusal(tape, facts(), settings.ReplayAnyContent))
        : "Another recording was armed or disarmed meanwhile.";
    if (refusal) tape[Symbol.dispose]();
    refuse(refusal);
    this.#load(tape, basename(path));
    this.#rearm(tape, undefined);
  }

  /** In a match, the player gets the controls back. */
  disarm(): void {
    this.#requests++;
    this.#load(undefined, "");
    this.#enter("idle");
  }

  /** In a match it takes effect when that ends. */
  restart(target?: number): void {
    const tape = this.#tape;
    if (!tape) throw new CommandError("There is no replay to restart. Arm a recording first.");
    if (target !== undefined) this.#checkTarget(target, 0);
    if (this.holdsClock) {
      this.#restart = { target };
      this.onChange.emit();
      return;
    }
    refuse(placeRefusal(this.#needs.whereabouts()));
    this.#rearm(tape, target);
  }

  /** Changes nothing unless all of it is possible. Running to a tick also resumes. */
  control({ pause, speed, runTo }: { pause?: boolean; speed?: number; runTo?: number }): void {
    if (pause === undefined && speed === undefined && runTo === undefined) return;
    if (!this.active) throw new CommandError("No replay is armed or playing.");
    if (speed !== undefined && !(speed >= slowest && speed <= fastest)) {
      throw new CommandError(`The speed must be from ${slowest} to ${fastest}.`, "badParams");
    }
    if (runTo !== undefined) this.#checkTarget(runTo, this.#tick);
    const { pace } = this;
    pace.speed = speed ?? pace.speed;
    pace.paused = pause ?? (runTo === undefined && pace.paused);
    pace.target = runTo ?? (pause ? undefined : pace.target);
    this.onChange.emit();
  }

  /** Nothing may force the draws of a match that others play too. */
  wentOnline(): void {
    this.#restart = undefined;
    if (this.active) this.#fail("The replay was disarmed because the game went online.");
  }

  matchStarted({ online }: TrackedMatch): void {
    if (online) this.wentOnline();
    if (this.#stage !== "armed") return;
    const { taps, inputs, settings } = this.#needs;
    if (!taps.forcing?.seedsForced) {
      this.#fail("This match did not take the recording's random seeds. Restart the replay and start a Quick Game.");
      return;
    }
    const admitted = settings.ReplayPassLocal ? inputs.localOnly() : undefined;
    inputs.admits = (id) => admitted?.has(id) ?? false;
    this.#inputs = this.#tape?.inputs();
    this.#nextInput = this.#inputs?.next().value;
    this.holdsClock = true;
    this.pace.rewind();
    this.#enter("loading");
  }

  firstTickEnded(setup: Setup, isDemo: boolean): void {
    const tape = this.#tape;
    if (this.#stage !== "loading" || !tape) return;
    const difference = setupDifference(tape.setup, setup);
    if (isDemo) {
      this.#restart = { target: this.pace.target };
      this.#fail("The game has started its demo. The recording is armed again when that ends.");
    } else if (difference) {
      this.#fail(`The setup differs: ${difference}. Start the match the way the recorded one was started.`);
    } else {
      this.#comparison = new Comparison(tape, this.#needs.ticks);
      this.#enter("playing");
    }
  }

  /** Tasks that are due at this time are about to run. */
  reach(time: number): void {
    for (; this.#nextInput && this.#nextInput.callTime <= time; this.#nextInput = this.#inputs?.next().value) {
      const input = this.#nextInput;
      if (this.#skips(input)) continue;
      this.#counts[input.effectTime <= time ? "late" : this.#needs.inputs.inject(input) ? "injected" : "unknown"]++;
    }
  }

  tickEnded(tick: number, match: TrackedMatch): void {
    if (this.#stage !== "playing") return;
    const comparison = this.#comparison as Comparison;
    const earlier = comparison.divergence;
    this.#tick = tick;
    try {
      comparison.check(tick, match);
    } catch (error) {
      this.#fail(`The recording cannot be read any further: ${describeError(error)}`);
      return;
    }
    if (tick >= (this.#tape as Tape).lastTick) this.#enter("finished");
    else if (tick >= (this.pace.target ?? Number.POSITIVE_INFINITY)) this.control({ pause: true });
    else if (comparison.divergence !== earlier) this.onChange.emit();
  }

  matchEnded(): void {
    this.holdsClock = false;
    if (this.#restart && this.#tape) this.#rearm(this.#tape, this.#restart.target);
    else if (this.#drives) this.#enter("finished");
  }

  [Symbol.dispose](): void {
    this.disarm();
  }

  get #drives(): boolean {
    return this.#stage === "loading" || this.#stage === "playing";
  }

  #checkTarget(target: number, now: number): void {
    const last = this.#tape?.lastTick ?? 0;
    if (!Number.isInteger(target) || target < 1 || target > last) {
      throw new CommandError(`The tick must be from 1 to ${last}.`, "badParams");
    }
    if (target <= now) throw new CommandError(`Tick ${target} has passed. Restart the replay to go back.`);
  }

  #load(tape: Tape | undefined, name: string): void {
    this.#tape?.[Symbol.dispose]();
    this.#tape = tape;
    this.#name = name;
    this.#forgetRun();
  }

  #forgetRun(): void {
    this.#comparison = this.#restart = undefined;
    this.#counts = { injected: 0, late: 0, unknown: 0 };
    this.#error = "";
    this.#tick = 0;
  }

  #rearm(tape: Tape, target: number | undefined): void {
    this.#forgetRun();
    this.pace.release();
    this.pace.target = target;
    this.#needs.taps.forcing = new Forcing(tape.seeds, tape.draws);
    this.#enter("armed");
  }

  #fail(error: string): void {
    this.#error = error;
    this.#enter("failed");
  }

  #enter(stage: Stage): void {
    this.#stage = stage;
    if (stage !== "armed") this.#needs.taps.forcing = undefined;
    if (!this.#drives) this.#needs.inputs.admits = this.#inputs = this.#nextInput = undefined;
    if (!this.active) this.pace.release();
    this.onChange.emit();
  }
}

function refuse(reason: string | undefined): void {
  if (reason) throw new CommandError(reason);
}
