import { statSync } from "node:fs";
import { join } from "node:path";
import { describeError, removeIfPossible, version } from "@melange/core";
import { containerFormat } from "../portable/container.ts";
import { RecordingWriter, stampedName } from "../portable/recording-writer.ts";
import type { Head, ListRecords } from "../portable/records.ts";
import { engineHashVersion, tickMs } from "../portable/tick-record.ts";
import type { WormsignSettings } from "../settings.ts";
import type { Ticks, TrackedMatch } from "../ticks.ts";
import type { DrawLog } from "./draw-log.ts";
import type { Setup } from "./setup.ts";

type InputType = "INPT" | "RMTI" | "DISP";
type Note = Parameters<RecordingWriter["close"]>[0];
export type GameFacts = Pick<Head, "exeBuild" | "contentHash">;

export interface RecorderNeeds {
  readonly folder: string;
  readonly settings: Pick<WormsignSettings, "Record" | "RecordDetail">;
  readonly ticks: Ticks;
  /** The recording could not be started, or has ended early. */
  onFailure(reason: string): void;
}

/** A full disk leaves an empty file, which the library would neither list nor ever delete. */
function removeIfEmpty(path: string): void {
  try {
    if (statSync(path).size === 0) removeIfPossible(path);
  } catch {
    // The disk itself may be gone.
  }
}

/** Writes each match into a file. That is made at the first tick's end, when the sim scripts have joined in. */
export class Recorder {
  writer: RecordingWriter | undefined;
  readonly #needs: RecorderNeeds;
  /** Those that are being finished in the background. */
  readonly #closing = new Map<RecordingWriter, Note>();
  #before: (Pick<DrawLog, "seeds" | "draws"> & { inputs: [InputType, ListRecords[InputType]][] }) | undefined;
  #drawsIncomplete = false;

  constructor(needs: RecorderNeeds) {
    this.#needs = needs;
  }

  /** Whether anything that it is given will be kept. */
  get active(): boolean {
    return this.#before !== undefined || this.writer?.ended === false;
  }

  begin(log: DrawLog): void {
    if (this.#needs.settings.Record) this.#before = { seeds: log.seeds, draws: log.draws, inputs: [] };
    this.#drawsIncomplete = log.incomplete;
  }

  /** For a match that is not worth keeping. */
  discard(): void {
    const { writer } = this;
    this.writer = this.#before = undefined;
    if (!writer) return;
    writer.closeNow({ reason: "match-end" });
    removeIfPossible(writer.path);
  }

  open({ serial, online }: TrackedMatch, facts: () => GameFacts, setup: Setup): void {
    const before = this.#before;
    if (!before) return;
    this.#before = undefined;
    const { folder, settings, ticks, onFailure } = this.#needs;
    const now = new Date();
    const head: Head = {
      ...{ format: containerFormat, engineHash: engineHashVersion, ...facts(), melange: version },
      ...{ startUnix: Math.floor(now.getTime() / 1000), online, localNet: false, tickMs },
      ...{ record: true, recordDetail: settings.RecordDetail },
      contributors: ticks.contributors.list.map((contributor) => ({ ...contributor, replay: true })),
    };
    const path = join(folder, `${stampedName("wsr", now, process.pid, serial)}.wsr`);
    const fail = (reason: string): void => {
      removeIfEmpty(path);
      onFailure(reason);
    };
    try {
      this.writer = new RecordingWriter(path, { head, seeds: before.seeds, draws: before.draws, onFailure: fail });
    } catch (error) {
      onFailure(describeError(error));
      return;
    }
    this.writer.json("SETP", setup);
    for (const [type, record] of before.inputs) this.writer.input(type, record);
  }

  input<Type extends InputType>(type: Type, record: ListRecords[Type]): void {
    if (this.writer?.ended === false) this.writer.input(type, record);
    else this.#before?.inputs.push([type, record]);
  }

  tick(tick: number, { history }: TrackedMatch, detailLength: number): void {
    const { writer } = this;
    if (!writer || writer.ended) return;
    if (this.#needs.settings.RecordDetail) writer.detail(tick, history.latestDetail, detailLength);
    writer.contributors(tick, this.#needs.ticks.contributors.values);
    writer.tick(tick, history.latestRecord);
  }

  /** Finishes the file in the background. */
  close({ checks }: TrackedMatch, reason: string, fpu: object): void {
    const { writer } = this;
    this.writer = this.#before = undefined;
    if (!writer) return;
    const { contributors, onRecorded } = this.#needs.ticks;
    const listed = contributors.list.map((contributor) => ({
      ...{ ...contributor, every: 1, replay: true, demoted: false },
      faulted: contributors.faulted.includes(contributor.name),
    }));
    const contrib = listed.length > 0 ? { contributors: listed } : {};
    const note = { reason, preMatchDrawsIncomplete: this.#drawsIncomplete, contrib, fpu: { fpu } };
    if (checks.length > 0) writer.json("ENGV", checks);
    this.#closing.set(writer, note);
    void writer.close(note).then(() => this.#closing.delete(writer) && onRecorded.emit(writer.path));
  }

  /** Finishes the closed files at once, since the event loop may not turn again. */
  finishNow(): void {
    for (const [writer, note] of this.#closing) writer.closeNow(note);
    this.#closing.clear();
  }
}
