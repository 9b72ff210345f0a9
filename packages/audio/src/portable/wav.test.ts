import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chunk, formatChunk, riff } from "../testing/index.ts";
import { readWav } from "./wav.ts";

const samples = Buffer.from([1, 2, 3, 4, 5, 6, 7, 8]);
const data = chunk("data", samples);
const extension = (subformat: string) => `1600100004000000${subformat}00000000001000800000aa00389b71`;

const wavs = fc
  .record({
    channels: fc.constantFrom(1, 2),
    rate: fc.integer({ min: 8000, max: 48_000 }),
    frames: fc.array(fc.uint8Array({ minLength: 4, maxLength: 4 }), { minLength: 1 }),
    spelling: fc.constantFrom({}, { extra: "0000" }, { tag: 0xfffe, extra: extension("01") }),
    others: fc.array(fc.tuple(fc.constantFrom("LIST", "JUNK", "fact", "bext", "id3 "), fc.uint8Array())),
  })
  .chain(({ channels, rate, frames, spelling, others }) => {
    const sound = { channels, rate, samples: Buffer.concat(frames) };
    const needed = [formatChunk({ channels, rate, ...spelling }), chunk("data", sound.samples)];
    const chunks = [...needed, ...others.map(([id, content]) => chunk(id, content))];
    return fc.shuffledSubarray(chunks, { minLength: chunks.length }).map((order) => ({ sound, file: riff(...order) }));
  });

test("any usable file gives its samples, whatever other chunks it has and in whatever order", async () => {
  await fc.assert(
    fc.property(wavs, ({ sound, file }) => {
      expect(readWav(file)).toEqual(sound);
    }),
    { seed: 4 },
  );
});

test("a file cut short gives all its samples or none", async () => {
  await fc.assert(
    fc.property(wavs, fc.nat(), ({ sound, file }, cut) => {
      expect([sound, "truncated", "not a WAV file"]).toContainEqual(readWav(file.subarray(0, cut % file.length)));
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("a damaged file is refused, or is still something that can be played", async () => {
  await fc.assert(
    fc.property(wavs, fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }), ({ file }, damage) => {
      for (const [at, byte] of damage) file[at % file.length] = byte;
      const sound = readWav(file);
      if (typeof sound === "string") return;
      expect([1, 2]).toContain(sound.channels);
      expect(sound.rate >= 8000 && sound.rate <= 48_000 && sound.samples.length > 0).toBe(true);
      expect(sound.samples.length % (2 * sound.channels)).toBe(0);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test.each([
  ["not 16-bit", riff(formatChunk({ bits: 24 }), data)],
  ["not 16-bit", riff(formatChunk({ bits: 8 }), data)],
  ["not PCM", riff(formatChunk({ tag: 3, bits: 32 }), data)],
  ["not PCM", riff(formatChunk({ tag: 2, bits: 4 }), data)],
  ["not PCM", riff(formatChunk({ tag: 0xfffe, extra: extension("03") }), data)],
  ["not PCM", riff(formatChunk({ tag: 0xfffe }), data)],
  ["not mono or stereo", riff(formatChunk({ channels: 6 }), data)],
  ["sample rate not 8000 to 48000 Hz", riff(formatChunk({ rate: 7999 }), data)],
  ["sample rate not 8000 to 48000 Hz", riff(formatChunk({ rate: 48_001 }), data)],
  ["no samples", riff(formatChunk(), chunk("data", Buffer.alloc(1)))],
  ["truncated", riff(formatChunk(), data).subarray(0, -1)],
  ["truncated", riff(chunk("fmt ", Buffer.alloc(8)), data)],
  ["not a WAV file", Buffer.from("ID3 an MP3 with another name")],
  ["not a WAV file", Buffer.alloc(0)],
  ["too large", riff(formatChunk(), chunk("data", Buffer.alloc((2 << 20) - 42)))],
])("%s is given as the reason", (reason, file) => {
  expect(readWav(file)).toBe(reason);
});

test.each([0xffff_ffff, 0x7fff_f000])("a file written to a pipe, with a size of %d, is read to its end", (size) => {
  const file = riff(formatChunk(), data);
  file.writeUInt32LE(size, 4);
  file.writeUInt32LE(size, 40);
  expect(readWav(file)).toMatchObject({ samples });
});
