// The stand-in's WEAPTWK.XOM. The names and ids are the real game's, and every value is made up.
import { addObject, addResource, type Fields, newXom, writeXom } from "@melange/sieve";

const named = (prefix: string, names: string): string[] => names.split(/\s+/).map((name) => prefix + name);

/** By id. An id with no weapon has "". */
export const weaponNames: readonly string[] = [
  "",
  ...named(
    "kWeapon",
    `Bazooka Grenade ClusterGrenade Airstrike Dynamite HolyHandGrenade BananaBomb Landmine Shotgun BaseballBat Prod
    FirePunch HomingMissile Flood Sheep GasCanister OldWoman ConcreteDonkey SuperSheep Starburst FactoryWeapon
    AlienAbduction Fatkins Scouser NoMoreNails PoisonArrow SentryGun SniperRifle SuperAirstrike ClusterBomb Bananette`,
  ),
  "",
  "",
  ...named(
    "kUtility",
    `Girder NinjaRope Parachute Jetpack SkipGo Surrender ChangeWorm Redbull BubbleTrouble Binoculars DoubleDamage
    CrateShower CrateSpy Armour`,
  ),
];

const blast = (damage: number, reach: number, crater: number): Fields => ({
  ...{ WormDamageMagnitude: damage, WormDamageRadius: reach, LandDamageRadius: crater },
  ...{ ImpulseMagnitude: 0.34, ImpulseRadius: reach },
});
const thrown = (mesh: string, fuse: number): Fields => ({
  ...{ WeaponGraphicsResourceID: `${mesh}.Weapon`, PayloadGraphicsResourceID: `${mesh}.Payload`, Scale: 1 },
  ...{ MaxPower: 0.95, IsAffectedByGravity: true, LifeTime: fuse, DetonatesOnExpiry: fuse > 0 },
  ...{ DetonatesOnLandImpact: fuse === 0, DetonatesOnWormImpact: fuse === 0, IsAffectedByWind: fuse === 0 },
});

/** The weapons that can be fired, with their help. */
const payloads: Readonly<Record<string, readonly [help: string, fields: Fields]>> = {
  kWeaponBazooka: ["A shell that drifts with the wind.", { ...thrown("Bazooka", 0), ...blast(60, 82.5, 48) }],
  kWeaponGrenade: ["It bounces until its fuse runs out.", { ...thrown("Grenade", 2400), ...blast(60, 82.5, 48) }],
  kWeaponHolyHandGrenade: ["A long fuse and a huge blast.", { ...thrown("Holy", 3000), ...blast(90, 130, 80) }],
  kWeaponBananaBomb: ["A grenade with a wider blast.", { ...thrown("Banana", 2400), ...blast(70, 100, 60) }],
  kWeaponGasCanister: ["It lands, and does no harm.", { ...thrown("Canister", 2400), ...blast(0, 0, 0) }],
  kWeaponAirstrike: [
    "A helicopter drops a bomb.",
    { ...thrown("Bazooka", 0), ...blast(40, 70, 40), IsBomberWeapon: true },
  ],
  kWeaponSuperAirstrike: [
    "A helicopter drops a larger bomb.",
    { ...thrown("Bazooka", 0), ...blast(80, 110, 60), IsBomberWeapon: true, IsControlledBomber: true },
  ],
};

const otherClasses: readonly (readonly [names: RegExp, className: string])[] = [
  [/Bat|Prod|Punch|Nails/, "MeleeWeaponPropertiesContainer"],
  [/Shotgun|Rifle/, "GunWeaponPropertiesContainer"],
  [/SentryGun$/, "SentryGunWeaponPropertiesContainer"],
  [/Homing/, "HomingPayloadWeaponPropertiesContainer"],
  [/SuperSheep/, "FlyingPayloadWeaponPropertiesContainer"],
  [/Starburst/, "StarburstPayloadWeaponPropertiesContainer"],
  [/Sheep|Woman|Scouser/, "JumpingPayloadWeaponPropertiesContainer"],
  [/^kUtility|Flood|Alien/, "BaseWeaponContainer"],
];

/** What other weapons release. Mods set their values, though they have no id. */
const withoutId = ["kWeaponFatkinsFood", "kWeaponSentryGunPayload"];

export function weaponBank(): Buffer {
  const file = newXom();
  file.root = addObject(file, "XDataBank");
  for (const name of [...weaponNames.filter(Boolean), ...withoutId]) {
    const [help, fields] = payloads[name] ?? ["The stand-in cannot fire this.", {}];
    const className = otherClasses.find(([names]) => names.test(name))?.[1] ?? "PayloadWeaponPropertiesContainer";
    addResource(file, "Container", name, addObject(file, className, { DisplayName: `Text.${name}`, ...fields }));
    addResource(file, "String", `Text.${name}`, name.replace(/^k[A-Z][a-z]+/, "").replace(/\B[A-Z]/g, " $&"));
    addResource(file, "String", `HelpText.${name}0`, help);
  }
  return Buffer.from(writeXom(file));
}
