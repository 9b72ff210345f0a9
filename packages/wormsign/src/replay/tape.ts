import { closeSync, openSync, readSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import type { JobName, Jobs } from "@melange/core/jobs";
import type { Setup } from "../match/setup.ts";
import { ByteReader, FormatError } from "../portable/bytes.ts";
import { magic } from "../portable/container.ts";
import { Recording } from "../portable/recording.ts";
import { type Draw, type Head, type RecordedInput, readRecord, type Seed } from "../portable/records.ts";
import type { TickTable } from "../portable/tick-table.ts";

/** Where a chunk lies. `lastTick` is 0 but for ticks. */
export interface Place {
  readonly type: string;
  readonly offset: number;
  readonly bytes: number;
  readonly lastTick: number;
}

export interface Plan {
  readonly places: readonly Place[];
  readonly lastTick: number;
  /** The INPT records in the order of their calls, deflated, in base64. */
  readonly inputs: string;
}

/** Gives a plan, or what is wrong with the file. */
export const planJob: JobName<{ path: string }, Plan | string> = { name: "planReplay" };

/** A recording in replay. Its ticks are read as they are needed, from a file that stays open even if it is deleted. */
export class Tape implements Disposable {
  readonly head: Head;
  readonly setup: Setup | undefined;
  readonly seeds: readonly Seed[];
  readonly draws: readonly Draw[];
  readonly lastTick: number;
  readonly #descriptor: number;
  readonly #places: readonly Place[];
  readonly #inputs: Buffer;
  /** The chunk of ticks in memory, and its index in `#places`. */
  #ticks: TickTable | undefined;
  #loaded = 0;

  static async open(path: string, jobs: Pick<Jobs, "run">): Promise<Tape> {
    const plan = await jobs.run(planJob, { path });
    if (typeof plan === "string") throw new FormatError(plan);
    const descriptor = openSync(path, "r");
    try {
      return new Tape(descriptor, plan);
    } catch (error) {
      closeSync(descriptor);
      throw error;
    }
  }

  private constructor(descriptor: number, { places, lastTick, inputs }: Plan) {
    this.#descriptor = descriptor;
    this.#places = places;
    this.#inputs = inflateRawSync(Buffer.from(inputs, "base64"));
    this.lastTick = lastTick;
    const start = this.#excerpt(places.filter(({ type }) => ["SEED", "PDRW", "SETP"].includes(type)));
    this.head = start.head;
    this.setup = start.setup;
    this.seeds = start.list("SEED");
    this.draws = start.list("PDRW");
  }

  *inputs(): Generator<RecordedInput, undefined> {
    for (const reader = new ByteReader(this.#inputs, "an input"); reader.left > 0; ) yield readRecord(reader, "INPT");
  }

  /** A view of the tick's record, if it was recorded. */
  record(tick: number): Buffer | undefined {
    const ticks = this.#ticks;
    if (ticks && tick >= ticks.first && tick <= ticks.last) return ticks.at(tick);
    const index = this.#places.findIndex(({ type, lastTick }) => type === "TICK" && lastTick >= tick);
    if (index < 0) return undefined;
    if (index !== this.#loaded) this.#ticks = this.#excerpt(this.#places.slice(index, index + 1)).ticks;
    this.#loaded = index;
    return this.#ticks?.at(tick);
  }

  /** Enough of the recording for the details and the contributors' values of the tick that was last asked for. */
  surroundings(): Recording {
    const places = this.#places;
    const isTicks = (place: Place): boolean => place.type === "TICK";
    const from = places.slice(0, this.#loaded).findLastIndex(isTicks);
    const end = places.findIndex((place, index) => index > this.#loaded && isTicks(place));
    const upToEnd = end < 0 ? places : places.slice(0, end);
    return this.#excerpt(upToEnd.filter(({ type }, index) => type === "CTRB" || (type === "DETL" && index > from)));
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }

  /** The header and these chunks, as a recording of their own. */
  #excerpt(places: readonly Place[]): Recording {
    const wanted = [...this.#places.slice(0, 1), ...places];
    const file = Buffer.alloc(wanted.reduce((sum, { bytes }) => sum + bytes, magic.length));
    let at = magic.copy(file);
    for (const { offset, bytes } of wanted) at += readSync(this.#descriptor, file, at, bytes, offset);
    const excerpt = new Recording(file);
    if (excerpt.chunks.length !== wanted.length) throw new FormatError("it has changed since it was opened");
    return excerpt;
  }
}
