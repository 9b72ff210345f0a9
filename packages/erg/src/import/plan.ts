// Which maps an import takes, and where each goes. It depends on nothing but the recipe and the zip.
import { quoted } from "@melange/core/transfer";
import { sha256 } from "../files/disk.ts";
import { packStem } from "../model/names.ts";
import { LevelError } from "../model/problem.ts";
import { byCode, folded, matches, mostPacks, packIdsOf } from "./names.ts";
import type { Recipe } from "./recipe-schema.ts";

/** A level as the zip's registry lists it. */
export interface Listed {
  readonly key: string;
  readonly file: string;
  readonly type: number;
  readonly scripts: readonly string[];
  /** The name of its title in a language bank. */
  readonly titleName: string;
  readonly image: string;
}

interface Selected extends Listed {
  /** For a map that comes from the player's game, its files' hashes by their paths from `Data`. */
  readonly pins: Readonly<Record<string, string>> | undefined;
}

interface Classified extends Selected {
  readonly category: Recipe["categories"][number];
  readonly group: Recipe["groups"][number];
  readonly mode: string;
}

export interface PlannedMap extends Classified {
  readonly pack: string;
  readonly slug: string;
  readonly stem: string;
}

export interface Plan {
  readonly maps: readonly PlannedMap[];
  readonly skipped: number;
}

function candidates({ levelType, skipKeySuffix }: Recipe["select"], registry: readonly Listed[]): Listed[] {
  const byKey = registry.toSorted((a, b) => byCode(a.key, b.key));
  const byFile = new Map<string, Listed>();
  for (const level of levelType.flatMap((wanted) => byKey.filter(({ type }) => type === wanted))) {
    const isPassedOver = level.file === "" || (skipKeySuffix !== undefined && level.key.endsWith(skipKeySuffix));
    if (!isPassedOver && !byFile.has(folded(level.file))) byFile.set(folded(level.file), level);
  }
  return [...byFile.values()];
}

function select(
  { exclude, vanilla, expect }: Recipe["select"],
  levels: readonly Listed[],
  isInZip: (file: string) => boolean,
): Selected[] {
  const excluded = new Set(exclude.map(folded));
  const pinned = new Map(vanilla.map((pin) => [folded(pin.file), pin.sha256]));
  const selected = levels
    .map((level) => ({ ...level, pins: pinned.get(folded(level.file)) }))
    .filter(({ file, pins }) => !excluded.has(folded(file)) && (pins !== undefined || isInZip(file)));
  const fromGame = selected.filter(({ pins }) => pins).length;
  if (selected.length === expect.maps && fromGame === expect.fromGame) return selected;
  throw new LevelError(
    `it expects ${expect.fromArchive} maps from the zip and ${expect.fromGame} from the game, ` +
      `but finds ${selected.length - fromGame} and ${fromGame}`,
  );
}

function classify({ categories, groups, modes }: Recipe, level: Selected): Classified {
  const { scripts, file, pins } = level;
  const spelt = (names: readonly string[]): string => names.map(folded).sort().join("\n");
  const anyOf = (globs: readonly string[]) => (name: string) => globs.some((glob) => matches(glob, name));
  const firstOr = <Class extends { default: boolean }>(classes: Class[], fits: (each: Class) => boolean): Class =>
    classes.find(fits) ?? (classes.find((each) => each.default) as Class);
  const labels = scripts.flatMap((script) => Object.entries(modes).filter(([glob]) => matches(glob, script)));
  return {
    ...level,
    category: firstOr(
      categories,
      ({ scriptsEqual, scriptsWithin }) =>
        scripts.length > 0 && (spelt(scriptsEqual) === spelt(scripts) || scripts.every(anyOf(scriptsWithin))),
    ),
    group: firstOr(groups, ({ vanilla, match }) => (pins ? vanilla : anyOf(match)(file))),
    mode: labels[0]?.[1] ?? "",
  };
}

function slugOf(file: string, { slugMax, hashKeep, hashHex }: Recipe["transform"]["stem"]): string {
  const slug = folded(file).replace(/[^a-z0-9]/g, "");
  if (slug !== "" && slug.length <= slugMax) return slug;
  return slug.slice(0, hashKeep) + sha256(Buffer.from(file, "latin1")).slice(0, hashHex);
}

function intoPacks({ categories, output }: Recipe, levels: readonly Classified[]): Classified[][] {
  const rank = ({ category }: Classified): number => categories.indexOf(category);
  const packs: Classified[][] = [];
  for (const level of levels.toSorted((a, b) => rank(a) - rank(b) || byCode(folded(a.file), folded(b.file)))) {
    const pack = packs.at(-1);
    const breaks = pack?.at(-1)?.category !== level.category && output.newPackBefore.includes(level.category.id);
    if (pack && pack.length < output.perPack && !breaks) pack.push(level);
    else packs.push([level]);
  }
  if (packs.length > mostPacks)
    throw new LevelError(`the maps need ${packs.length} packs, and ${mostPacks} is the most`);
  return packs;
}

/** Throws a `LevelError` if the recipe does not fit the zip. */
export function planImport(recipe: Recipe, registry: readonly Listed[], isInZip: (file: string) => boolean): Plan {
  const levels = candidates(recipe.select, registry);
  const classified = select(recipe.select, levels, isInZip).map((level) => classify(recipe, level));
  const ids = packIdsOf(recipe.output.packPrefix);
  const byStem = new Map<string, PlannedMap>();
  for (const [index, members] of intoPacks(recipe, classified).entries()) {
    for (const level of members) {
      const [pack, slug] = [ids[index] as string, slugOf(level.file, recipe.transform.stem)];
      const stem = packStem(pack, slug);
      const other = byStem.get(stem);
      if (other) throw new LevelError(`${quoted(other.file)} and ${quoted(level.file)} would both be named ${stem}`);
      byStem.set(stem, { ...level, pack, slug, stem });
    }
  }
  return { maps: [...byStem.values()], skipped: levels.length - byStem.size };
}
