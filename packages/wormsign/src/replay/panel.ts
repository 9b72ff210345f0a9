import { CommandError } from "@melange/core";
import type { Colour, Ui } from "@melange/overlay/portable";
import type { Library } from "../portable/library.ts";
import type { Replay } from "../portable/summary.ts";
import { componentsIn, tickMs } from "../portable/tick-record.ts";
import type { Ticks } from "../ticks.ts";
import type { Player, ReplayStatus } from "./player.ts";

const speeds = [0.25, 0.5, 1, 2, 4, 8];
const colours: Record<ReplayStatus["state"], Colour> = {
  ...{ idle: "muted", armed: "accent", loading: "accent", playing: "good" },
  ...{ paused: "warning", finished: "good", diverged: "error", failed: "error" },
};
const columns = [
  { title: "Played", width: "fit" },
  { title: "Length", width: 1 },
  { title: "Land", width: 4 },
  { title: "Pin", width: "fit" },
  { title: "", width: "fit" },
] as const;

const twoDigits = (value: number): string => String(value).padStart(2, "0");

function lengthOf(ticks: number): string {
  const seconds = Math.floor((ticks * tickMs) / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

function dateOf(unix: number): string {
  const date = new Date(unix * 1000);
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join("-");
  return `${day} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

type Recordings = Pick<Library, "entries" | "refresh" | "pin" | "pathOf">;

/** The overlay's panel: the controls of the replay, over the recordings to arm. */
export class ReplayPanel {
  readonly #player: Player;
  readonly #library: Recordings;
  readonly #ticks: Pick<Ticks, "match">;
  #lastDrawn = Number.NEGATIVE_INFINITY;
  #target = 1;
  /** Why the last click did nothing. */
  #refusal = "";

  constructor(player: Player, library: Recordings, ticks: Pick<Ticks, "match">) {
    this.#ticks = ticks;
    this.#player = player;
    this.#library = library;
  }

  draw(ui: Ui, frame: number): void {
    if (frame > this.#lastDrawn + 1) void this.#library.refresh();
    this.#lastDrawn = frame;
    const { status } = this.#player;
    if (status.state === "idle") ui.text("Arm a recording at the main menu, then start a Quick Game.");
    else this.#drawReplay(ui, status);
    if (this.#refusal) ui.text(this.#refusal, { colour: "warning" });
    ui.separator("Recordings");
    const unfinished = this.#ticks.match?.recording?.path;
    const entries = this.#library.entries.filter(({ name }) => !unfinished?.endsWith(name));
    if (entries.length === 0) ui.text("No match has been recorded yet.", { colour: "muted" });
    else {
      ui.region("recordings", {}, () =>
        ui.table("recordings", columns, entries, (entry, column) => this.#drawCell(ui, entry, column)),
      );
    }
  }

  #drawReplay(ui: Ui, status: ReplayStatus): void {
    const player = this.#player;
    const { state, tick, ticks, compared, matched, divergence, late, unknown } = status;
    ui.badge(state, colours[state]);
    ui.sameLine();
    ui.text(status.name, { colour: "muted" });
    if (state === "armed") ui.text("Now start a Quick Game from the main menu.");
    ui.progressBar(tick / ticks, `${lengthOf(tick)} of ${lengthOf(ticks)}, tick ${tick} of ${ticks}`);
    if (compared > 0) ui.text(`${matched} of ${compared} ticks match the recording.`);
    if (divergence) {
      const parts = [...componentsIn(divergence.compMask), divergence.contrib].filter(Boolean).join(", ");
      ui.text(`Diverged at tick ${divergence.tick}: ${parts || "mods"}.`, { colour: "error" });
    }
    if (late + unknown > 0) ui.text(`${late + unknown} inputs could not be sent.`, { colour: "warning" });
    if (status.caveat) ui.text(status.caveat, { colour: "warning" });
    if (status.error) ui.text(status.error, { colour: "error" });
    if (status.restarts) ui.text("Quit the match and start a Quick Game to see it again.");

    ui.disabled(!player.active, () => {
      const pause = !status.paused;
      if (ui.button(pause ? "Pause###pause" : "Resume###pause")) this.#try(() => player.control({ pause }));
      for (const speed of speeds) {
        ui.sameLine();
        const options = speed === status.speed ? ({ kind: "primary" } as const) : {};
        if (ui.button(`${speed}x`, options)) this.#try(() => player.control({ speed }));
      }
    });
    ui.nextWidth(8);
    const target = ui.inputNumber("##tick", this.#target, { integer: true });
    this.#target = target;
    ui.sameLine();
    const isAhead = player.active && target > tick;
    if (ui.button(isAhead ? "Run to tick###run" : "Restart at tick###run")) {
      this.#try(() => (isAhead ? player.control({ runTo: target }) : player.restart(target)));
    }
    ui.sameLine();
    if (ui.button("Restart")) this.#try(() => player.restart());
    ui.sameLine();
    if (ui.button("Disarm")) this.#try(() => player.disarm());
  }

  #drawCell(ui: Ui, entry: Replay, column: number): void {
    const { name, pinned } = entry;
    if (column === 0) {
      ui.text(dateOf(entry.startUnix));
      ui.tooltip(name);
    } else if (column === 1) ui.text(lengthOf(entry.ticks));
    else if (column === 2) {
      ui.text(entry.land);
      const marks = [entry.online && "online", entry.flagged && "desync", !entry.complete && "incomplete"];
      for (const mark of marks.filter((word) => word !== false)) {
        ui.sameLine();
        ui.badge(mark, mark === "desync" ? "error" : "muted");
      }
    } else if (column === 3) {
      if (ui.checkbox("##pin", pinned) !== pinned) this.#try(() => this.#library.pin(name, !pinned));
      ui.tooltip("A pinned recording is never deleted.");
    } else {
      ui.disabled(entry.online, () => {
        if (ui.button("Arm")) this.#try(() => this.#player.arm(this.#library.pathOf(name)));
      });
    }
  }

  async #try(action: () => unknown): Promise<void> {
    this.#refusal = "";
    try {
      await action();
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      this.#refusal = error.message;
    }
  }
}
