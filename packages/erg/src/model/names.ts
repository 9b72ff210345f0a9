import { LevelError } from "./problem.ts";

/** Projects and Test levels have this prefix, so no pack may. */
export const testPrefix = "ergtest";
export const slugPattern = /^[a-z0-9]{1,24}$/;

export const testStem = (project: string): string => `${testPrefix}_${project}`;
export const levelKey = (stem: string): string => `Multi.${stem}`;

/** What all of a pack's files start with, before the `_`. */
export function packPrefix(modId: string): string {
  const prefix = modId.replaceAll("-", "_");
  if (prefix === testPrefix) throw new LevelError(`the mod id ${modId} is kept for Test levels. Choose another`);
  if (/^[a-z0-9_]{1,46}$/.test(prefix)) return prefix;
  throw new LevelError("the id of a mod with maps must be 1 to 46 small letters, digits, - and _");
}

export function packStem(modId: string, slug: string): string {
  const stem = `${packPrefix(modId)}_${slug}`;
  if (stem.length > 48) throw new LevelError(`the file name ${stem} is over 48 characters. Choose a shorter mod id`);
  return stem;
}

/** A level's files, from `Data` or from a pack's `assets/levels`. */
export function levelPaths(stem: string): Record<"xan" | "xom" | "hmp" | "txt" | "lub", string> {
  return {
    xan: `Maps/${stem}.xan`,
    xom: `${stem}.XOM`,
    hmp: `Maps/${stem}.hmp`,
    txt: `Maps/${stem}.txt`,
    lub: `${stem}.lub`,
  };
}

/** The shadows that the game caches beside a level. They go stale when its land changes. */
export const shadowPaths = (stem: string): string[] =>
  ["DAY", "EVENING", "NIGHT"].map((time) => `Maps/${stem}${time}.csh`);
