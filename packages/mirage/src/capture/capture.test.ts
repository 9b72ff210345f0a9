import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { categoryOf } from "../trace/categories.ts";
import { Records, recordBytes } from "../trace/records.ts";
import { Tally } from "../trace/tally.ts";
import { decodeArguments } from "./decode.ts";
import { payloadRule } from "./payloads.ts";
import { encodePng } from "./png.ts";
import { CaptureError, CaptureReader } from "./reader.ts";
import { enumValue } from "./registry-format.ts";
import * as stateKeys from "./state-keys.ts";
import { uploadSize } from "./upload-size.ts";
import { writeCapture } from "./write-capture.ts";

const registry = JSON.parse(
  readFileSync(new URL("../../../../dist/game/Melange/bin/gl-registry.json", import.meta.url), "utf8"),
);
const bits = (numbers: ArrayBufferView) => [...new Uint32Array(numbers.buffer)];

function record(words: number[], { entry = 0, ticks = 0n, payloadAt = -1, payloadBytes = 0 } = {}) {
  const bytes = Buffer.alloc(recordBytes);
  bytes.writeBigUInt64LE(ticks);
  bytes.writeUInt16LE(entry, 8);
  bytes.writeUInt32LE(0x40_1a2b, 12);
  for (const [index, word] of words.entries()) bytes.writeUInt32LE(word >>> 0, 16 + 4 * index);
  bytes.writeInt32LE(payloadAt, 48);
  bytes.writeUInt32LE(payloadBytes, 52);
  return bytes;
}

const cursor = (words: number[]) => new Records(record(words));

test.each([
  ["glDrawElements", [4, 36, 5123, 0], [4, 36, 5123, "0x0"], "GL_TRIANGLES, 36, GL_UNSIGNED_SHORT, NULL"],
  ["glBlendFunc", [1, 0], [1, 0], "GL_ONE, GL_ZERO"],
  ["glEnable", [0xabcde], [0xabcde], "0xABCDE"],
  ["glClear", [0x4100], [0x4100], "0x4100"],
  ["glColorMask", [0xabc00, 1, 2, 1], [0, 1, 2, 1], "GL_FALSE, GL_TRUE, 2, GL_TRUE"],
  ["glVertex2s", [0xffff, 5], [-1, 5], "-1, 5"],
  ["glStencilFunc", [0x207, -1, -1], [0x207, -1, 2 ** 32 - 1], "GL_ALWAYS, -1, 4294967295"],
  ["glVertex3f", bits(Float32Array.of(1 / 3, NaN, -Infinity)), [0.333333343, "nan", "-inf"], "0.333333, nan, -inf"],
  ["glDepthRange", bits(Float64Array.of(0.25, 1)), [0.25, 1], "0.25, 1"],
  ["glWaitSync", [0xab, 0, 0, 1], ["0xab", 0, 2 ** 32], "0xab, 0x0, 4294967296"],
  ["wglMakeCurrent", [0xbeef, 0], ["0xbeef", "0x0"], "0xbeef, NULL"],
])("decodes %s", (name, words, args, text) => {
  expect(decodeArguments(registry, name, cursor(words))).toEqual({ args, text });
});

test("an unknown function is raw, and a long one is cut", () => {
  const words = [0xde1, 0, 3, 5, 7, 0, 0x1907, 0x1401];
  expect(decodeArguments(registry, "constructor", cursor(words))).toEqual({ args: words, text: "", raw: true });
  expect(decodeArguments(registry, "glTexImage2D", cursor(words))).toMatchObject({ args: words, truncated: true });
});

test("any words decode, for any function, to values that survive JSON", async () => {
  const name = fc.constantFrom(...Object.keys(registry.functions));
  await fc.assert(
    fc.property(name, fc.array(fc.integer(), { minLength: 8, maxLength: 8 }), (fn, words) => {
      const { args, text, truncated } = decodeArguments(registry, fn, cursor(words));
      expect(JSON.stringify(args)).not.toContain("null");
      expect(text ? text.split(", ") : []).toHaveLength(args.length);
      expect(args.length < registry.functions[fn].params.length).toBe(truncated === true);
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test.each([
  ["glTexImage2D", [0xde1, 0, 3, 5, 7, 0, 0x1907, 0x1401], 105],
  ["glTexImage2D", [0xde1, 0, 3, 4, 4, 0, 0x1907, 0x8363], 32],
  ["glTexImage2D", [0xde1, 0, 3, 4, 4, 0, 0x84f9, 0x84fa], 64],
  ["glTexSubImage2D", [0xde1, 0, 9, 9, 2, 3, 0x80e1, 0x1406], 96],
  ["glTexSubImage1D", [0xde0, 0, 9, 10, 0x190a, 0x1403], 40],
  ["glTexImage2D", [0xde1, 0, 3, 4, 4, 0, 0x1234, 0x1401], undefined],
  ["glTexImage2D", [0xde1, 0, 3, -4, -4, 0, 0x1907, 0x1401], undefined],
])("the size of upload %#", (name, words, bytes) => {
  expect(uploadSize(registry, name, cursor(words))).toBe(bytes);
});

test("payload rules follow the registry's lengths", () => {
  const rule = (name: string, bufferSizes = true) => payloadRule(registry.functions[name], bufferSizes);
  expect(rule("glLoadMatrixd")).toEqual({ pointerWord: 0, countWord: -1, payloadBytes: 128, keptAtMost: 1024 });
  expect(rule("glUniformMatrix4fv")).toEqual({ pointerWord: 3, countWord: 1, payloadBytes: 64, keptAtMost: 1024 });
  expect(rule("glBufferSubData")).toEqual({ pointerWord: 3, countWord: 2, payloadBytes: 1, keptAtMost: 64 });
  for (const none of [rule("glBufferData", false), rule("glGenTextures"), rule("glDrawElements"), rule("glNew")]) {
    expect(none).toBeUndefined();
  }
});

test("every enum of the state is in the registry", () => {
  const { switches, integers, parts, arraysByLength, capabilities } = stateKeys;
  const names = [switches, integers, ...Object.values(arraysByLength), capabilities].flatMap(Object.values);
  for (const name of [...names, ...Object.keys(parts)]) expect(enumValue(registry, name)).toBeGreaterThan(0);
});

test("calls fall into categories, and a counter may wrap round", () => {
  const names = ["glDrawRangeElementsEXT", "glBegin", "glCompressedTexImage2D", "glGetTexImage", "glCopyTexImage2D"];
  expect(names.map(categoryOf)).toEqual(["draws", undefined, "textureUploads", undefined, undefined]);
  const entries = ["exe-import", "cggl-proc"].map((source) => ({
    name: "glBindTexture",
    source,
    record: { calls: 0 },
  }));
  const tally = new Tally();
  entries[0].record.calls = 2 ** 32 - 2;
  tally.read(entries);
  for (const { record } of entries) record.calls = 3;
  const functions = [{ name: "glBindTexture", calls: 8 }];
  expect(tally.read(entries)).toMatchObject({ calls: 8, cgCalls: 3, textureBinds: 8, draws: 0, functions });
});

test("pictures are turned top row first, and depth keeps its 16 bits", () => {
  const read = (layout, pixels: ArrayBufferView) => {
    const file = encodePng({ width: 1, height: 2, layout }, new Uint8Array(pixels.buffer));
    return [...PNG.sync.read(file, { skipRescale: true }).data];
  };
  expect(read("rgba", Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 0))).toEqual([5, 6, 7, 0, 1, 2, 3, 4]);
  expect(read("opaque", Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 0))).toEqual([5, 6, 7, 255, 1, 2, 3, 255]);
  expect(read("rgb", Uint8Array.of(1, 2, 3, 5, 6, 7))).toEqual([5, 6, 7, 255, 1, 2, 3, 255]);
  expect(read("depth", Uint16Array.of(0x1234, 7))).toEqual([7, 7, 7, 65535, 0x1234, 0x1234, 0x1234, 65535]);
});

async function sample() {
  const folder = mkdtempSync(join(tmpdir(), "melange-capture-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const kept = Buffer.from(Float32Array.from({ length: 272 }, (_, index) => index).buffer);
  const records = Buffer.concat([
    record([0, 100, 0x1000], { ticks: 2n ** 60n + 1n, payloadAt: 0, payloadBytes: 1600 }),
    record([0x8892, 5000, 0x2000, 0x88e4], { entry: 1, payloadAt: 1024, payloadBytes: 5000 }),
  ]);
  const spool = Buffer.concat([records, kept]);
  const raw = {
    summary: { options: { shaders: false, textures: false }, notes: ["A note."] },
    entries: ["glUniform4fv", "glBufferData"].map((name) => ({ name, source: "exe-proc" })),
    frames: [{ frame: 9, records: { at: 0, length: records.length }, stages: [{ at: 2, stage: "Final" }] }],
    ...{ payloads: { at: records.length, length: kept.length }, states: [], programs: [], textures: [] },
  };
  await writeCapture(raw, registry, ({ at, length }) => spool.subarray(at, at + length), join(folder, "a.mcap"));
  return { file: readFileSync(join(folder, "a.mcap")), kept };
}

test("long payloads are capped, buffers are only hashed, and the counter keeps every digit", async () => {
  const { file, kept } = await sample();
  const capture = new CaptureReader(file);
  const [uniform, buffer] = capture.calls();
  expect(uniform).toMatchObject({ caller: "0x401a2b", payload: { data: [...new Array(256).keys()], capped: true } });
  expect(buffer.payload).toEqual({ bytes: 5000, hash: createHash("sha256").update(kept.subarray(1024)).digest("hex") });
  expect(capture.text("calls.jsonl")).toContain('"tsc":1152921504606846977}\n');
  const events = capture.events().map(({ at, type }) => `${at} ${type}`);
  expect(events).toEqual(["0 frame-begin", "0 pass", "2 stage", "2 frame-end", "2 note"]);
  expect([capture.programs(), capture.textures()]).toEqual([[], []]);
});

test("the reader says what is wrong with a file", async () => {
  const open = (manifest: string) => () => new CaptureReader(zipSync({ "manifest.json": strToU8(manifest) }));
  expect(() => new CaptureReader(strToU8("no zip"))).toThrow(/not a capture/);
  expect(() => new CaptureReader(zipSync({}))).toThrow(/no manifest\.json/);
  expect(open("null")).toThrow(/manifest\.json is damaged/);
  expect(open("{}")).toThrow(/not a Melange capture/);
  expect(open('{"format":"melange-capture","version":2}')).toThrow(/version 2\. Update/);

  const { file } = await sample();
  await fc.assert(
    fc.property(fc.nat(file.length - 1), fc.nat(255), (at, byte) => {
      try {
        const capture = new CaptureReader(Uint8Array.from(file).fill(byte, at, at + 1));
        capture.calls();
        capture.events();
      } catch (error) {
        expect(error).toBeInstanceOf(CaptureError);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});
