import { crc32, deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { png, setUp } from "./drawing.test-support.ts";
import { layOutMips, withMips } from "./mips.ts";
import { BadImage, checkPng, decodePng } from "./png.ts";
import type { Textures } from "./textures.ts";

function chunk(type: string, data: Uint8Array = Buffer.alloc(0)) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** `format` is the depth, the colour type and whether it is interlaced. */
function header(width: number, height: number, [depth, type, interlaced] = [8, 6, 0]) {
  const bytes = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth!, type!, 0, 0, interlaced!]);
  bytes.writeUInt32BE(width);
  bytes.writeUInt32BE(height, 4);
  return chunk("IHDR", bytes);
}

const data = (rows: number[] | Buffer) => chunk("IDAT", deflateSync(Buffer.from(rows)));
const file = (...chunks: Buffer[]) => Buffer.concat([png(1, 1).subarray(0, 8), ...chunks, chunk("IEND")]);
const loading = (path: string) => `print(wum.draw.texture(${JSON.stringify(path)}))`;

function firstTexel(textures: Textures, id: number) {
  const texels = textures.take(textures.all.get(id)!);
  const texel = new Uint8Array(4);
  texels?.read(texel, 0);
  texels?.[Symbol.dispose]();
  return texels && [...texel];
}

test("an id is an integer in Lua, and is freed with its version", () => {
  const { host, textures } = setUp();
  const files = { "main.lua": 'print(math.type(wum.draw.texture("fx\\\\é a.png")))', "fx/é a.png": png(3, 5) };
  host.load("demo", files);
  host.load("demo", files);
  expect([host.printed("demo"), [...textures.all.keys()]]).toEqual([["integer", "integer"], [2]]);
  host.sandbox.unload("demo");
  expect(textures.all.size).toBe(0);
});

test.each([
  ["grey", file(header(1, 1, [8, 0, 0]), data([0, 7])), [7, 7, 7, 255]],
  ["16 bits", file(header(1, 1, [16, 2, 0]), data([0, 255, 255, 0, 0, 128, 128])), [255, 0, 128, 255]],
  [
    "a palette",
    file(header(1, 1, [1, 3, 0]), chunk("PLTE", Buffer.of(1, 2, 3)), chunk("tRNS", Buffer.of(9)), data([0, 0])),
    [1, 2, 3, 9],
  ],
  ["interlacing", file(header(1, 1, [8, 6, 1]), data([0, 1, 2, 3, 4])), [1, 2, 3, 4]],
  ["bytes after its end", Buffer.concat([png(1, 1, [5, 6, 7, 8]), Buffer.from("\r\n")]), [5, 6, 7, 8]],
])("a PNG with %s is read", (_what, image, texel) => {
  const { host, textures } = setUp();
  host.load("demo", { "main.lua": loading("a.png"), "a.png": image });
  expect(firstTexel(textures, 1)).toEqual(texel);
});

test.each([
  ["none.png", png(1, 1), "none.png does not exist"],
  ["../a.png", png(1, 1), "outside the mod's folder"],
  ["a.png", Buffer.from("\xff\xd8\xff\xe0 JFIF", "latin1"), "a.png is not a PNG"],
  ["a.png", Buffer.alloc(0), "a.png is not a PNG"],
  ["a.png", png(9, 9).subarray(0, 50), "a.png is damaged or cut short"],
  ["a.png", file(header(9, 9), chunk("IDAT", Buffer.from("not deflated"))), "damaged"],
  ["a.png", file(header(2, 2), data([0, 1, 2, 3, 4])), "damaged"],
  ["a.png", file(header(1, 1, [8, 6, 1]), data(Buffer.alloc(1 << 24))), "damaged"],
  ["a.png", file(header(1, 1), header(60_000, 60_000), data([0, 1, 2, 3, 4])), "damaged"],
  ["a.png", file(header(60_000, 2), data([0])), "is 60000x2, and a texture's sides can be at most 4096"],
])("%s, case %#, is refused alone: nil and why in Lua, an error in TypeScript", (path, image, reason) => {
  const { host, textures } = setUp();
  const art = { "a.png": image, "good.png": png(1, 1) };
  host.load("lua", { "main.lua": loading(path) + loading("good.png"), ...art });
  host.load("ts", { "main.ts": `try { wum.draw.texture("${path}") } catch (error) { console.log(error) }`, ...art });
  expect(host.printed("lua")).toEqual([expect.stringMatching(/^nil\t/), expect.stringMatching(/^\d+$/)]);
  expect([host.printed("lua")[0], host.printed("ts")[0]]).toEqual(Array(2).fill(expect.stringContaining(reason)));
  expect([textures.all.size, host.problems()]).toEqual([1, []]);
});

test("a mod holds 256", () => {
  const { host } = setUp();
  host.load("demo", {
    "main.lua": `for i = 1, 255 do wum.draw.texture("a.png") end ${loading("a.png").repeat(2)}`,
    "a.png": png(1, 1),
  });
  expect(host.printed("demo")).toEqual(["256", "nil\ta mod can hold 256 textures at a time"]);
});

test("memory is limited for each mod and for all, and a reload is not counted twice", () => {
  const { host } = setUp();
  const files = { "main.lua": loading("a.png").repeat(2), "a.png": file(header(4096, 4096), data([0])) };
  for (const id of ["one", "one", "two"]) host.load(id, files);
  const ofMod = expect.stringContaining("the 96 MB that a mod's textures may take");
  expect(host.printed("one")).toEqual(["1", ofMod, "2", ofMod]);
  expect(host.printed("two")[0]).toContain("the 160 MB that all mods' textures may take");
});

test("what a frame cannot decode goes to the worker, where a broken one fails alone", async () => {
  const { host, textures, jobsRun, warnings } = setUp();
  host.load("demo", {
    "main.lua": ["a.png", "a.png", "broken.png"].map(loading).join(""),
    "a.png": png(400, 400, [1, 2, 3, 4]),
    "broken.png": file(header(999, 999), data([0])),
  });
  expect([jobsRun.length, firstTexel(textures, 1), firstTexel(textures, 2)]).toEqual([2, [1, 2, 3, 4], undefined]);
  await expect
    .poll(warnings)
    .toEqual([expect.stringMatching(/^demo: the texture broken.png is left out: it is damaged/)]);
  expect([firstTexel(textures, 2), firstTexel(textures, 3)]).toEqual([[1, 2, 3, 4], undefined]);
});

test("a new context has the file decoded again, and hears if it is gone", () => {
  const { host, textures, warnings } = setUp();
  host.load("demo", { "main.lua": loading("a.png"), "a.png": png(1, 1, [1, 2, 3, 4]) });
  expect([firstTexel(textures, 1), firstTexel(textures, 1)]).toEqual(Array(2).fill([1, 2, 3, 4]));
  host.write("demo", { "a.png": png(2, 2) });
  expect([firstTexel(textures, 1), warnings()]).toEqual([undefined, [expect.stringContaining("has changed its size")]]);
});

test("a changed byte gives an image or a reason, never another error", () => {
  const rows = deflateSync(Buffer.from(Array.from({ length: 4 * 17 }, (_, at) => (at % 17 ? at : 0))));
  const parts = [header(4, 4).subarray(8, -4), rows];
  fc.assert(
    fc.property(fc.nat(1), fc.nat(), fc.nat(255), (part, at, byte) => {
      const [head, body] = parts.map((bytes, index) =>
        index === part ? Uint8Array.from(bytes).with(at % bytes.length, byte) : bytes,
      );
      try {
        const checked = checkPng(file(chunk("IHDR", head), chunk("IDAT", body)));
        expect(decodePng(checked)).toHaveLength(4 * checked.width * checked.height);
      } catch (error) {
        expect(error).toBeInstanceOf(BadImage);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("mips are weighted by alpha, unless the image is premultiplied", () => {
  const smallest = (pixels: number[]) => [...withMips(Uint8Array.from(pixels), { width: 2, height: 1 }).subarray(-4)];
  expect(smallest([200, 0, 0, 255, 0, 255, 0, 0])).toEqual([200, 0, 0, 128]);
  expect(smallest([200, 0, 0, 255, 0, 0, 0, 0])).toEqual([100, 0, 0, 128]);
});

test("any size has a full chain, in which every texel counts", () => {
  const side = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const { levels, bytes } = layOutMips({ width, height });
      expect(levels).toHaveLength(Math.floor(Math.log2(Math.max(width, height))) + 1);
      expect(levels.at(-1)).toEqual({ width: 1, height: 1, offset: bytes - 4 });
      // Only the last texel shows, and the rest are clear green.
      const pixels = Buffer.alloc(4 * width * height, Uint8Array.of(0, 255, 0, 0));
      pixels.set([255, 0, 0, 255], pixels.length - 4);
      const end = levels[2]?.offset ?? bytes;
      expect([...withMips(pixels, { width, height }).subarray(end - 4, end - 1)]).toEqual([255, 0, 0]);
    }),
    { seed: 1 },
  );
});
