// `vitest run packages/erg/src/formats.test.ts --update` rewrites the JSON Schemas.
import { readXom, writeXom } from "@melange/sieve";
import { toJsonSchema } from "@valibot/to-json-schema";
import { Ajv } from "ajv";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildLevel } from "./files/build.ts";
import { unpackLevel } from "./files/unpack.ts";
import * as erg from "./model/index.ts";
import { addKnot, folderOf, patchFor, sampleBase, unpackFiles } from "./scratch.test-support.ts";
import { sampleLevel } from "./testing.ts";

const base = sampleBase();
const folder = folderOf(base);
const [landId, land] = [...base.voxels][0];
const apply = (rest) => erg.applyPatch(base, erg.checkPatch(patchFor(base, rest)));
const jsonSchema = (schema) => toJsonSchema(schema, { typeMode: "input" });
const ajv = new Ajv({ strict: false });
const fits = Object.fromEntries(
  Object.entries({ scene: erg.sceneSchemas, patch: erg.patchSchemas }).flatMap(([name, schemas]) =>
    [1, 2].map((version) => [`erg-${name}/${version}`, ajv.compile(jsonSchema(schemas[version]))]),
  ),
);

test.each([1, 2])("the JSON Schemas of version %d are current", async (version) => {
  for (const [name, schemas] of Object.entries({ scene: erg.sceneSchemas, patch: erg.patchSchemas })) {
    const text = `${JSON.stringify({ title: `erg-${name}/${version}`, ...jsonSchema(schemas[version]) }, null, 2)}\n`;
    await expect(text).toMatchFileSnapshot(`../../../docs/erg-${name}-${version}.schema.json`);
  }
});

test.each([true, false])("an empty patch builds the base's bytes (surround: %s)", (has) => {
  const level = sampleBase({ ...sampleLevel(40), ...(!has && { surround: undefined }) });
  const { files } = buildLevel(level, erg.applyPatch(level, erg.checkPatch(patchFor(level))));
  const { xan, xom, hmp } = level.bytes;
  const hexes = (list) => list.flatMap((bytes) => (bytes ? Buffer.from(bytes).toString("hex") : []));
  expect([...files.keys()]).toEqual(["Maps/my_map.xan", "my_map.XOM", ...(has ? ["Maps/my_map.hmp"] : [])]);
  expect(hexes([...files.values()])).toEqual(hexes([xan, xom, hmp]));
  expect(level.scene.details[0].name).toBe("VISIBLE_Caf?0");
});

const float = (most) => fc.double({ min: -most, max: most, noNaN: true });
const vector = fc.tuple(float(900), float(900), float(900));
const label = fc.stringMatching(/^x[ -~]{0,20}$/);
const stroke = fc.tuple(
  fc.nat(),
  fc.nat(),
  fc.nat(30),
  fc.nat(63),
  fc.constantFrom(erg.carved, erg.painted, (_, material) => erg.filled(material)),
);
const edits = fc.record({
  changes: fc.array(
    fc.tuple(
      fc.nat(),
      fc.record({ name: label, resource: label, pos: vector, rot: vector, scale: vector }, { requiredKeys: [] }),
    ),
  ),
  removals: fc.array(fc.nat(), { maxLength: 12 }),
  additions: fc.array(fc.record({ name: label, pos: vector, scale: vector })),
  strokes: fc.array(stroke),
  mode: fc.constantFrom("copy", "none", "flat", "paint"),
  hills: fc.array(fc.tuple(fc.nat(9999), fc.nat(200), fc.double({ min: 0, max: 1, noNaN: true }))),
  theme: fc.constantFrom(...erg.themes),
  water: fc.option(fc.integer({ min: -1000, max: 1000 })),
  crates: fc.nat(3),
});

function edit({ changes, removals, additions, strokes, mode, hills, theme, water, crates }) {
  const level = apply({ hmp: { mode } });
  const { scene, voxels, surround } = level;
  for (const [at, values] of changes) Object.assign(scene.details[at % scene.details.length], values);
  for (const at of removals) scene.details.splice(at % Math.max(1, scene.details.length), 1);
  const knots = Array.from({ length: crates }, (_, n) => ({ name: `CRATE_${n}` }));
  for (const [n, values] of [...additions, ...knots].entries()) {
    scene.details.push({ ...base.scene.details.at(-1), id: 1000 + n, src: null, ...values });
  }
  scene.objects = knots.map(({ name }) => ({
    knot: name,
    type: "crate",
    crate: { kind: "health", amount: 9, hitpoints: 1, parachute: true },
  }));
  for (const [frame, start, count, material, brush] of strokes) {
    const words = [...voxels.values()][frame % voxels.size];
    for (let n = 0; n < count; n++)
      words[(start + n) % words.length] = brush(words[(start + n) % words.length], material);
  }
  for (const [start, count, height] of mode === "paint" ? hills : []) {
    surround.heights.fill(height, start, start + count);
    surround.blend.fill(count, start, start + count);
  }
  Object.assign(scene.databank, { theme, heightmapSecond: theme });
  scene.water.level = water;
  return level;
}

/** What a level holds, without the numbers that building changes. */
function contentOf({ scene, voxels, heightMaps, surround }) {
  const stored = (numbers) => Array.from(numbers ?? [], (value) => Math.fround(value) + 0).join();
  const frames = scene.frames.map(({ id, name, pos, size }) => ({
    ...{ name, pos, size, voxels: voxels.get(id)?.join(), lifts: heightMaps.get(id)?.join() },
    details: scene.details
      .filter(({ frame }) => frame === id)
      .map((detail) => [detail.name, detail.resource, ...["pos", "rot", "scale"].map((key) => stored(detail[key]))]),
  }));
  return { frames, databank: scene.databank, heights: stored(surround?.heights), blend: surround?.blend.join() };
}

test("diff then build gives the edited scene", async () => {
  const property = fc.property(edits, (choices) => {
    const edited = edit(choices);
    const text = erg.formatPatch(erg.diffLevels(base, edited));
    const applied = erg.applyPatch(base, erg.parsePatch(text));
    const { files, hasChunk } = buildLevel(base, applied);
    expect(contentOf(unpackFiles(files, "my_map"))).toEqual(contentOf(edited));
    expect(erg.formatPatch(erg.diffLevels(base, applied))).toBe(text);
    expect(hasChunk).toBe(choices.water !== null || choices.crates > 0);
    if (hasChunk)
      expect(erg.checkChunk("my_map", files.get("my_map.lub")).settings).toEqual(erg.chunkSettingsOf(edited.scene));
    const version = choices.mode === "paint" || choices.crates > 0 ? 2 : 1;
    expect(fits[`erg-patch/${version}`](JSON.parse(text))).toBe(true);
    expect(fits[`erg-scene/${version}`](JSON.parse(erg.formatScene(applied.scene)))).toBe(true);
  });
  await fc.assert(property, { seed: 11, numRuns: 60 });
  expect(contentOf(base)).toEqual(contentOf(sampleBase()));
});

const spawn = base.scene.details.at(-1).id;
const sculpt = (...runs) => ({ ops: [{ op: "voxels", frame: landId, runs }] });
const pad = (knot, group) => ({ knot, type: "telepad", group });

test.each([
  [
    { base: { ...patchFor(base).base, sha256: { ...base.scene.base.sha256, xan: "0".repeat(64) } } },
    "base: the .xan of Multi.Sample changed",
  ],
  [{ format: "erg-patch/3" }, 'format: must be "erg-patch/1" or "erg-patch/2"'],
  [{ format: "erg-patch/1", objects: [] }, "objects: is not a known key"],
  [{ title: undefined }, "title: is missing"],
  [{ water: { level: 1001 } }, "water.level: must be a number from -1000 to 1000"],
  [{ databank: { materialFile: "..\\a.txt" } }, "databank.materialFile: must be the relative path"],
  [sculpt([0, 1, 3], [land.length - 1, 2, 3]), `ops[0].runs[1]: ends at cell ${land.length + 1}`],
  [sculpt([0, 1, 1]), "ops[0].runs[0]: bits 0-1"],
  [sculpt([0, 1, 0x7703]), "ops[0].runs[0]: bits 8-23"],
  [sculpt([0, 1, 2 ** 24]), "ops[0].runs[0][2]: must be a whole number"],
  [{ ops: [{ op: "voxels", frame: folder, runs: [] }] }, "is not a frame with voxels"],
  [{ ops: [{ op: "set", src: spawn }] }, "ops[0]: sets nothing"],
  [{ ops: [{ op: "set", src: spawn, pos: [0, 2e6, 0] }] }, "ops[0].pos[1]: must be a number"],
  [{ ops: [{ op: "set", src: spawn, pos: [0, 0, 0, 0] }] }, "ops[0].pos[3]: must be a list of three numbers"],
  [
    {
      ops: [
        { op: "remove", src: spawn },
        { op: "remove", src: spawn },
      ],
    },
    "ops[1].src",
  ],
  [{ ops: [addKnot(landId, "mine")] }, "is not a folder"],
  [{ ops: [addKnot(folder, "Telepad")] }, "may be named telepad"],
  [{ ops: [{ op: "hmp", blend: [[0, 1, 1]] }] }, 'needs hmp.mode to be "paint"'],
  [{ hmp: { mode: "paint" }, ops: [{ op: "hmp", heights: [[9999, 2, 1]] }] }, "ops[0].heights[0]: ends at cell 10001"],
  [
    { ops: [{ op: "addFrame", tmp: -1, parent: 2, name: "a", pos: [0, 0, 0], size: [1, 1, 1] }] },
    "cannot build new terrain",
  ],
  [{ objects: [pad("TP_1_0", 1)] }, "must name exactly one added detail"],
  [{ ops: [addKnot(folder, "TP_1_0")], objects: [pad("TP_1_0", 2)] }, "objects[0].group"],
  [
    { objects: [{ knot: "CRATE_0", type: "crate", crate: { kind: "weapon", contents: 'a") os.exit("' } }] },
    "objects[0].crate.contents",
  ],
])("a patch is refused with the place: %#", (rest, reason) => {
  expect(() => apply(rest)).toThrow(reason);
});

test("a diff refuses what a patch cannot hold", () => {
  const [moved, rehung] = [apply({}), apply({})];
  moved.scene.frames[2].pos[0]++;
  rehung.scene.details[0].frame = folder;
  expect(() => erg.diffLevels(base, moved)).toThrow("frames[2]");
  expect(() => erg.diffLevels(base, rehung)).toThrow("cannot move to another frame");
});

test("a damaged landscape is named, and never crashes the reader", async () => {
  const unpack = (xan) => unpackLevel({ key: "k", stem: "Bad", title: "", source: "game" }, { ...base.bytes, xan });
  const looped = readXom(base.bytes.xan);
  looped.root.fields.Children[0].fields.Children.push(looped.root);
  expect(() => unpack(writeXom(looped))).toThrow("Maps/Bad.xan: object #1 is reached twice");
  expect(() => unpack(base.bytes.xom)).toThrow("it is not a landscape");
  const damage = fc.property(fc.nat(base.bytes.xan.length - 1), fc.nat(255), (at, byte) => {
    try {
      unpack(base.bytes.xan.with(at, byte));
    } catch (error) {
      expect(error).toBeInstanceOf(erg.LevelError);
    }
  });
  await fc.assert(damage, { seed: 3, numRuns: 300 });
});

test("frames multiply from the root down, and grids are centred", () => {
  const frame = (id, parent, pos, rot, scale) => ({ id, parent, pos, rot, scale });
  const frames = [
    frame(1, null, [9, 9, 9], [1, 1, 1], [0, 0, 0]),
    frame(2, 1, [10, 0, 0], [Math.PI / 2, Math.PI / 2, 0], [2, 2, 2]),
    frame(3, 2, [0, 1, 0], [0, 0, 0], [1, 1, 1]),
  ];
  const matrix = erg.frameMatrices({ frames }).get(3);
  const rounded = (point) => point.map((value) => Math.round(value * 1e6) / 1e6 + 0);
  expect(rounded(erg.toMap(matrix, [1, 0, 0]))).toEqual([12, 0, -2]);
  expect(rounded(erg.toFrame(matrix, [12, 0, -2]))).toEqual([1, 0, 0]);
  expect([erg.voxelIndex([3, 4, 5], 2, 1, 3), erg.voxelAt([3, 4, 5], 45)]).toEqual([45, [2, 1, 3]]);
  expect(erg.gridPoint([1, 2, 1], Float32Array.of(0, 1, 2, 3), [0.5, 0, 1])).toEqual([0, 1.5, 0.5]);
});

test.each([
  ["CRATE_3", "CheesyGrinWorm", "object"],
  ["CRATE_03", "CheesyGrinWorm", "spawn"],
  ["worm1", "", "spawn"],
  ["a", "Oil Drum", "object"],
  ["PntLght2", "x", "light"],
  ["VISIBLE_a", "Unit", "marker"],
  ["Prop1", "CAMELOT18", "scenery"],
  ["a", "b", "other"],
])("%s, a %s, has the role %s", (name, resource, role) => {
  expect(erg.roleOf(name, resource)).toBe(role);
});
