import { Hash64 } from "@melange/core/hash64";
import { memoryOfBuffer } from "@melange/native/layout";
import { parseManifest } from "@melange/thumper/mod-files";
import { expect, test, vi } from "vitest";
import { Clones } from "./clones.ts";
import { feedWeapons } from "./contributor.ts";
import { CloneEvents } from "./events.ts";
import { cloneLines, mayHearClones, planWeapons } from "./plan.ts";
import { paintIcon, sheetBytes } from "./sheet.ts";

function mod(id: string, keys = {}) {
  const least = { spiceVersion: 1, id, name: id, version: "1.0.0", melange: { range: "" }, kind: "content" };
  return { id, dir: id, manifest: (parseManifest({ ...least, ...keys }) as any).manifest };
}

const plan = planWeapons([
  mod("a", { weapons: [{ name: "kWeaponOne", base: "kWeaponGrenade", set: { Scale: 2, ArielFx: "a b" } }] }),
  mod("b", { weapons: [{ name: "kWeaponTwo", base: "kWeaponBazooka", cell: 29 }] }),
  mod("fan", { optional: ["b"] }),
  mod("stranger", { loadAfter: ["a"] }),
]);

test("a cell that is asked for is given first, and the settings count only with clones", () => {
  expect(cloneLines(plan.clones, 8)).toEqual([
    'clone 0 0x100 kWeaponOne kWeaponGrenade 39 - ArielFx="a b" Scale=2',
    "clone 1 0x101 kWeaponTwo kWeaponBazooka 29 - -",
    "extras=8",
  ]);
  expect(cloneLines([], 8)).toEqual([]);
});

test("only a mod with clones, or one that names such a mod, hears them", () => {
  expect(["a", "fan", "stranger", "console"].map((id) => mayHearClones(plan, id))).toEqual([true, true, false, false]);
});

test("any id from a peer becomes one that the game knows, even with no clone live", () => {
  const clones = new Clones(plan.clones, [], { banks: { keep: () => 4 } } as any);
  expect([7, 0x100, 0x101, 0x102, 0xffff_ffff].map((id) => clones.select(id))).toEqual([7, 2, 1, 1, 1]);
});

test("handlers run in load order, and only their own script ends them", () => {
  const [first, second] = [{ id: "first" }, { id: "second" }] as any[];
  const events = new CloneEvents({ tick: 9, scripts: [first, second] }, { extraPerExplosion: 8 });
  const heard: unknown[] = [];
  const handler = (script) => ({
    script,
    active: true,
    release: vi.fn(),
    call: (...args) => heard.push([script.id, ...args]),
  });
  events.on("impact", "*", handler(second));
  const handle = events.on("impact", "kWeaponOne", handler(first));
  events.on("impact", "kWeaponTwo", handler(first));
  events.emit("impact", "kWeaponOne", "Payload.X");
  expect(heard).toEqual(["first", "second"].map((id) => [id, "impact", "kWeaponOne", 9, "Payload.X"]));
  expect([second, first, first].map((script) => events.off(script, handle))).toEqual([false, true, false]);
});

test("extra explosions are limited in number and distance", () => {
  const events = new CloneEvents({ tick: 0, scripts: [] }, { extraPerExplosion: 2 });
  let reasons: unknown[] = [];
  const call = () => {
    reasons = [2000, -2001, Number.NaN, -5, 0].map((dx) => events.addExtra([dx, 0, 1]));
  };
  events.on("explosion", "*", { script: {} as any, active: true, release: vi.fn(), call });
  expect(events.explosion("kWeaponOne", [1, 2, 3])).toEqual([
    [2001, 2, 4],
    [-4, 2, 4],
  ]);
  expect(reasons).toEqual([undefined, "range", "range", undefined, "full"]);
  expect(events.addExtra([0, 0, 0])).toBe("not in explosion");
});

test("melange.weapons feeds the documented bytes", () => {
  const memory = memoryOfBuffer(0x1000, new ArrayBuffer(256));
  memory.setF32(0x1000, 1);
  memory.setU8(0x1004, 1);
  memory.setU32(0x1008, 0x1010);
  memory.setBytes(0x1010, Buffer.from("ab"));
  const changed = new Set(["f32", "bool", "str"].map((type, index) => ({ type, offset: 4 * index })));
  const clones = { live: [{ container: { address: 0x1000 }, changed }], held: plan.clones[1] };
  const fed = (match?) => {
    const hash = new Hash64();
    feedWeapons(hash, memory, plan.clones, match);
    return hash.hex;
  };
  const hashOf = (hex: string) => new Hash64().bytes(Buffer.from(hex.replaceAll(" ", ""), "hex")).hex;
  expect(fed({ clones, events: { fires: 3, explosions: 2, extras: 6 } })).toBe(
    hashOf("01 01000000 02000000 00 01000000 01 03000000 02000000 06000000 0000803f 01 02000000 6162"),
  );
  expect(fed()).toBe(hashOf(`00 ffffffff 02000000 00 01000000 00 ${"00".repeat(12)}`));
});

test("an icon is blended into its own slot of a sheet, whose bottom row comes first", () => {
  const sheet = new Uint8Array(sheetBytes).fill(100);
  const icon = new Uint8Array(64 * 64 * 4);
  icon.set([200, 0, 255, 128]);
  paintIcon(sheet, 9, icon);
  const topLeft = 3 * (256 * (64 * 1 + 63) + 64);
  expect([...sheet.subarray(topLeft, topLeft + 3)]).toEqual([150, 50, 178]);
  expect(sheet.filter((byte) => byte !== 100)).toHaveLength(3);
});
