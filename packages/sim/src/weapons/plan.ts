// What the active mods ask for. Thumper has settled their claims, so no two ask for the same thing.
import { cloneBases } from "@melange/engine/bindings";
import type { Manifest } from "@melange/thumper";
import { freeCells } from "@melange/thumper/mod-files";
import type { AssetOwner } from "../assets/mod-assets.ts";

/** A clone's id in the panel and on the wire is this plus its `k`. */
export const firstCloneId = 0x100;

type Declared = Manifest["weapons"][number];

export interface ClonePlan extends Omit<Declared, "cell"> {
  readonly mod: AssetOwner;
  /** Its place among all clones, in load order. */
  readonly k: number;
  readonly baseId: number;
  readonly cell: number;
}

type Entry<Value> = Value & { readonly mod: AssetOwner; readonly name: string };
export type IconsPlan = Entry<Pick<Declared, "panelIcon" | "hudIcon">>;

export interface WeaponPlan {
  /** The content mods, in load order. */
  readonly mods: readonly AssetOwner[];
  readonly clones: readonly ClonePlan[];
  /** These three are by the name of one of the game's weapons or vehicles. */
  readonly texts: readonly Entry<{ readonly text: NonNullable<Declared["text"]> }>[];
  readonly icons: readonly IconsPlan[];
  readonly vehicles: readonly Entry<{ readonly mesh: string }>[];
}

export function planWeapons(active: readonly AssetOwner[]): WeaponPlan {
  const mods = active.filter(({ manifest }) => manifest.kind === "content");
  const declared = mods.flatMap((mod) => mod.manifest.weapons.map((weapon) => ({ ...weapon, mod })));
  const unasked = freeCells.filter((free) => !declared.some(({ cell }) => cell === free));
  const entries = <Value>(table: (manifest: Manifest) => Record<string, Value>): Entry<{ value: Value }>[] =>
    mods.flatMap((mod) => Object.entries(table(mod.manifest)).map(([name, value]) => ({ mod, name, value })));
  return {
    mods,
    clones: declared.map((clone, k) => {
      return { ...clone, k, baseId: cloneBases[clone.base], cell: clone.cell ?? (unasked.shift() as number) };
    }),
    texts: entries((manifest) => manifest.weaponText).map(({ value, ...rest }) => ({ ...rest, text: value })),
    icons: entries((manifest) => manifest.weaponIcons).map(({ value, ...rest }) => ({ ...rest, ...value })),
    vehicles: entries((manifest) => manifest.vehicleMeshes).map(({ value = "", ...rest }) => ({
      ...rest,
      mesh: value,
    })),
  };
}

/** Whether a mod declares clones or names, even as optional, one that does. */
export function mayHearClones({ mods, clones }: WeaponPlan, id: string): boolean {
  const manifest = mods.find((mod) => mod.id === id)?.manifest;
  const related = [id, ...[...(manifest?.dependencies ?? []), ...(manifest?.optional ?? [])].map((each) => each.id)];
  return clones.some(({ mod }) => related.includes(mod.id));
}

/** What the clones of a match depend on. The mods' files are compared apart from this. */
export function cloneLines(clones: readonly ClonePlan[], extraPerExplosion: number): string[] {
  const lines = clones.map(({ k, name, base, cell, bank, set }) => {
    const fields = Object.entries(set).map(([field, value]) => `${field}=${JSON.stringify(value)}`);
    return `clone ${k} 0x${(firstCloneId + k).toString(16)} ${name} ${base} ${cell} ${bank ?? "-"} ${fields.sort().join(" ") || "-"}`;
  });
  return lines.length > 0 ? [...lines, `extras=${extraPerExplosion}`] : [];
}
