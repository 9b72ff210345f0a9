import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Unusable } from "../mod-file.ts";
import { readMp3 } from "./mp3.ts";

const seeded = { seed: 7, numRuns: 150 };
const text = (value: string) => Buffer.from(value, "latin1");

/** The second and third bytes of a header, with the length that the standard gives such a frame. */
const kinds = [
  { rate: 44100, samples: 1152, side: [32, 17], forms: { fb90: 417, fb92: 418, fb10: 104, fbe0: 1044, fa50: 208 } },
  { rate: 48000, samples: 1152, side: [32, 17], forms: { fb94: 384, fb14: 96 } },
  { rate: 32000, samples: 1152, side: [32, 17], forms: { fbe8: 1440, fb1a: 145 } },
  { rate: 22050, samples: 576, side: [17, 9], forms: { f380: 208, f342: 105 } },
  { rate: 16000, samples: 576, side: [17, 9], forms: { f348: 144 } },
  { rate: 48000, samples: 1152, forms: { fda4: 576, fde4: 1152 } },
  { rate: 24000, samples: 1152, forms: { f584: 384 } },
];

function frame(form: string, length: number, { mono = false, fill = Buffer.of(1) as Uint8Array } = {}) {
  const bytes = Buffer.alloc(length, fill);
  bytes.write(`ff${form}${mono ? "c0" : "40"}`, "hex");
  return bytes;
}

const frames = (count: number, form = "fb90", length = 417, mono = false) =>
  Buffer.concat(Array(count).fill(frame(form, length, { mono })));

/** Bytes of a picture that happen to read as frames, and of another rate. */
const picture = frames(6, "fb14", 96);

function id3v2(version: number, footer = false) {
  const header = Buffer.of(
    ...text("ID3"),
    version,
    0,
    footer ? 0x10 : 0,
    0,
    0,
    picture.length >> 7,
    picture.length & 127,
  );
  return Buffer.concat([header, picture, Buffer.alloc(footer ? 10 : 0, "3DI")]);
}

function ape() {
  const [header, footer] = [0xa000_0000, 0x8000_0000].map((flags) => {
    const block = Buffer.concat([text("APETAGEX")], 32);
    block.writeUInt32LE(picture.length + 32, 12);
    block.writeUInt32LE(flags, 20);
    return block;
  });
  return Buffer.concat([header, picture, footer]);
}

const id3v1 = Buffer.concat([text("TAG\xff\xfb\x10\x40")], 128);

const tracks = fc
  .record({
    kind: fc.constantFrom(...kinds),
    mono: fc.boolean(),
    picks: fc.array(fc.nat(), { minLength: 50, maxLength: 70 }),
    fill: fc.uint8Array({ minLength: 1, maxLength: 40 }),
  })
  .map(({ kind, mono, picks, fill }) => {
    const forms = Object.entries(kind.forms);
    return { kind, mono, parts: picks.map((pick) => frame(...forms[pick % forms.length], { mono, fill })) };
  });

test("whatever is wrapped round the frames, exactly the frames come out", async () => {
  const wrapping = fc.record({
    before: fc.array(
      fc.constantFrom(id3v2(2), id3v2(3), id3v2(4, true), Buffer.alloc(700), text("\xff\xfb\x94\x00 x")),
    ),
    summary: fc.constantFrom("", "Xing", "Info", "VBRI"),
    between: fc.constantFrom(Buffer.alloc(0), id3v2(3), Buffer.alloc(33)),
    cutFrame: fc.integer({ min: 0, max: 95 }),
    after: fc.subarray([ape(), id3v1]),
  });
  await fc.assert(
    fc.property(tracks, wrapping, ({ kind, mono, parts }, { before, summary, between, cutFrame, after }) => {
      const lead = summary && kind.side ? [Buffer.from(parts[0]).fill(0, 4)] : [];
      lead[0]?.write(summary, summary === "VBRI" ? 36 : 4 + kind.side[Number(mono)]);
      const body = [...parts.slice(0, 20), between, ...parts.slice(20), parts[0].subarray(0, cutFrame)];
      const { frames, ...sound } = readMp3(Buffer.concat([...before, ...lead, ...body, ...after]));
      expect(sound).toEqual({ rate: kind.rate, channels: mono ? 1 : 2, samples: parts.length * kind.samples });
      expect(frames.equals(Buffer.concat(parts))).toBe(true);
    }),
    seeded,
  );
});

test("a damaged file is refused with a reason, or gives frames that read the same again", async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.uint8Array({ maxLength: 300 })), { maxLength: 6 });
  let accepted = 0;
  await fc.assert(
    fc.property(tracks, damage, fc.nat(3000), ({ parts }, blots, cut) => {
      const file = Buffer.concat([id3v2(3), ...parts, ...parts, ape()]);
      for (const [at, blot] of blots) Buffer.from(blot).copy(file, at % file.length);
      let sound: ReturnType<typeof readMp3>;
      try {
        sound = readMp3(file.subarray(0, file.length - cut));
      } catch (error) {
        return void expect(error).toBeInstanceOf(Unusable);
      }
      accepted++;
      expect(readMp3(sound.frames).samples).toBe(sound.samples);
    }),
    seeded,
  );
  expect(accepted).toBeGreaterThan(100);
});

test("random bytes are never sound", async () => {
  const likely = fc.array(fc.oneof(fc.constantFrom(0xff, 0xfb, 0x49), fc.nat(255)), { maxLength: 3000, size: "max" });
  await fc.assert(
    fc.property(likely, (bytes) => void expect(() => readMp3(Buffer.from(bytes))).toThrow(Unusable)),
    { ...seeded, numRuns: 40 },
  );
});

test.each([
  ["nothing", Buffer.alloc(0), "it is empty"],
  ["too few frames", frames(49), "only 49 frames"],
  ["an M4A file", text("\0\0\0 ftypM4A \0\0\0\0"), "an MP4 or M4A file"],
  ["MPEG-2.5", frames(60, "e340", 208), "16000 Hz or more"],
  [
    "two rates",
    Buffer.concat([frames(60), frames(60, "fb94", 384)]),
    "from 44100 Hz stereo to 48000 Hz stereo at byte",
  ],
  ["stereo, then mono", Buffer.concat([frames(60), frames(60, "fb90", 417, true)]), "to 44100 Hz mono at byte 25020"],
])("%s is refused with its cause", (_, file, why) => {
  expect(() => readMp3(file)).toThrow(why);
});

test("a tag that claims more than the file holds hides no sound", () => {
  expect(readMp3(Buffer.concat([text("ID3\x03\0\0\x7f\x7f\x7f\x7f"), frames(50)])).samples).toBe(50 * 1152);
});
