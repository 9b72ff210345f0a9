import { join } from "node:path";
import { memoryLog } from "@melange/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { languages, png, setUp } from "../../draw/portable/drawing.test-support.ts";
import { layOutTexels } from "../../draw/portable/texture-style.ts";
import { Library } from "./library.ts";
import { shadersNamespace } from "./namespace.ts";
import { describeProblem, Problems } from "./problems.ts";
import { Replacements } from "./replacements.ts";
import { digestOf, imageFormats } from "./tag-digest.ts";
import { TagTables } from "./tag-tables.ts";

describe.each(languages)("$file", ({ file, record, nil, local, fn }) => {
  function run(code: string, files = {}) {
    const rig = setUp();
    const library = new Library({
      folders: () => ["demo", "other"].map((id) => ({ id, dir: join(rig.host.folder, id), folder: "shaders" })),
      game: { read: () => ({ text: "", places: [] }) as never },
      replacements: new Replacements([], () => {}),
      log: memoryLog().category("shaders"),
    });
    onTestFinished(() => library[Symbol.dispose]());
    rig.host.sandbox.addNamespace(shadersNamespace(library, rig.textures));
    rig.host.write("other", { "shaders/Water.Main.glsl": "" });
    const shaders = { "shaders/Land.Lit.glsl": "", "shaders/Land.LitCol.glsl": "" };
    rig.host.load("demo", { [file]: code, "a.png": png(2, 4), "b.png": png(1, 1), ...shaders, ...files });
    const chosen = (entry: string) => library.samplers.find("demo", { file: "land.cg", entry }, "detail")?.path;
    return { ...rig, chosen };
  }
  const load = (name: string, options: object) => `wum.draw.texture("${name}", ${record(options)})`;
  const set = (entry: string, texture: string) => `wum.shaders.setTexture("Land", "${entry}", "detail", ${texture});`;

  test("each layer has its own mips, in which alpha weights nothing", () => {
    const [clearRed, blue, green] = [
      [255, 0, 0, 0],
      [0, 0, 255, 255],
      [0, 255, 0, 255],
    ];
    const strip = png(2, 4, [clearRed, blue, clearRed, blue, green, green, green, green].flat());
    const { textures } = run(load("strip.png", { layers: 2 }), { "strip.png": strip });
    const texture = textures.all.get(1)!;
    const texels = textures.take(texture)!;
    const smallest = layOutTexels(texture).planes.flatMap(({ level, offset }) => {
      const texel = new Uint8Array(4);
      texels.read(texel, offset);
      return level === 1 ? [[...texel]] : [];
    });
    expect(smallest).toEqual([[128, 0, 128, 128], green]);
  });

  test("a nearest texture has one level, and only a layer must fit the limit on sides", () => {
    const code = `${load("a.png", { filter: '"nearest"' })}; ${load("tall.png", { layers: 64 })}`;
    const { textures, host } = run(code, { "tall.png": png(1, 8192) });
    expect(host.problems()).toEqual([]);
    expect([...textures.all.values()].map(({ bytes }) => bytes)).toEqual([32, 64 * 4 * 255]);
  });

  test("the latest matching call wins, nil takes one back, and all go with the script", () => {
    const both = `${local} a = wum.draw.texture("a.png"); ${local} b = wum.draw.texture("b.png");`;
    const { chosen } = run(`${both} ${set("lit*", "a")} ${set("LitCol", "b")}`);
    expect([chosen("Lit"), chosen("LitCol")]).toEqual(["a.png", "b.png"]);
    const later = run(`${both} ${set("lit*", "a")} ${set("LitCol", "b")} ${set("litcol", nil)}`);
    expect(later.chosen("LitCol")).toBe("a.png");
    later.host.sandbox.unload("demo");
    expect(later.chosen("LitCol")).toBeUndefined();
  });

  test.each([
    [load("a.png", { wrap: '"mirror"' }), /wrap: one of "clamp", "repeat"/],
    [load("a.png", { layers: 65 }), /layers: an integer from 1 to 64/],
    [load("a.png", { layer: 2 }), /"layer" is none of wrap, filter, layers/],
    [`wum.draw.hudImage(0, 0, 1, 1, ${load("a.png", { layers: 2 })})`, /a.png is a texture array/],
    [`wum.draw.on("world", ${fn(`wum.draw.sprite(${load("a.png", { layers: 2 })}, 0, 0, 0, 1)`)})`, /texture array/],
    [set("Lit", "7"), /7 is not a texture from this mod/],
    [set("Unlit", nil), /no GLSL replacement for Land:Unlit/],
    ['wum.shaders.setTexture("Water.cg", "*", "detail")', /no GLSL replacement for Water.cg/],
    ['wum.shaders.setTexture("Land.cg", "*", "mg_scene")', /starts with gl_ or mg_/],
  ])("%s is an error", (code, message) => {
    const { host, frame } = run(code);
    frame();
    expect(host.problems()).toEqual([expect.stringMatching(message)]);
  });

  test("a strip that does not divide is refused", () => {
    const code = load("a.png", { layers: 3 });
    const { host } = run(file === "main.lua" ? `assert(${code})` : code);
    expect(host.problems()).toEqual([expect.stringMatching(/a.png is 4 high, which does not divide into 3 layers/)]);
  });
});

test("a digest is the original Melange's, by its published example", () => {
  const rows = [8, 0].map((first) => Uint8Array.from({ length: 8 }, (_, index) => first + index));
  expect(digestOf({ width: 2, height: 2 }, imageFormats.get(1)!.upload, rows)).toBe("9a467ea8b3f1fb7e");
});

describe("tag tables", () => {
  const key = "00ff00ff00ff00ff";
  const table = (tags: unknown, more = {}) =>
    JSON.stringify({ version: 1, digest: "gl-level0-sha256-64", tags, ...more }, undefined, 1);

  function open(...texts: (string | Buffer)[]) {
    const { host } = setUp();
    const log = memoryLog().category("shaders");
    const problems = new Problems(log);
    const tables = new TagTables(problems, log, () => {});
    onTestFinished(() => tables[Symbol.dispose]());
    for (const [index, text] of texts.entries()) host.write(`mod${index}`, { "my tags/é.json": text });
    tables.use(
      texts.map((_, index) => ({ id: `mod${index}`, dir: join(host.folder, `mod${index}`), file: "my tags\\é.json" })),
    );
    return { tables, problems: () => problems.current.map(describeProblem) };
  }

  test("the first mod wins a digest, however its file was saved", () => {
    const saved = `\ufeff${table({ [key.toUpperCase()]: [1, 2] }).replaceAll("\n", "\r\n")}`;
    for (const first of [saved, Buffer.from(saved, "utf16le")]) {
      const { tables, problems } = open(first, table({ [key]: [3], "0000000000000001": [4] }));
      expect([tables.find(key), tables.find("0000000000000001"), problems()]).toEqual([[1, 2], [4], []]);
    }
  });

  test.each([
    [table({ [key]: [1] }).replace("1,", "1"), /\(3\): it is not JSON/],
    ["[]", /"version": 1/],
    [table({}, { digest: "md5" }), /"digest": "gl-level0-sha256-64"/],
    [table([]), /needs "tags"/],
    [table({ abc: [1] }), /"abc" is not a digest/],
    [table({ [key]: [] }), /1 to 8 numbers/],
    [table({ [key]: [1, "2"] }), /1 to 8 numbers/],
    [table({ [key]: [1e39] }), /1 to 8 numbers/],
    [table({ [key]: Array(9).fill(1) }), /1 to 8 numbers/],
    [table({ [key]: [1], [key.toUpperCase()]: [2] }), /has two tags/],
  ])("a bad table costs only itself: %#", (text, message) => {
    const { tables, problems } = open(text, table({ [key]: [5] }));
    expect([tables.find(key), problems()]).toEqual([[5], [expect.stringMatching(message)]]);
    tables.use([]);
    expect(problems()).toEqual([]);
  });
});
