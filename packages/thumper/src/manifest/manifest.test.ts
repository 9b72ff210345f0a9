// `vitest run packages/thumper -u` rewrites the JSON Schema.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { toJsonSchema } from "@valibot/to-json-schema";
import { Ajv } from "ajv";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { meets } from "../versions.ts";
import { parseManifest } from "./parse.ts";
import { manifestSchema } from "./schema.ts";

const root = join(import.meta.dirname, "../../../..");
const generated = toJsonSchema(manifestSchema, {
  typeMode: "input",
  ignoreActions: ["check", "max_bytes", "to_lower_case", "trim"],
});
const jsonSchema = { ...generated, title: "spice.json", description: "The manifest of a Melange mod." };

const least = { spiceVersion: 1, id: "demo", name: "Demo", version: "1.0.0", melange: { range: "" }, kind: "content" };
const full = {
  ...least,
  authors: ["Jo"],
  dependencies: ["toolkit >= 2.0.0 <3.0.0", "lib"],
  optional: ["extra^1.0.0"],
  conflicts: ["rival"],
  loadAfter: ["base"],
  permissions: { unsafe: true, filesystem: "own-folder" },
  entry: { client: "client/init.lua", sim: "sim/main.lua" },
  assets: { root: "data", effects: "fx/" },
  messages: ["Demo.Burst"],
  graphics: { anisotropy: 16, trilinearFilter: true, lodBias: -0.5, shadowMapSize: 2048 },
  settings: [{ key: "mode", type: "enum", options: ["a", "B"], default: "B", label: "Mode" }],
  weapons: [
    { name: "kWeaponMelon", base: "kWeaponGrenade", cell: 39, set: { Radius: 2, ArielFx: "x" }, text: { name: "M" } },
  ],
  weaponText: { kWeaponProd: { name: "Poke" } },
  weaponIcons: { kWeaponProd: { panelIcon: "icons/poke.png", hudIcon: "demo.poke.tga" } },
  meshes: [{ file: "data/demo.Ship.xom" }],
  vehicleMeshes: { SuperAirstrike: "demo.Ship" },
  levels: [{ slug: "arena", title: "Arena", survivor: true, sim: "sim/arena.lua" }],
  schemes: [{ file: "schemes/quick.json" }],
  factoryWeapons: [{ file: "weapons/red.json" }],
  music: [{ slot: "suddenDeath", file: "music/end.mp3", title: "End" }],
  importer: { recipe: "import.json" },
};

function read(json: object) {
  const parsed = parseManifest(json);
  if ("mistake" in parsed) throw new Error(parsed.mistake);
  return parsed.manifest;
}

test("every key reaches the features, with the defaults filled in", () => {
  const { dependencies, optional, conflicts, loadAfter, ...rest } = full;
  expect(read(full)).toMatchObject({
    ...rest,
    dependencies: [
      { id: "toolkit", range: ">= 2.0.0 <3.0.0" },
      { id: "lib", range: "" },
    ],
    optional: [{ id: "extra", range: "^1.0.0" }],
    assets: { root: "data", shaders: "shaders", effects: "fx" },
    levels: [{ slug: "arena", type: "multi", chunk: false }],
  });
  expect(read(least)).toMatchObject({ weapons: [], weaponText: {}, graphics: { anisotropy: 0 }, defaultEnabled: true });
});

test.each([
  [
    { kind: "client-only", messages: ["A.B"], entry: { sim: "s.lua" } },
    '"entry.sim" needs "kind": "content"; "messages"',
  ],
  [{ dependencies: ["a >>1"] }, '"dependencies.0" must be a mod\'s id, then perhaps a range'],
  [{ dependencies: "a" }, '"dependencies" must be a list'],
  [{ entry: [] }, '"entry" must be an object'],
  [{ name: "虫".repeat(27) }, "1 to 80 bytes"],
  [{ melange: { range: "soon" } }, '"melange.range" must be a range'],
  [{ settings: [full.settings[0], { key: " mode ", type: "bool" }] }, '"settings" has "mode" twice'],
  [{ settings: [{ key: "a", type: "enum" }] }, "must list the choices"],
  [{ weapons: [{ ...full.weapons[0], colour: 1 }] }, '"weapons.0.colour" is not a known key'],
  [{ weapons: full.weapons, weaponText: { kWeaponMelon: {} } }, "is for the game's own weapons"],
  [{ weapons: [{ ...full.weapons[0], name: "kWeaponSheep" }] }, "kWeaponSheep is one of the game's weapons"],
  [{ weapons: [{ ...full.weapons[0], set: { scale: 1 } }] }, "not a field that can be set; it is spelled Scale"],
  [{ weapons: [{ ...full.weapons[0], set: { CameraId: "a" } }] }, "not a field that can be set"],
  [{ weapons: [{ ...full.weapons[0], set: { Scale: "2" } }] }, '"weapons.0.set.Scale" must be a number from'],
  [{ weapons: [{ ...full.weapons[0], set: { RumbleLight: 256 } }] }, "a whole number from 0 to 255"],
  [{ weapons: [{ ...full.weapons[0], set: { NumBomblets: 1.5 } }] }, "a whole number"],
  [{ weapons: [{ ...full.weapons[0], set: { IsHoming: 1 } }] }, "true or false"],
  [{ weapons: [{ ...full.weapons[0], hudIcon: "bazooka.tga" }] }, 'starts with "demo."'],
  [{ weaponIcons: { kWeaponProd: { hudIcon: "demo.hud/a.tga" } } }, 'starts with "demo."'],
  [{ weaponText: { Prod: { name: "Poke" } } }, "no name like"],
  [{ weaponText: { kWeaponProd: {} } }, "changes nothing"],
  [{ meshes: [{ file: "assets2/a.xom" }] }, 'must be in "assets"'],
  [{ meshes: [{ file: "assets/a.xom" }], vehicleMeshes: { SuperAirstrike: "Ship" } }, 'must start with "demo."'],
  [{ levels: [{ slug: "a", title: "Café" }] }, "plain ASCII"],
  [{ music: [{ ...full.music[0], slot: "menu" }] }, '"music.0.slot" must be "suddenDeath"'],
  [{ schemes: [{ file: "../other/a.json" }] }, "inside the mod's folder"],
  [{ assets: { root: "C:\\Windows" } }, "inside the mod's folder"],
  [{ vehicleMeshes: full.vehicleMeshes }, 'needs "meshes"'],
  [{ generated: { by: "caravan", recipe: "r", format: 1 } }, '"caravan-1" to "caravan-9"'],
])("%j is refused", (more, mistake) => {
  expect(() => read({ ...least, ...more })).toThrow(mistake);
});

test("the letter case of keys and fixed words changes nothing", async () => {
  const ownKeys = ["Radius", "ArielFx", "kWeaponProd"];
  const words = ["content", "own-folder", "enum", "suddenDeath", "kWeaponGrenade"];
  await fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1 }), (coins) => {
      const mix = (text: string) =>
        text.replace(/./g, (c, at) => (coins[at % coins.length] ? c.toUpperCase() : c.toLowerCase()));
      const text = JSON.stringify(full).replace(/"([\w-]+)"(:?)/g, (all, word, colon) =>
        (colon ? !ownKeys.includes(word) : words.includes(word)) ? mix(all) : all,
      );
      expect(read(JSON.parse(text))).toEqual(read(full));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  ["1.2.3", ">= 1.0.0", true],
  ["0.3.0", "^0.2.3", false],
  ["1.3.0", "~1.2.3", false],
  ["1.0.0+build", "1.0.0", true],
  ["2.0.0-beta", "", true],
  ["2.0.0-beta", ">=1.0.0", false],
  ["2.0.0-beta", ">=1.0.0-alpha", true],
])("%s meets %j: %s", (version, range, met) => {
  expect(meets(version, range)).toBe(met);
});

test("the JSON Schema is up to date", async () => {
  await expect(`${JSON.stringify(jsonSchema, null, 2)}\n`).toMatchFileSnapshot(join(root, "docs/spice-1.schema.json"));
});

test("the JSON Schema and the loader take the samples and the documented example, and refuse mistakes", () => {
  const isValid = new Ajv().compile(jsonSchema);
  const folders = readdirSync(join(root, "mods"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const texts = folders.map(({ name }) => readFileSync(join(root, "mods", name, "spice.json"), "utf8"));
  texts.push(/```json\n(.*?)```/s.exec(readFileSync(join(root, "docs/spice.md"), "utf8"))![1]!);
  for (const json of [full, ...texts.map((text) => JSON.parse(text))]) {
    expect([isValid(json), read(json).id]).toEqual([true, json.id]);
  }
  const mistakes = [{ id: "a b" }, { version: "1" }, { kind: "x" }, { name: undefined }, { levels: [{ slug: "a" }] }];
  expect(mistakes.filter((more) => isValid({ ...least, ...more }))).toEqual([]);
});
