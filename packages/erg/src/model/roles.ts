export const roles = [
  ...(["spawn", "object", "camera", "light", "emitter", "sound"] as const),
  ...(["collision", "marker", "scenery", "other"] as const),
] as const;
export type Role = (typeof roles)[number];

/** The resource of a detail that only marks a place: a spawn, or the knot of an object. */
export const knotResource = "CheesyGrinWorm";
export const spawnKnots: readonly string[] = Array.from({ length: 8 }, (_, worm) => `WORM${worm}`);

const number = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
export const knotPatterns = {
  crate: new RegExp(`^CRATE_${number}$`),
  telepad: new RegExp(`^TP_[1-8]_${number}$`),
  trigger: new RegExp(`^TRIG_${number}$`),
} as const;

/** The first row whose name or resource matches gives the role. */
const rows: readonly { role: Role; name?: RegExp; resource?: RegExp }[] = [
  ...[...Object.values(knotPatterns), /^minefactory$/].map((name) => ({ role: "object" as const, name })),
  { role: "spawn", name: /^WORM\d/i, resource: /^CheesyGrinWorm$/i },
  {
    role: "object",
    name: /^(mine|oildrum|minefactory|telepad)$/i,
    resource: /MINE|OIL ?DRUM|CRATE|^(TELEPAD|TARGET)$/i,
  },
  { role: "camera", resource: /^(CAMERA|LOOKAT POINT)$/i },
  { role: "light", name: /PNTLGHT/i, resource: /^LIGHT$/i },
  { role: "emitter", name: /EMITTER/i, resource: /PARTICLE EMITTER/i },
  { role: "sound", resource: /^SOUND EFFECT$/i },
  { role: "collision", name: /RAND SPAWN VOLUME/i, resource: /COLLISION SPHERE/i },
  { role: "marker", name: /STATUE SPAWN/i, resource: /^(AXIS|UNIT|WATER)$/i },
  { role: "scenery", name: /VISIBLE|PROP|STANDIN/i },
];

export function roleOf(name: string, resource: string): Role {
  return rows.find((row) => row.name?.test(name) || row.resource?.test(resource))?.role ?? "other";
}
