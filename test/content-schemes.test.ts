// The banks of game styles and weapon presets, built from the stand-in's LOCAL.XOM.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSchemeBanks } from "@melange/content/jobs";
import { containerResource, readXom, refsOf } from "@melange/sieve";
import { expect, test } from "vitest";
import { localBank } from "../tools/stand-in/banks.ts";
import { scratchFolder } from "./support/game.ts";

const style = (name: string, rest = {}) => ({ key: `FETXT.Scheme.${name}`, title: name, ...rest });
const preset = (name: string, rest = {}) => ({ key: `FETXT.${name}`, title: name, base: "FETXT.WipeOut", ...rest });

const entriesOf = (bank, resource: string, field: string): any[] =>
  refsOf(containerResource(bank, resource).value, field).map(({ fields }) => fields);

async function build(styles: unknown[], presets: unknown[] = []) {
  const dir = scratchFolder({ "LOCAL.XOM": localBank() });
  const write = (kind: string) => (json: unknown, index: number) => {
    const file = `${kind}${index}.json`;
    writeFileSync(join(dir, file), typeof json === "string" ? json : JSON.stringify(json));
    return { mod: "mine", dir, file };
  };
  const order = { local: join(dir, "LOCAL.XOM"), folder: join(dir, "cache") };
  const built = await buildSchemeBanks.run(
    { ...order, styles: styles.map(write("style")), presets: presets.map(write("preset")) },
    new AbortController().signal,
  );
  const read = (name: string) => readXom(readFileSync(join(dir, "cache", name)));
  const bank = read("LockedSchemes.XOM");
  return {
    ...{ built, bank, order },
    styles: entriesOf(bank, "DATA.LockedSchemes", "Schemes"),
    presets: entriesOf(read("LockedWeapons.XOM"), "DATA.LockedWeapons", "Weapons"),
  };
}

const own = readXom(localBank());

test("a style is its base with the changes, after the game's own, which stay as they were", async () => {
  const { built, styles } = await build([
    style("Quick", {
      base: "FE.Scheme.Pro",
      lock: "Lock.Mine",
      fields: { TurnTime: 15000, MineFactoryOn: true, Permanent: false },
      weapons: { Bazooka: { Ammo: -1 }, "*": { Ammo: 2, Delay: 4 } },
    }),
    style("Plain"),
  ]);
  expect(built.styles).toMatchObject({ builtIn: 4, added: [{ key: "FETXT.Scheme.Quick", title: "Quick" }, {}] });
  expect(styles.slice(0, 4)).toEqual(entriesOf(own, "DATA.LockedSchemes", "Schemes"));
  expect(styles[4]).toMatchObject({
    ...{ Name: "FETXT.Scheme.Quick", Lock: "Lock.Mine", Permanent: true },
    ...{ WormHealth: 75, TurnTime: 15000, MineFactoryOn: true },
    Bazooka: { fields: { Ammo: -1, Crate: 1, Delay: 4 } },
    GoodPoisonMystery: { fields: { Ammo: 2, Crate: 1, Delay: 4 } },
  });
  expect(styles[5]).toEqual({ ...styles[0], Name: "FETXT.Scheme.Plain" });
});

test("a preset's weapon and cluster change apart", async () => {
  const weapon = { Push: 0.5, Type: 2, LaunchFX: "Puff", GraphicalResourceID: ["A", "B"] };
  const { presets } = await build([], [preset("Melon", { stock: false, weapon, cluster: { Poison: true } })]);
  expect(presets.slice(0, 7)).toEqual(entriesOf(own, "DATA.LockedWeapons", "Weapons"));
  expect(presets[7]).toMatchObject({
    StockWeapon: false,
    Weapon: { fields: { ...weapon, Name: "FETXT.Melon", Poison: false, WormDamageMagnitude: 70 } },
    Cluster: { fields: { Name: "FETXT.WipeOut", Poison: true, Push: 0 } },
  });
});

test("the bank has the wrapper, the root, only the classes in use, and sorted strings", async () => {
  const { bank } = await build([style("Quick")]);
  expect(bank.objects.slice(0, 2).map(({ type }) => type)).toEqual(["XContainerResourceDetails", "XDataBank"]);
  expect(bank.root).toBe(bank.objects[1]);
  expect(bank.objects[0].fields.Flags).toBe(80);
  expect(bank.types.map(({ name }) => name).sort()).toEqual([
    ...["SchemeColective", "SchemeData", "WeaponSettingsData"],
    ...["XContainer", "XContainerResourceDetails", "XDataBank", "XResourceDetails"],
  ]);
  expect(bank.strings.join()).toBe(
    ",DATA.LockedSchemes,FE.Scheme.Beginner,FE.Scheme.Pro,FE.Scheme.Standard,FETXT.Scheme.Darksider," +
      "FETXT.Scheme.Quick,Lock.AllwaysLocked",
  );
});

test("a BOM, CRLF and other letter cases change nothing", async () => {
  const clean = style("Quick", { base: "FE.Scheme.Pro", fields: { TurnTime: 1 }, weapons: { Sheep: { Ammo: 7 } } });
  const typed = `\ufeff{\r\n"KEY":"FETXT.Scheme.Quick","Title":"Quick","base":"fe.scheme.pro",\r\n
    "Fields":{"turntime":1},"weapons":{"SHEEP":{"ammo":7}}}`;
  expect((await build([typed])).styles).toEqual((await build([clean])).styles);
});

test.each([
  ['{"key": "FETXT.Scheme.Bad",}', "line 1, column 28 is not valid JSON (a comma before this })"],
  [[], "it must be an object"],
  [{ key: "FETXT.Scheme.Bad" }, '"title" is missing'],
  [style("Bad", { title: "Größe" }), '"title" must be 1 to 24 characters of plain ASCII'],
  [style("9"), '"key" must be "FETXT.Scheme."'],
  [style("Darksider"), "the game already has the key"],
  [style("First"), "mine/style0.json already has the key"],
  [style("Bad", { colour: 1 }), '"colour" is not a known key'],
  [style("Bad", { base: "Pro" }), "is Pro, which is not one of FE.Scheme.Standard, FE.Scheme.Beginner"],
  [style("Bad", { fields: { Name: "x" } }), '"fields.Name" is not a known key'],
  [style("Bad", { fields: { Wins: 2 ** 31 } }), '"fields.Wins" must be a whole number'],
  [style("Bad", { fields: { TelepadsOn: 1 } }), '"fields.TelepadsOn" must be true or false'],
  [style("Bad", { weapons: { Spoon: {} } }), '"weapons.Spoon" is not a known key'],
  [style("Bad", { weapons: { "*": { Ammo: 1.5 } } }), '"weapons.*.Ammo" must be a whole number'],
])("a bad style is skipped, and the rest load: %j", async (bad, why) => {
  const { built, styles } = await build([style("First"), bad, style("Last")]);
  expect(built.skipped).toEqual([{ mod: "mine", file: "style1.json", why: expect.stringContaining(why) }]);
  expect(styles.slice(4).map(({ Name }) => Name)).toEqual(["FETXT.Scheme.First", "FETXT.Scheme.Last"]);
});

test.each([
  [preset("Bad", { base: undefined }), '"base" is missing'],
  [preset("A".repeat(35)), '"key" must be a name of at most 40'],
  [preset("Scheme.First"), "mine/style0.json already has the key"],
  [preset("Bad", { weapon: { Name: "x" } }), '"weapon.Name" is not a known key'],
  [preset("Bad", { weapon: { Push: 1e39 } }), '"weapon.Push" must be a number that a 32-bit float can hold'],
  [preset("Bad", { cluster: { Type: 256 } }), '"cluster.Type" must be a whole number from 0 to 255'],
  [preset("Bad", { weapon: { GraphicalLocatorID: Array(33).fill("") } }), "a list of at most 32 texts"],
])("a bad preset is skipped, and the rest load: %j", async (bad, why) => {
  const { built, presets } = await build([style("First")], [bad, preset("Good")]);
  expect(built.skipped).toEqual([{ mod: "mine", file: "preset0.json", why: expect.stringContaining(why) }]);
  expect(presets.slice(7).map(({ Weapon }) => Weapon.fields.Name)).toEqual(["FETXT.Good"]);
});

test("a damaged or missing LOCAL.XOM is named, with the cure", async () => {
  const { order } = await build([]);
  const run = (local: string) => buildSchemeBanks.run({ ...order, local, styles: [] }, new AbortController().signal);
  writeFileSync(order.local, localBank().subarray(0, 500));
  await expect(run(order.local)).rejects.toThrow(/LOCAL.XOM is not as expected \(.+\)\. Verify the game's files/);
  await expect(run(`${order.local}2`)).rejects.toThrow("LOCAL.XOM cannot be read (ENOENT)");
});
