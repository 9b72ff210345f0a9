import type { Logger } from "@melange/core";
import type { Frames } from "@melange/engine";
import type { MatchVm } from "../match-vm.ts";
import type { Scripts } from "../scripts/scripts.ts";
import { HoldOnline } from "./hold-online.ts";
import { forgetStartTurn, type WrappedStart, wrapStartTurn } from "./start-turn.ts";
import { TurnHold } from "./turn-hold.ts";

export interface HeldTurnsNeeds {
  readonly matchVm: MatchVm;
  readonly frames: Frames;
  readonly log: Logger;
  readonly online: boolean;
  readonly clock: { readonly tick: number };
  scripts(): Scripts;
}

/** What a hold does to the game: its script's turn start, its round clock and its throttle. */
export class HeldTurns implements Disposable {
  readonly hold: TurnHold;
  readonly #needs: HeldTurnsNeeds;
  #start: WrappedStart | undefined;
  #online: HoldOnline | undefined;
  #waking: Disposable | undefined;
  #isClockPaused = false;

  constructor(needs: HeldTurnsNeeds) {
    this.#needs = needs;
    this.hold = new TurnHold(needs.clock, { begin: (ticks) => this.#begin(ticks), end: (held) => this.#end(held) });
  }

  /** Gives the reason if it is refused. */
  ask(ticks: number): string | undefined {
    const scripts = this.#needs.scripts();
    if (scripts.halted) return "halted";
    if (this.#needs.online) this.#online ??= new HoldOnline();
    this.#start ??= wrapStartTurn(scripts.vm, () => this.hold.defersStart());
    if (!this.#start) return "the match script has no StartTurn";
    this.hold.ask(ticks);
    return undefined;
  }

  [Symbol.dispose](): void {
    this.#waking?.[Symbol.dispose]();
    forgetStartTurn();
  }

  #begin(ticks: number): void {
    const { frames, log, clock, scripts } = this.#needs;
    const online = this.#online;
    this.#waking = online && frames.onUpdate.on(() => online.wakeIfWatching());
    const refusal = scripts().sendAs("plain", "GameLogic.RoundTime.Pause", undefined);
    this.#isClockPaused = refusal === undefined;
    if (refusal) log.warn(`The round's clock runs on while the turn is held: ${refusal}.`);
    log.info(`The next turn is held from tick ${clock.tick}, for ${ticks} ticks.`, { tick: clock.tick });
    this.#tell("turnHold", ticks);
  }

  #end(held: number): void {
    const { log, clock } = this.#needs;
    const scripts = this.#needs.scripts();
    this.#waking?.[Symbol.dispose]();
    if (this.#isClockPaused) scripts.sendAs("plain", "GameLogic.RoundTime.Resume", undefined);
    log.info(`The hold ends at tick ${clock.tick}, after ${held} ticks.`, { tick: clock.tick });
    this.#tell("turnHoldEnd", held);
    if (scripts.halted || this.#numberOf("FCS.GameOver") > 0) return;
    this.#online?.letOthersFinish();
    const error = this.#start?.runOriginal();
    if (error) log.error(`The level's script failed to start the turn that was held: ${error}`);
  }

  #tell(event: "turnHold" | "turnHoldEnd", ticks: number): void {
    const { matchVm, clock, scripts } = this.#needs;
    const roundMsLeft = this.#numberOf("RoundTimeRemaining");
    scripts().schedule.emit(`sim.${event}`, `sim.${event}`, ticks);
    matchVm.onHold.emit(event, { ticks, tick: clock.tick, roundMsLeft });
  }

  /** -1 if it cannot be read. */
  #numberOf(id: string): number {
    const value = this.#needs.scripts().getData(id);
    return typeof value === "number" ? value : -1;
  }
}
