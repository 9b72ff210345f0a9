// The rules of the weapon keys that the form of one value does not settle.
import { misfit, payloadClass, spellingHint, weaponFields } from "@melange/sieve/weapon-fields";
import { safeSegments } from "../paths.ts";
import type { Manifest } from "./schema.ts";

const gameWeapons = `Bazooka Grenade Airstrike Dynamite HolyHandGrenade BananaBomb Landmine Shotgun BaseballBat Prod
  FirePunch HomingMissile Flood Sheep GasCanister OldWoman ConcreteDonkey SuperSheep Starburst AlienAbduction Fatkins
  Scouser NoMoreNails PoisonArrow SentryGun SniperRifle SuperAirstrike Bananette Undefined`;
const weaponKey = /^k(Weapon|Utility)[A-Z][A-Za-z\d]{2,40}$/;

function* checkHudIcon(key: string, file: string | undefined, id: string): Generator<string> {
  if (file === undefined || (file.toLowerCase().startsWith(`${id}.`) && !/[/\\]/.test(file))) return;
  yield `"${key}.hudIcon" must be the name of a file in the loose folder that starts with "${id}."`;
}

function* checkClones({ id, weapons }: Manifest): Generator<string> {
  for (const [index, { name, set, hudIcon }] of weapons.entries()) {
    const key = `weapons.${index}`;
    if (gameWeapons.split(/\s+/).some((known) => name === `kWeapon${known}`)) {
      yield `"${key}.name" must be new, and ${name} is one of the game's weapons`;
    }
    const fields = weaponFields(payloadClass);
    for (const [field, value] of Object.entries(set)) {
      const type = fields.get(field);
      const wrong = type && misfit(type, value);
      const where = `"${key}.set.${field.slice(0, 80)}"`;
      if (!type) yield `${where} is not a field that can be set${spellingHint(field, fields.keys())}`;
      else if (wrong) yield `${where} must be ${wrong}`;
    }
    yield* checkHudIcon(key, hudIcon, id);
  }
}

function* checkGameWeapons(manifest: Manifest): Generator<string> {
  for (const key of ["weaponText", "weaponIcons"] as const) {
    for (const [name, entry] of Object.entries(manifest[key])) {
      if (manifest.weapons.some((clone) => clone.name === name)) {
        yield `"${key}" is for the game's own weapons, and "${name}" is a new one`;
      } else if (!weaponKey.test(name))
        yield `"${key}" has "${name.slice(0, 80)}", which is no name like "kWeaponProd"`;
      else if (Object.keys(entry).length === 0) yield `"${key}.${name}" changes nothing`;
    }
  }
  for (const [name, { hudIcon }] of Object.entries(manifest.weaponIcons)) {
    yield* checkHudIcon(`weaponIcons.${name.slice(0, 80)}`, hudIcon, manifest.id);
  }
}

function* checkMeshes({ id, assets, meshes, vehicleMeshes }: Manifest): Generator<string> {
  const asFolder = (path: string): string => `${safeSegments(path)?.join("/").toLowerCase()}/`;
  for (const [index, { file }] of meshes.entries()) {
    // Only there is it part of what the players compare.
    if (!asFolder(file).startsWith(asFolder(assets.root))) yield `"meshes.${index}.file" must be in "${assets.root}"`;
  }
  for (const [vehicle, mesh] of Object.entries(vehicleMeshes)) {
    if (meshes.length === 0) yield '"vehicleMeshes" needs "meshes"';
    else if (!mesh?.startsWith(`${id}.`)) yield `"vehicleMeshes.${vehicle}" must start with "${id}."`;
  }
}

export function* weaponMistakes(manifest: Manifest): Generator<string> {
  yield* checkClones(manifest);
  yield* checkGameWeapons(manifest);
  yield* checkMeshes(manifest);
}
