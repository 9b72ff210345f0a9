// A reader of .wsr files that follows the format's description alone, and shares no code with ours.
import { strict as assert } from "node:assert";
import { inflateSync } from "fflate";

const u32 = (bytes: Buffer, at: number): number => bytes.readUInt32LE(at);

function crcOf(bytes: Buffer): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

export function slowHash(...parts: Uint8Array[]): bigint {
  let hash = 1469598103934665603n;
  for (const byte of Buffer.concat(parts)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash;
}

export interface SecondReading {
  complete: boolean;
  types: string[];
  json: Record<string, Record<string, unknown>>;
  ticks: Map<number, Buffer>;
  details: Buffer[];
  /** The tick, the contributor and its value. */
  values: [number, number, bigint][];
  inputs: { id: number; a: number; effect: number; text: string }[];
  seeds: number[];
}

function readPayload(type: string, data: Buffer, into: SecondReading): void {
  if (["HEAD", "SETP", "DVRG", "ENGV", "NOTE"].includes(type)) into.json[type] = JSON.parse(data.toString());
  let at = 0;
  if (type === "SEED") for (; at < data.length; at += 13) into.seeds.push(u32(data, at + 1));
  else if (type === "INPT") {
    for (; at < data.length; at += 24 + data.readUInt8(at + 23)) {
      const text = data.toString("latin1", at + 24, at + 24 + data.readUInt8(at + 23));
      into.inputs.push({ id: data.readUInt16LE(at + 1), a: u32(data, at + 3), effect: u32(data, at + 11), text });
    }
  } else if (type === "TICK") {
    let tick = u32(data, 0);
    for (at = 4; at < data.length; at += data[at] ? 5 : 77) {
      if (data[at]) tick += u32(data, at + 1);
      else into.ticks.set(tick++, data.subarray(at + 1, at + 77));
    }
  } else if (type === "CTRB") {
    while (at < data.length) {
      const [tick, count] = [u32(data, at), data.readUInt8(at + 4)];
      at += 5;
      for (let n = 0; n < count; n++, at += 9)
        into.values.push([tick, data.readUInt8(at), data.readBigUInt64LE(at + 1)]);
    }
  } else if (type === "DETL") {
    assert.equal(data[0], 0, "a chunk starts with a key");
    while (at < data.length) {
      const [isDelta, length] = [data[at], data.readUInt16LE(at + 1)];
      at += 3;
      const record = Buffer.from(isDelta ? (into.details.at(-1) as Buffer) : data.subarray(at, at + length));
      assert.equal(record.length, length);
      if (!isDelta) at += length;
      for (let done = 0; isDelta && done < length; ) {
        const [same, changed] = [data.readUInt16LE(at), data.readUInt16LE(at + 2)];
        assert.ok(same + changed > 0);
        at += 4;
        done += same;
        for (let n = 0; n < changed; n++, done++) record[done] = record.readUInt8(done) ^ data.readUInt8(at++);
      }
      into.details.push(record);
    }
  } else return;
  assert.equal(at, data.length, `${type} has bytes left over`);
}

export function readIndependently(file: Buffer): SecondReading {
  assert.equal(file.toString("latin1", 0, 4), "WSR1");
  const reading: SecondReading = {
    ...{ complete: false, types: [], json: {}, ticks: new Map() },
    ...{ details: [], values: [], inputs: [], seeds: [] },
  };
  const offsets: number[] = [];
  for (
    let at = 4;
    at + 20 <= file.length && at + 20 + u32(file, at + 12) <= file.length;
    at += 20 + u32(file, at + 12)
  ) {
    const type = file.toString("latin1", at, at + 4);
    const stored = file.subarray(at + 20, at + 20 + u32(file, at + 12));
    assert.equal(crcOf(stored), u32(file, at + 16));
    const data = u32(file, at + 4) & 1 ? Buffer.from(inflateSync(stored)) : stored;
    assert.equal(data.length, u32(file, at + 8));
    if (type === "INDX") {
      const trailer = file.subarray(at + 20 + stored.length);
      const listed = offsets.every(
        (offset, n) =>
          stored.toString("latin1", n * 20, n * 20 + 4) === reading.types[n] &&
          stored.readBigUInt64LE(n * 20 + 4) === BigInt(offset),
      );
      const ends = trailer.toString("latin1", 8) === "WSRE" && trailer.readBigUInt64LE() === BigInt(at);
      reading.complete = listed && ends && stored.length === offsets.length * 20;
      break;
    }
    offsets.push(at);
    reading.types.push(type);
    readPayload(type, data, reading);
  }
  assert.equal(reading.types[0], "HEAD");
  return reading;
}
