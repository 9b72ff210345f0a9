// A match without a game, for tests and benchmarks of what reads recordings.
import { Hash64 } from "@melange/core/hash64";
import { Contributors } from "./contributors.ts";
import { detailRecord } from "./detail.ts";
import { RecordingWriter } from "./recording-writer.ts";
import type { Head } from "./records.ts";
import { tickMs, tickRecord } from "./tick-record.ts";

export interface MadeUpOptions {
  /** From this tick on, worm 3 has 1 health. */
  readonly hurtFrom?: number;
  /** From this tick on, the mod's value is another. */
  readonly modDiffersFrom?: number;
  readonly contributor?: string;
}

export interface MadeUpTick {
  readonly record: Uint8Array;
  readonly detail: Uint8Array;
  readonly values: Uint8Array;
}

const worms = 16;
const wormsStart = detailRecord.headSize + 1;
const wormStride = 1 + detailRecord.wormBytes;
const wormsEnd = wormsStart + worms * wormStride;
/** The bytes of the detail record that stand for each component. */
const hashedParts = [[0, 8], [12, 20], [wormsStart, wormsEnd], [], [], []];
const ticksPerTurn = 750;
const at = { position: 24, velocity: 36, energy: 89, active: 91, team: 92 };

export class MadeUpMatch {
  readonly contributors: Contributors = new Contributors();
  readonly #options: MadeUpOptions;
  readonly #hash = new Hash64();

  constructor(options: MadeUpOptions = {}) {
    const { contributor = "mod.rules.hash", modDiffersFrom = Number.POSITIVE_INFINITY } = options;
    this.#options = options;
    this.contributors.add({ name: "melange.weapons", feed: (hash) => hash.u8(0) });
    this.contributors.add({
      name: contributor,
      feed: (hash, tick) => hash.u32(tick >> 5).u8(Number(tick >= modDiffersFrom)),
    });
  }

  at(tick: number): MadeUpTick {
    const turn = Math.floor(tick / ticksPerTurn);
    const random = Math.imul(tick >> 3, 0x9e3779b1);
    const detail = Buffer.allocUnsafe(wormsEnd + 3 + detailRecord.cameraSize).fill(0);
    for (const [index, word] of [tick, random, tick, turn % 4, turn % worms].entries())
      detail.writeInt32LE(word, 4 * index);
    detail[detailRecord.headSize] = worms;
    for (let slot = 0; slot < worms; slot++) this.#writeWorm(detail, slot, tick, turn);

    const record = Buffer.allocUnsafe(tickRecord.size).fill(0);
    const hash = this.#hash;
    for (const [index, [start = 0, end = 0]] of hashedParts.entries()) {
      hash
        .reset()
        .bytes(detail, start, end)
        .writeTo(record, tickRecord.components + 8 * index);
    }
    hash.reset().bytes(record, tickRecord.components, tickRecord.rngLogic).writeTo(record, tickRecord.engine);
    this.contributors.run(tick, record, tickRecord.mods);
    record.writeInt32LE(random, tickRecord.rngLogic);
    record.writeUInt16LE(0x27f, tickRecord.fpucw);
    return { record, detail, values: this.contributors.values.slice() };
  }

  /** Writes ticks 1 to `last`, and leaves the recording open. */
  async record(path: string, last: number, more: Partial<Head> = {}): Promise<RecordingWriter> {
    const head: Head = {
      ...{ format: 1, engineHash: 1, exeBuild: "1077", melange: "0.1.0", startUnix: 1_800_000_000, tickMs },
      ...{ online: false, localNet: false, contentHash: "", record: true, recordDetail: true },
      contributors: this.contributors.list.map((entry) => ({ ...entry, replay: true })),
      ...more,
    };
    const seeds = [{ generator: 0, value: 0xdeadbeef, caller: 0x401000, time: 0 }];
    const writer = new RecordingWriter(path, { head, seeds, onFailure: (reason) => console.error(reason) });
    const teams = ["Atreides", "Fremen", "Sardaukar", "Harkonnen"].map((name) => ({ name, worms: 4 }));
    writer.json("SETP", { v: 1, level: "Multi.Dunes", landFile: "Dunes.xan", schemeName: "Standard", teams });
    for (let tick = 1; tick <= last; tick++) {
      const { record, detail, values } = this.at(tick);
      if (tick % ticksPerTurn < 400 && tick % (2 + ((tick >> 6) % 7)) === 0) {
        const times = { effectTime: (tick + 1) * tickMs, callTime: tick * tickMs };
        writer.input("INPT", { type: 1, id: 7, a: tick, b: 0, ...times, caller: 0x401000, text: "" });
      }
      writer.detail(tick, detail);
      writer.contributors(tick, values);
      writer.tick(tick, record);
      if (tick % 10_000 === 0) await writer.flush();
    }
    return writer;
  }

  #writeWorm(detail: Buffer, slot: number, tick: number, turn: number): void {
    const start = wormsStart + slot * wormStride + 1;
    detail[start - 1] = slot;
    const walked = slot === turn % worms ? Math.min(tick % ticksPerTurn, 400) : 0;
    const hurt = slot === 3 && tick >= (this.#options.hurtFrom ?? Number.POSITIVE_INFINITY);
    detail.writeFloatLE(slot * 40 + walked * 0.37, start + at.position);
    detail.writeFloatLE(20 + Math.sin(walked / 30), start + at.position + 4);
    detail.writeFloatLE(walked % 400 > 0 ? 0.37 : 0, start + at.velocity);
    detail.writeUInt16LE(
      hurt ? 1 : Math.max(5, 100 - 4 * Math.floor((turn * (2 + (slot % 4)) + slot) / 5)),
      start + at.energy,
    );
    detail[start + at.active] = 1;
    detail[start + at.team] = slot % 4;
  }
}
