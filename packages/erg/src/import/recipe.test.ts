import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LevelError } from "../model/problem.ts";
import { matches } from "./names.ts";
import { planImport } from "./plan.ts";
import { parseRecipe } from "./recipe.ts";
import { sampleRecipe } from "./testing.ts";

const seeded = { seed: 11, numRuns: 400 };
const owner = { id: "demo", isLocal: true };
const sample = (maps = 3) => sampleRecipe(Uint8Array.of(1), maps, "http://127.0.0.1/maps.zip");
const parse = (json, by = owner) => parseRecipe(JSON.stringify(json), by);

/** `undefined` removes the key. */
function changed(path, value, json = sample()) {
  const keys = path.split(".");
  const parent = keys.slice(0, -1).reduce((object, key) => object[key], json);
  parent[keys.at(-1)] = value;
  return json;
}

const pathsIn = (value, prefix = "") =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => [prefix + key, ...pathsIn(inner, `${prefix}${key}.`)])
    : [];

const listed = (file, rest = {}) => ({
  ...{ key: `Multi.${file}`, file, type: 0, scripts: ["stdvs", "wormpot"], titleName: "", image: "" },
  ...rest,
});

const hash = "0".repeat(64);

test.each([
  ["format", 2, "format: 2 needs a newer Melange"],
  ["select.colour", 1, "select.colour: is not a known key"],
  ["content.credit", undefined, "content.credit: is missing"],
  ["content.termsUrl", "javascript:alert(1)", "content.termsUrl: must be an https:// address"],
  ["sources.0.urls.0", "https://mod.worms.pro.invalid/a.zip", "sources[0].urls[0]: must be an address on"],
  ["sources.0.urls.0", "https://mod.worms.pro@other.invalid/a.zip", "sources[0].urls[0]: must be an address on"],
  ["sources.0.urls.0", "file:///c:/a.zip", "sources[0].urls[0]: must be an address on"],
  ["sources.0.fileName", "../a.zip", "sources[0].fileName: must be a plain name"],
  ["sources.0.fileName", "nul.zip", "sources[0].fileName: has the name of a Windows device"],
  ["sources.0.size", 2 ** 30, "sources[0].size: must be a whole number"],
  ["reader.root", "Pack/../Data", "reader.root: must be a relative path"],
  ["reader.registry", "Tweak\\SCRIPTS.XOM", "reader.registry: must be a relative path with /"],
  ["reader.maps", ["Maps/*.lub"], "reader.maps[0]: must be"],
  ["reader.maps", ["Maps/*.hmp"], "reader.maps: must name the .xan files"],
  ["reader.previews", undefined, "transform.previews: needs reader.previews"],
  ["select.require", ["xan"], "select.require: must have both"],
  ["select.expect.maps", 4, "select.expect.maps: must be the sum"],
  ["select.vanilla", [{ file: "a", sha256: { "a.XOM": hash, "Maps/b.xan": hash } }], "select.vanilla[0].sha256: must"],
  ["categories.0.default", true, "categories[0]: must have exactly one of"],
  ["groups.1.id", "old", "groups[1].id: is used twice"],
  ["groups.1", { id: "x", label: "X", vanilla: true }, "groups: must have exactly one default"],
  ["output.packPrefix", "other", 'output.packPrefix: must be the plugin\'s id, "demo"'],
  ["output.packName", "Maps", "output.packName: must be"],
  ["output.newPackBefore", ["none"], "output.newPackBefore[0]: must be the id of a category"],
])("a recipe with %s set to %j is refused, with the place", (path, value, reason) => {
  expect(() => parse(changed(path, value))).toThrow(reason);
});

test("only a plugin that is not from the Store may download from this computer", () => {
  expect(() => parse(sample(), { id: "demo", isLocal: false })).toThrow("sources[0].urls[0]");
});

test("a BOM, CRLF, a hash in capitals and the early single levelType change nothing", () => {
  const other = changed("select.levelType", 0, changed("sources.0.sha256", sample().sources[0].sha256.toUpperCase()));
  const text = `\uFEFF${JSON.stringify(other, null, 2).replaceAll("\n", "\r\n")}`;
  expect(parseRecipe(text, owner)).toEqual(parse(sample()));
});

test("any value in any place is refused with a reason, or gives a recipe that reads back the same", async () => {
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, true, 1, "a", [], {}, ["a"]));
  let accepted = 0;
  const property = fc.property(fc.constantFrom(...pathsIn(sample())), values, (path, value) => {
    let recipe: unknown;
    try {
      recipe = parse(changed(path, value));
    } catch (error) {
      expect(error).toBeInstanceOf(LevelError);
      expect(error.message).toMatch(/^[a-z]\w*.*: [a-z0-9]/s);
      expect(error.message).not.toContain("Invalid");
      return;
    }
    accepted++;
    expect(parse(recipe)).toEqual(recipe);
  });
  await fc.assert(property, { ...seeded, numRuns: 1500 });
  expect(accepted).toBeGreaterThan(50);
});

test("text that is cut short is refused", async () => {
  const text = JSON.stringify(sample(), null, 2);
  const property = fc.property(fc.nat(text.length - 1), (length) => {
    expect(() => parseRecipe(text.slice(0, length), owner)).toThrow(LevelError);
  });
  await fc.assert(property, { ...seeded, numRuns: 100 });
});

test("a glob matches what the same regular expression does", async () => {
  const textOf = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const property = fc.property(textOf("a", "B", "/", "*", "*"), textOf("a", "A", "b", "/"), (glob, path) => {
    expect(matches(glob, path)).toBe(new RegExp(`^${glob.replaceAll("*", "[^/]*")}$`, "i").test(path));
  });
  await fc.assert(property, { ...seeded, numRuns: 3000 });
});

test("a plan has each map once, in packs that are not too full, whatever the registry's order", async () => {
  const levels = fc.uniqueArray(fc.tuple(fc.stringMatching(/^[a-z0-9]{1,40}$/), fc.boolean()), {
    ...{ selector: ([file]) => file, minLength: 1, maxLength: 30 },
  });
  const property = fc.property(levels, fc.integer({ min: 4, max: 32 }), (pairs, perPack) => {
    const registry = pairs.map(([file, isRace]) => listed(file, isRace ? { scripts: ["RR"] } : {}));
    const recipe = parse(changed("output.perPack", perPack, sample(pairs.length)));
    const plan = planImport(recipe, registry, () => true);
    expect(planImport(recipe, registry.toReversed(), () => true)).toEqual(plan);
    expect(plan.maps.map(({ file }) => file).sort()).toEqual(pairs.map(([file]) => file).sort());
    for (const { stem } of plan.maps) expect(stem).toMatch(/^demo_[1-9]_[a-z0-9]{1,24}$/);
    for (const pack of Map.groupBy(plan.maps, ({ pack }) => pack).values()) {
      expect(pack.length).toBeLessThanOrEqual(perPack);
      expect(new Set(pack.map(({ category }) => category.id)).size).toBe(1);
    }
  });
  await fc.assert(property, { ...seeded, numRuns: 100 });
});

test("a long or empty slug ends in the name's hash, and two maps may not share one", () => {
  const plan = (...files) =>
    planImport(
      parse(sample(files.length)),
      files.map((file) => listed(file)),
      () => true,
    );
  // The SHA-256 of the 26 letters starts with 71c480, and that of "-" with 3973e0.
  expect(plan("abcdefghijklmnopqrstuvwxyz", "-").maps.map(({ slug }) => slug)).toEqual([
    "3973e0",
    "abcdefghijklmnopqr71c480",
  ]);
  expect(() => plan("a_b", "a-b")).toThrow('"a-b" and "a_b" would both be named demo_1_ab');
});

const caravan = join(import.meta.dirname, "../../../../../shared/samples/import/caravan.json");

test.skipIf(!existsSync(caravan))("Caravan's published recipe plans a made-up registry of its size", () => {
  const recipe = parseRecipe(readFileSync(caravan, "utf8"), { id: "caravan", isLocal: false });
  const many = (count, name, rest) => Array.from({ length: count }, (_, index) => listed(name + index, rest));
  const registry = [
    ...many(100, "W3D_", { type: 16, scripts: ["DM", "stdvs", "Wormpot"] }),
    ...many(40, "re_", { type: 3, scripts: ["renewDM", "wormpot"] }),
    ...many(23, "Boss", { type: 7, scripts: ["stdvs", "MissionBoss2"] }),
    ...recipe.select.vanilla.map(({ file }) => listed(file.toUpperCase(), { type: 8, scripts: ["MyChallenge"] })),
    ...[listed("usermap", { type: 3 }), listed("absent", { type: 3 }), listed("story", { type: 4 })],
    ...[listed("copy", { type: 3, key: "Multi.copy.S" }), listed("RE_0", { type: 11 })],
  ];
  const { maps, skipped } = planImport(recipe, registry, (file) => file !== "absent");
  const tally = (keyOf) => Object.fromEntries([...Map.groupBy(maps, keyOf)].map(([key, all]) => [key, all.length]));
  expect(skipped).toBe(2);
  expect(Object.values(tally(({ pack }) => pack))).toEqual([32, 32, 32, 32, 12, 32, 2]);
  expect(tally(({ category }) => category.id)).toEqual({ play: 100, dm: 40, mode: 34 });
  expect(tally(({ group }) => group.id)).toEqual({ w3d: 100, renewation: 40, mmp: 23, vanilla: 11 });
  expect(tally(({ mode }) => mode)).toEqual({ "": 140, "Boss mission": 23, Challenge: 11 });
});
