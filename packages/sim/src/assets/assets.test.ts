import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { addMesh, addObject, addResource, newBundle, newXom, writeXom } from "@melange/sieve";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { planWeapons } from "../weapons/plan.ts";
import { Stock } from "../weapons/stock.ts";
import { shrinkToIcon } from "./icon-job.ts";
import { BadAsset, checkTga, GameFiles } from "./mod-assets.ts";
import { inspectMeshBank, inspectWeaponBank } from "./xom-files.ts";

function modWith(files: Record<string, string | Uint8Array>, keys = {}) {
  const game = mkdtempSync(join(tmpdir(), "melange-assets-"));
  onTestFinished(() => rmSync(game, { recursive: true }));
  const dir = join(game, "Mods", "demo");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  const none = { weapons: [], weaponText: {}, weaponIcons: {}, meshes: [], vehicleMeshes: {} };
  const mod = { id: "demo", dir, manifest: { kind: "content", assets: { root: "assets" }, ...none, ...keys } } as any;
  return { mod, game, files: new GameFiles(game, ["Data\\Tweak\\Demo.XOM", "Data/Tweak/WEAPTWK.XOM"]) };
}

function bank(names: string[], type = "PayloadWeaponPropertiesContainer") {
  const file = newXom();
  file.root = addObject(file, "XDataBank");
  for (const name of names) addResource(file, "Container", name, addObject(file, type));
  return writeXom(file);
}

function bundle() {
  const file = newBundle();
  const primitive = { name: "p", positions: new Float32Array(9), indices: Uint32Array.of(0, 1, 2) };
  const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  addMesh(file, "demo.Hat", [{ name: "brim", matrix, primitives: [primitive], children: [] }], { keepNodes: true });
  return writeXom(file);
}

test("loose files are found in any letter case, and beside what Explorer leaves", () => {
  const { mod, files } = modWith({ "Assets/LOOSE/DEMO.hud.tga": "", "Assets/LOOSE/Thumbs.db": "" });
  expect(files.looseFolder(mod)).toBe("Mods/demo/Assets/LOOSE");
});

test.each([
  ["bazooka.tga", 'does not start with "demo."'],
  ["demo.more/a.tga", "is a folder"],
  ["DEMO.xom", "protected"],
])("the loose file %s refuses its folder", (name, why) => {
  const { mod, files } = modWith({ "assets/loose/demo.hud.tga": "", [`assets/loose/${name}`]: "" });
  expect(() => files.looseFolder(mod)).toThrow(why);
});

test("without the game's list of protected files, no file is accepted", () => {
  const { mod, game } = modWith({ "assets/loose/demo.hud.tga": "" });
  expect(() => new GameFiles(game, []).looseFolder(mod)).toThrow("was not found");
});

test.each([
  ["weaptwk.xom", bank(["kWeaponNew"]), "protected"],
  ["a.xom", bank(["kWeaponNew", "kWeaponBazooka"]), "it would replace kWeaponBazooka"],
  ["a.xom", bank(["kWeaponnew"]), "it is spelled kWeaponnew"],
  ["a.xom", bank(["kWeaponNew"], "GunWeaponPropertiesContainer"), "is a GunWeaponPropertiesContainer"],
  ["é.xom", bank(["kWeaponNew"]), "plain ASCII"],
])("a bad bank %s never reaches the game: %#", (name, bytes, why) => {
  const weapons = [{ name: "kWeaponNew", base: "kWeaponBazooka", bank: name, set: {} }];
  const { mod, files } = modWith({ [`assets/data/${name}`]: bytes }, { weapons });
  const [load, complain] = [vi.fn(), vi.fn()];
  const resources = {
    banks: { load },
    descriptor: (known) => Number(known === "kWeaponBazooka"),
    text: vi.fn(),
  } as any;
  expect(new Stock({ plan: planWeapons([mod]), resources, files, cacheFolder: "", complain }).hasClones).toBe(false);
  expect(complain.mock.calls).toEqual([[mod, expect.stringContaining(name), expect.stringContaining(why)]]);
  expect(load).not.toHaveBeenCalled();
});

test("a mesh bank can be moved to another section", () => {
  const moved = inspectMeshBank(inspectMeshBank(bundle(), "demo").movedTo(500), "demo");
  expect(moved).toMatchObject({ section: 500, meshes: [{ name: "demo.Hat", flags: 8 }] });
  expect(moved.meshes[0].nodes).toContain("brim");
  expect(() => inspectMeshBank(bank(["a"]), "demo")).toThrow("not a bundle");
});

test("a damaged file is accepted or refused with a reason", async () => {
  const tga = Buffer.concat([Buffer.from("000002000000000000000000020002001800", "hex"), Buffer.alloc(12)]);
  const readers = [
    [bank(["kWeaponNew"]), (bytes) => inspectWeaponBank(bytes, "kWeaponNew")],
    [bundle(), (bytes) => inspectMeshBank(bytes, "demo").movedTo(476)],
    [tga, checkTga],
  ] as const;
  const damage = fc.property(
    fc.constantFrom(...readers),
    fc.nat(),
    fc.nat(255),
    fc.boolean(),
    ([good, read], at, byte, cut) => {
      const bytes = Buffer.from(good);
      read(bytes);
      bytes[at % bytes.length] = byte;
      try {
        read(cut ? bytes.subarray(0, at % bytes.length) : bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(BadAsset);
      }
    },
  );
  await fc.assert(damage, { seed: 1, numRuns: 500 });
});

test("a large icon is averaged down, and what is clear does not tint it", () => {
  const pixels = Buffer.alloc(128 * 128 * 4, Buffer.from([255, 0, 0, 255, 0, 255, 0, 0]));
  expect([...shrinkToIcon({ width: 128, height: 128, pixels }).subarray(-4)]).toEqual([255, 0, 0, 128]);
  expect(() => shrinkToIcon({ width: 100, height: 100, pixels })).toThrow("multiple of 64");
});
