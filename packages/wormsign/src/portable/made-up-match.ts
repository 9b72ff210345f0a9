// A match without a game, for tests and benchmarks of what reads recordings.
import { Hash64 } from "@melange/core/hash64";
import { ByteWriter } from "./bytes.ts";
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
const ticksPerTurn = 750;
const at = { position: 24, velocity: 36, energy: 89, active: 91, team: 92 };

export class MadeUpMatch {
  readonly contributors: Contributors = new Contributors();
  readonly #options: MadeUpOptions;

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
    const out = new ByteWriter()
      .u32(tick)
      .u32(random)
      .u32(tick)
      .u32(turn % 4)
      .u32(turn % worms)
      .u8(worms);
    for (let slot = 0; slot < worms; slot++) out.u8(slot).bytes(this.#worm(slot, tick, turn));
    const wormsEnd = out.length;
    const detail = out.u8(0).u16(0).bytes(new Uint8Array(detailRecord.cameraSize)).take();

    const record = Buffer.alloc(tickRecord.size);
    const parts = [
      [0, 8],
      [12, 20],
      [21, wormsEnd],
      [0, 0],
      [0, 0],
      [0, 0],
    ];
    for (const [index, [start, end]] of parts.entries()) {
      new Hash64().bytes(detail, start, end).writeTo(record, tickRecord.components + 8 * index);
    }
    new Hash64().bytes(record, tickRecord.components, tickRecord.rngLogic).writeTo(record, tickRecord.engine);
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

  #worm(slot: number, tick: number, turn: number): Buffer {
    const worm = Buffer.alloc(detailRecord.wormBytes);
    const walked = slot === turn % worms ? Math.min(tick % ticksPerTurn, 400) : 0;
    const hurt = slot === 3 && tick >= (this.#options.hurtFrom ?? Number.POSITIVE_INFINITY);
    worm.writeFloatLE(slot * 40 + walked * 0.37, at.position);
    worm.writeFloatLE(20 + Math.sin(walked / 30), at.position + 4);
    worm.writeFloatLE(walked % 400 > 0 ? 0.37 : 0, at.velocity);
    worm.writeUInt16LE(hurt ? 1 : Math.max(5, 100 - 4 * Math.floor((turn * (2 + (slot % 4)) + slot) / 5)), at.energy);
    worm[at.active] = 1;
    worm[at.team] = slot % 4;
    return worm;
  }
}
