import * as fs from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { magic, packChunk } from "./container.ts";
import { DetailEncoder, decodeDetails } from "./detail-delta.ts";
import { FormatError, hex64, Recording, readDetail } from "./index.ts";
import { MadeUpMatch } from "./made-up-match.ts";
import { redactedCopy } from "./redact.ts";
import { recorded, scratchFolder } from "./scratch.test-support.ts";
import { readIndependently, slowHash } from "./second-reader.test-support.ts";
import { summarise } from "./summary.ts";
import { timelineOf } from "./timeline.ts";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, writeSync: vi.fn(real.writeSync) };
});

const match = new MadeUpMatch();
const newPath = () => join(scratchFolder(), "new", "wsr-a.wsr");
const fileOf = (...chunks: [string, Uint8Array | string][]) =>
  Buffer.concat([magic, ...chunks.map(([type, payload]) => packChunk(type, Buffer.from(payload)))]);

test("both readers get back what was written, gaps and texts included", async () => {
  const writer = await match.record(newPath(), 600);
  const input = {
    type: 5,
    id: 65_535,
    a: 2 ** 32 - 1,
    b: 0,
    effectTime: 5,
    callTime: 4,
    caller: 2 ** 31,
    text: "Grün",
  };
  writer.input("INPT", input);
  writer.tick(610, match.at(610).record);
  await writer.close({ reason: "match-end" });
  const file = fs.readFileSync(writer.path);

  const second = readIndependently(file);
  expect(second).toMatchObject({
    complete: true,
    seeds: [0xdeadbeef],
    json: { NOTE: { ticks: 601 }, HEAD: { format: 1 } },
  });
  expect([...second.ticks.keys()].slice(-2)).toEqual([600, 610]);
  expect(second.inputs.at(-1)).toEqual({ id: 65_535, a: 2 ** 32 - 1, effect: 5, text: "Grün" });
  expect(second.values.slice(0, 4).map(([tick, index]) => `${tick} ${index}`)).toEqual(["1 0", "1 1", "32 1", "64 1"]);

  const ours = new Recording(file);
  expect([ours.complete, ours.ticks.count, ours.ticks.at(605), ours.detail(610)]).toEqual([
    true,
    601,
    undefined,
    undefined,
  ]);
  expect(ours.list("INPT").at(-1)).toEqual(input);
  expect(ours.index?.find(({ type }) => type === "TICK")).toMatchObject({ firstTick: 1, lastTick: 250 });
  for (const tick of [1, 250, 251, 333, 600]) {
    const { record, detail, values } = match.at(tick);
    expect([second.ticks.get(tick), second.details[tick - 1]]).toEqual([record, detail]);
    expect(Buffer.from(record).readBigUInt64LE()).toBe(slowHash(record.subarray(16, 64)));
    expect([ours.ticks.at(tick), ours.detail(tick)]).toEqual([record, readDetail(detail)]);
    expect(ours.contributorValues(tick)).toEqual([hex64(values, 0), hex64(values, 8)]);
  }
});

test("any run of detail records survives delta coding", async () => {
  const step = fc.record({
    length: fc.constantFrom(20, 77, 77, 77, 77, 78),
    edits: fc.array(fc.tuple(fc.nat(77), fc.nat(255)), { maxLength: 60, size: "max" }),
  });
  const property = fc.property(fc.array(step, { minLength: 1 }), (steps) => {
    const [encoder, bytes] = [new DetailEncoder(), Buffer.alloc(100)];
    const records = steps.map(({ length, edits }) => {
      for (const [at, value] of edits) bytes[at] = value;
      encoder.add(bytes, length);
      return Buffer.from(bytes.subarray(0, length));
    });
    const payload = encoder.payload.take();
    expect(Array.from(decodeDetails(payload), (record) => Buffer.from(record))).toEqual(records);
    expect(readIndependently(fileOf(["HEAD", "{}"], ["DETL", payload])).details).toEqual(records);
  });
  await fc.assert(property, { seed: 8, numRuns: 200 });
});

test("a detail record's JSON tells apart all that the hash does, and older ones have no camera", () => {
  const record = Buffer.from(match.at(1).detail);
  for (const [index, value] of [-0, Number.NaN, -Infinity].entries()) record.writeFloatLE(value, 22 + 4 * index);
  record[21 + 94] = 0x81;
  const { worms, camera } = readDetail(record.subarray(0, -49));
  expect(worms[0]).toMatchObject({ normal: ["-0", "nan", "-inf"], f_d0: "0x00000000", energy: 100, active: 1 });
  expect([worms[1], worms[2]?.team, camera]).toEqual([{ slot: 1, unreadable: true }, 2, { present: false }]);
});

test("a file that is cut or damaged anywhere reads as far as it goes", async () => {
  const file = fs.readFileSync(await recorded(800));
  const whole = new Recording(file);
  const afterHead = whole.chunks[1]!.offset;
  const property = fc.property(fc.integer({ min: afterHead, max: file.length - 1 }), (end) => {
    const cut = new Recording(file.subarray(0, end));
    const intact = whole.index!.filter(({ type }, at) => type === "TICK" && whole.chunks[at + 1]!.offset <= end);
    expect([cut.complete, cut.ticks.last]).toEqual([false, intact.at(-1)?.lastTick ?? 0]);
    if (cut.ticks.last > 0) expect(cut.detail(cut.ticks.last)?.tick).toBe(cut.ticks.last);
  });
  await fc.assert(property, { seed: 8 });
  const damaged = Buffer.from(file);
  damaged[whole.chunks.findLast(({ type }) => type === "TICK")!.offset + 30] ^= 1;
  expect(summarise("", new Recording(damaged))).toMatchObject({ complete: false, ticks: 750 });
  expect(new Recording(Buffer.concat([file, Buffer.of(0)])).complete).toBe(false);
});

test("what is no recording of ours is refused with the reason, and unknown chunks are passed over", () => {
  expect(() => new Recording(Buffer.of())).toThrow("the game crashed before");
  expect(() => new Recording(Buffer.from("WSR2"))).toThrow("not a Wormsign recording");
  expect(() => new Recording(fileOf(["NOTE", "{}"]))).toThrow("header");
  expect(() => new Recording(fileOf(["HEAD", '{"format":2}']))).toThrow("newer Melange");
  expect(new Recording(fileOf(["HEAD", '{"format":1}'], ["XTRA", "?"], ["NOTE", '{"a":1}'])).note).toEqual({ a: 1 });
});

test("a chunk with any content either reads or is called malformed", async () => {
  const types = fc.constantFrom("TICK", "DETL", "CTRB", "INPT", "RMTI", "SETP", "DVRG", "NOTE");
  const sparse = fc
    .array(fc.constantFrom(0, 0, 0, 1, 20, 255), { maxLength: 200, size: "max" })
    .map((all) => Buffer.from(all));
  const property = fc.property(types, fc.oneof(sparse, fc.json()), (type, payload) => {
    try {
      const recording = new Recording(fileOf(["HEAD", '{"format":1}'], [type, payload]));
      void [summarise("", recording), timelineOf(recording), recording.divergences, recording.note];
      void [recording.detail(0), recording.contributorValues(2 ** 32)];
    } catch (error) {
      expect(error).toBeInstanceOf(FormatError);
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 1000 });
});

test("closing without the event loop loses nothing, wherever the background writer has got to", async () => {
  for (let turns = 0; turns < 12; turns++) {
    const writer = await match.record(newPath(), 300);
    for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
    writer.closeNow({ reason: turns % 2 ? "crash" : "match-end" });
    const atOnce = fs.readFileSync(writer.path);
    expect(readIndependently(atOnce)).toMatchObject({ complete: turns % 2 === 0, json: { NOTE: { ticks: 300 } } });
    await writer.flush();
    expect(fs.readFileSync(writer.path).equals(atOnce)).toBe(true);
  }
});

test("a full disk ends the recording once, and what was written stays", async () => {
  const complain = vi.spyOn(console, "error").mockImplementation(() => {});
  const writer = await match.record(newPath(), 260);
  await writer.flush();
  vi.mocked(fs.writeSync).mockImplementationOnce(() => {
    throw new Error("ENOSPC: no space left on device");
  });
  await writer.close({ reason: "match-end" });
  for (let tick = 261; tick < 600; tick++) writer.tick(tick, match.at(1).record);
  await writer.flush();
  expect([writer.ended, complain.mock.calls]).toEqual([true, [["ENOSPC: no space left on device"]]]);
  expect(summarise("", await Recording.open(writer.path))).toMatchObject({ ticks: 260, complete: false });
});

test("a redacted copy changes only the strings of JSON chunks, and is as complete as its source", async () => {
  const file = fs.readFileSync(await recorded(300));
  const redactor = { text: (text: string) => text.replace(/Fremen|level/g, "%USERNAME%") };
  const [before, after] = [file, redactedCopy(new Recording(file), redactor)].map(readIndependently);
  expect(after!.json.SETP).toMatchObject({ level: "Multi.Dunes", teams: [{}, { name: "%USERNAME%" }, {}, {}] });
  expect({ ...after, json: 0 }).toEqual({ ...before, json: 0 });
  expect(readIndependently(redactedCopy(new Recording(file.subarray(0, -40)), redactor)).complete).toBe(false);
});
