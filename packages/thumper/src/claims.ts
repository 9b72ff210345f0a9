import type { Manifest } from "./manifest/schema.ts";
import type { LoadProblem } from "./problems.ts";

/** The cells of the weapon panel that the game leaves empty. */
export const freeCells = [29, 39, 40] as const;

/** Over all mods. It is the limit of the original Melange's later releases. */
const maxMaps = 256;

/** Each is worded to follow "already has". A clone's name is closed to the keys for the game's own weapons. */
function claimsOf({ id, weapons, weaponText, weaponIcons, vehicleMeshes, levels }: Manifest): string[] {
  const [texts, icons] = [Object.keys(weaponText), Object.keys(weaponIcons)];
  const clones = weapons.map(({ name }) => name);
  return [
    ...clones.map((name) => `a weapon called ${name}`),
    ...weapons.flatMap(({ cell }) => (cell === undefined ? [] : `cell ${cell} of the weapon panel`)),
    ...[...clones, ...texts].map((name) => `the name and help of ${name}`),
    ...[...clones, ...icons].map((name) => `the icons of ${name}`),
    ...Object.keys(vehicleMeshes).map((vehicle) => `the mesh of ${vehicle}`),
    ...(levels.length > 0 ? [`the maps whose names start with ${id.replaceAll("-", "_")}_`] : []),
  ];
}

/** What only one mod can have. Mods ask in load order. */
export class Claims {
  readonly #holders = new Map<string, string>();
  /** The mod of each clone. */
  readonly #cloners: string[] = [];
  #maps = 0;

  /** Grants all that a mod claims, or nothing and gives the reason. */
  grant(manifest: Manifest): LoadProblem | undefined {
    if (manifest.kind !== "content") return undefined;
    const claims = claimsOf(manifest);
    const what = claims.find((claim) => this.#holders.has(claim));
    if (what) return { kind: "claimed", what, other: this.#holders.get(what) as string };
    if (this.#cloners.length + manifest.weapons.length > freeCells.length) {
      return { kind: "panel-full", others: [...new Set(this.#cloners)] };
    }
    if (this.#maps + manifest.levels.length > maxMaps) return { kind: "too-many-maps", most: maxMaps };
    this.#maps += manifest.levels.length;
    for (const claim of claims) this.#holders.set(claim, manifest.id);
    this.#cloners.push(...manifest.weapons.map(() => manifest.id));
    return undefined;
  }
}
