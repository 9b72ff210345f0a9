import { Signal } from "@melange/core";
import type { TickHistory } from "./match/tick-history.ts";
import { Contributors } from "./portable/contributors.ts";
import type { Detail } from "./portable/detail.ts";
import type { RecordingWriter } from "./portable/recording-writer.ts";
import type { Divergence, EngineCheck } from "./portable/records.ts";
import { readTick, type Tick } from "./portable/tick-record.ts";

export interface TrackedMatch {
  /** Counts this process's matches from 1. */
  readonly serial: number;
  readonly online: boolean;
  /** It stays readable after the match, until the next one starts. */
  readonly history: TickHistory;
  /** From the end of the first tick on, if the match is recorded. It is closed after `onEnd`. */
  readonly recording: RecordingWriter | undefined;
  /** The game's own sync checks, the latest 4,096 at most. Empty offline. */
  readonly checks: readonly EngineCheck[];
}

/** What a recording in replay holds of the tick that differs. */
export interface RecordedTick {
  readonly record: Uint8Array;
  readonly detail: Detail | undefined;
  /** In the order of `contributors.list`. Empty if the recording has other contributors. */
  readonly contributorValues: readonly (string | undefined)[];
}

/** The match in 20 ms ticks. It exists from boot, and is silent unless the Wormsign module runs. */
export class Ticks {
  readonly contributors: Contributors = new Contributors();
  /** Before the first tick. Sim scripts may add their contributors later than this. */
  readonly onStart: Signal<[match: TrackedMatch]> = new Signal();
  /** The tick has been hashed and recorded. A frame can hold many, and listeners run inside the game's scheduler. */
  readonly onTick: Signal<[tick: number]> = new Signal();
  readonly onEngineCheck: Signal<[check: EngineCheck]> = new Signal();
  readonly onDivergence: Signal<[divergence: Divergence, recorded?: RecordedTick]> = new Signal();
  /** Also when the game is closed in a match. */
  readonly onEnd: Signal<[match: TrackedMatch]> = new Signal();
  /** A recording is on disk as far as it will go. Not while the game is closing. */
  readonly onRecorded: Signal<[path: string]> = new Signal();
  /** Whether the Wormsign module runs. */
  available = false;
  match: TrackedMatch | undefined;

  /** For one of the current match's last 4,096 ticks. */
  hashesAt(tick: number): Tick | undefined {
    const record = this.match?.history.record(tick);
    return record && readTick(record);
  }

  /** Writes the divergence into the current recording, and tells the listeners and the mods. */
  raise(divergence: Divergence, recorded?: RecordedTick): void {
    if (divergence.serial === this.match?.serial) this.match.recording?.json("DVRG", divergence, divergence.tick);
    this.onDivergence.emit(divergence, recorded);
  }
}
