// Mods that use every weapon key, and some that misuse them.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { addMesh, copyResource, newBank, newBundle, readXom, setField, writeXom } from "@melange/sieve";
import { PNG } from "pngjs";
import { weaponBank } from "../../tools/stand-in/weapon-bank.ts";

export const [green, blue] = [
  [0, 255, 0],
  [0, 0, 255],
];

/** Its top half has the colour, and the rest is clear. */
function png(side: number, colour: number[]) {
  const image = new PNG({ width: side, height: side });
  image.data.fill(Buffer.from([...colour, 255]), 0, 2 * side * side);
  return PNG.sync.write(image);
}

function tga([red, green, blue]: number[]) {
  const header = Buffer.from("000002000000000000000000080008001800", "hex");
  return Buffer.concat([header, Buffer.alloc(8 * 8 * 3, Buffer.from([blue, green, red]))]);
}

export function bank(name: string, fields = {}, base = "kWeaponGrenade") {
  const source = readXom(weaponBank());
  const file = newBank(source);
  const copy = copyResource(file, source, base, name);
  for (const [field, value] of Object.entries(fields)) setField(file, copy, field, value as never);
  return writeXom(file);
}

/** An octahedron, with empty nodes of these names. */
export function bundle(name: string, radius: number, nodes: string[] = []) {
  const matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const positions = Float32Array.of(1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1).map((x) => x * radius);
  const indices = Uint32Array.of(0, 2, 4, 4, 2, 1, 1, 2, 5, 5, 2, 0, 4, 3, 0, 1, 3, 4, 5, 3, 1, 0, 3, 5);
  const children = nodes.map((node) => ({ name: node, matrix, primitives: [], children: [] }));
  const body = { name: "body", matrix: matrix.with(13, 1), primitives: [{ name, positions, indices }], children };
  const file = newBundle();
  addMesh(file, name, [body], { section: 480, keepNodes: true });
  return writeXom(file);
}

const arsenalScript = `
local melon, seen = wum.sim.weapon("kWeaponMelon"), {}
melon:set("LandDamageRadius", melon:get("LandDamageRadius") + 1)
local function say(what, ...) wum.log.info("arsenal", what, unpack(arg)) end
local function try(weapon, field, value)
  local it = wum.sim.weapon(weapon)
  say("set", pcall(it.set, it, field, value))
end
try("kWeaponMelon", "scale", 2)
try("kWeaponMelon", "NumBomblets", -1)
try("kWeaponMelon", "AttachedMesh", "arsenal.Absent")
try("Worm.Data00", "Scale", 2)
wum.sim.weapon("kWeaponShotgun"):set("Accuracy", 0.5)
wum.sim.weapon("kWeaponGrenade"):set("PayloadGraphicsResourceID", "arsenal.Melon")
say("accuracy", wum.sim.weapon("kWeaponShotgun"):get("Accuracy"))
say("refused", wum.sim.weapons.explode(0, 0, 0))
for _, it in ipairs(wum.sim.weapons.list()) do say("clone", it.k, it.name, it.base, it.cell, it.live) end

for _, event in ipairs({ "fire", "tick", "impact", "explosion" }) do
  wum.sim.weapons.on(event, "kWeaponMelon", function(event, name, tick, first)
    seen[event] = (seen[event] or 0) + 1
    if event == "fire" then say("fire", wum.sim.weapons.active()) try(name, "Scale", 2) end
    if event == "impact" and seen.impact == 1 then say("impact", first) end
    if event == "explosion" then
      local added = 0
      while wum.sim.weapons.explode(added * 10, 0, 0) do added = added + 1 end
      say("explosion", seen.fire, seen.tick, seen.explosion, added)
    end
  end)
end`;

const vehicleNodes = ["rear_rotor", "top_rotor", "trail1", "trail2", "perspShape"];
const melon = { LifeTime: 1500, WormDamageMagnitude: 5, LandDamageRadius: 20 };

const mods = {
  arsenal: {
    entry: { sim: "sim/main.lua" },
    weapons: [
      {
        ...{ name: "kWeaponMelon", base: "kWeaponGrenade", cell: 40, bank: "melon.xom", panelIcon: "absent.png" },
        set: { WormDamageMagnitude: 7, PayloadGraphicsResourceID: "arsenal.Melon" },
      },
    ],
    weaponText: { kWeaponGrenade: { help: "Count to three." }, kUtilityJetpack: { name: "Rocket Pack" } },
    weaponIcons: { kWeaponAirstrike: { panelIcon: "strike.png", hudIcon: "arsenal.strike.tga" } },
    meshes: [{ file: "assets/100% melon.xom" }, { file: "assets/ship.xom" }, { file: "assets/theirs.xom" }],
    vehicleMeshes: { BomberHelicopter: "arsenal.Ship", SuperAirstrike: "arsenal.Melon" },
    files: {
      "sim/main.lua": arsenalScript,
      "assets/data/melon.xom": bank("kWeaponMelon", melon),
      "assets/strike.png": png(128, green),
      "assets/loose/arsenal.strike.tga": tga(blue),
      "assets/100% melon.xom": bundle("arsenal.Melon", 8),
      "assets/ship.xom": bundle("arsenal.Ship", 40, vehicleNodes),
      "assets/theirs.xom": bundle("Bazooka.Payload", 8),
    },
  },
  broken: {
    entry: { sim: "main.lua" },
    files: { "main.lua": 'wum.sim.weapon("kWeaponGrenade"):set("WormDamageMagnitude", 999) error("oops")' },
  },
  rival: { weapons: [{ name: "kWeaponRival", base: "kWeaponBazooka", cell: 40 }], files: {} },
  weapons: { files: { "assets/loose/Weapons.TXT": "mine" } },
};

/** Gives their folders. */
export function writeMods(folder: string): string[] {
  return Object.entries(mods).map(([id, { files, ...keys }]) => {
    const least = { spiceVersion: 1, id, name: id, version: "1.0.0", melange: { range: ">=0.9.0" }, kind: "content" };
    for (const [name, content] of Object.entries({ ...files, "spice.json": JSON.stringify({ ...least, ...keys }) })) {
      mkdirSync(dirname(join(folder, id, name)), { recursive: true });
      writeFileSync(join(folder, id, name), content);
    }
    return join(folder, id);
  });
}
