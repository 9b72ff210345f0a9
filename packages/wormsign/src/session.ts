// All of the Wormsign module that the game's start can do without.
import { currentOwner, type Logger, runAs } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import { type Engine, readSessionState } from "@melange/engine";
import type { Lobby } from "@melange/lobby/portable";
import { memory } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { Inputs } from "./match/inputs.ts";
import type { RandomTaps } from "./match/random-taps.ts";
import { type GameFacts, Recorder } from "./match/recorder.ts";
import { Tracker } from "./match/tracker.ts";
import type { Library } from "./portable/library.ts";
import { substituteClock } from "./replay/clock-hook.ts";
import { ReplayPanel } from "./replay/panel.ts";
import { Player, type ReplayStatus } from "./replay/player.ts";
import { Tape } from "./replay/tape.ts";
import type { WormsignSettings } from "./settings.ts";
import type { Ticks } from "./ticks.ts";

export { readDetail } from "./portable/detail.ts";

export interface SessionNeeds extends Pick<Engine, "build" | "bus" | "frames"> {
  readonly ticks: Ticks;
  readonly taps: RandomTaps;
  readonly library: Library;
  readonly lobby: Lobby;
  readonly overlay: Overlay;
  readonly jobs: Jobs;
  readonly settings: WormsignSettings;
  readonly log: Logger;
}

/** The tracker, the recorder and the replay player, joined to one another and to the game. */
export class Session implements Disposable {
  readonly tracker: Tracker;
  readonly player: Player;
  readonly panel: ReplayPanel;
  readonly #needs: SessionNeeds;
  readonly #owned = new DisposableStack();
  /** What a replay needs of the game, for as long as one is armed or a match runs on its clock. */
  #replayHooks: Disposable | undefined;
  #told: ReplayStatus["state"] = "idle";

  constructor(needs: SessionNeeds) {
    const { build, bus, ticks, taps, library, lobby, overlay, jobs, settings, log } = needs;
    this.#needs = needs;
    const facts = (): GameFacts => ({ exeBuild: String(build.number), contentHash: lobby.content.hash ?? "" });
    const onFailure = (reason: string): void => {
      const text = `${reason.replace(/\.$/, "")}. The match goes on. Check that there is room in ${library.folder}.`;
      log.warn(`This match is no longer recorded: ${text}`);
      overlay.toast({ title: "This match is no longer recorded", text, kind: "warning" });
    };
    const recorder = new Recorder({ folder: library.folder, settings, ticks, onFailure });
    const inputs = new Inputs(bus, recorder);
    this.tracker = new Tracker({ ticks, taps, inputs, recorder, log, facts, hashesCamera: settings.HashCamera });
    this.player = new Player({
      ...{ ticks, settings, taps, inputs, facts },
      open: (path) => Tape.open(path, jobs),
      whereabouts: () => ({ inLobby: lobby.id !== undefined, online: isOnline(), inMatch: ticks.match !== undefined }),
      nameOf: (id) => bus.names.nameOf(id),
    });
    this.panel = new ReplayPanel(this.player, library, ticks);

    const owned = this.#owned;
    owned.defer(() => {
      this.tracker.end("hooks off");
      this.player[Symbol.dispose]();
      recorder.finishNow();
      this.#replayHooks?.[Symbol.dispose]();
    });
    // A replay that showed nothing new would only push the recordings of real matches out of the library.
    owned.use(
      ticks.onEnd.on(() => {
        const { compared, divergence } = this.player.status;
        if (this.player.holdsClock && compared > 0 && !divergence && !inputs.hadLive) recorder.discard();
      }),
    );
    // Arming ends in a promise's callback, which has no owner.
    const owner = currentOwner();
    owned.use(this.player.onChange.on(() => runAs(owner, () => this.#replayChanged())));
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  #replayChanged(): void {
    const { player } = this;
    if (player.active) this.#replayHooks ??= this.#hookReplay();
    else if (!player.holdsClock) {
      this.#replayHooks?.[Symbol.dispose]();
      this.#replayHooks = undefined;
    }
    const { state, name, error, matched, compared } = player.status;
    if (state === this.#told) return;
    this.#told = state;
    const { log, overlay } = this.#needs;
    log.info(`The replay is ${state}.${error && ` ${error}`}`, { name, compared, matched });
    if (state === "failed") overlay.toast({ title: "The replay has stopped", text: error, kind: "warning" });
    if (state === "finished") {
      overlay.toast({ title: "The replay is over", text: `${matched} of ${compared} ticks match the recording.` });
    }
  }

  #hookReplay(): Disposable {
    const { player, tracker } = this;
    const { ticks, frames, lobby } = this.#needs;
    using hooks = new DisposableStack();
    hooks.use(substituteClock(player.pace, () => player.holdsClock));
    hooks.use(frames.onUpdate.on(() => (lobby.id !== undefined || isOnline()) && player.wentOnline()));
    hooks.use(ticks.onStart.on((match) => player.matchStarted(match)));
    hooks.use(tracker.onFirstTick.on((setup, isDemo) => player.firstTickEnded(setup, isDemo)));
    hooks.use(tracker.onTaskTime.on((time) => player.reach(time)));
    hooks.use(ticks.onTick.on((tick) => ticks.match && player.tickEnded(tick, ticks.match)));
    hooks.use(
      ticks.onEnd.on(() => {
        player.matchEnded();
        this.#replayChanged();
      }),
    );
    return hooks.move();
  }
}

const isOnline = (): boolean => readSessionState(memory) !== "none";
