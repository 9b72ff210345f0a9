import { fileKey, type ProgramName } from "./names.ts";
import type { Problem } from "./problems.ts";
import { placeOf, type Source } from "./source.ts";

/** These cannot fetch at an explicit level of detail. AMD and Intel get the first. */
const profilesWithoutLod = ["arbfp1", "fp20", "fp30"];

/** The scene has one level, so a plain fetch gives the same. */
const fetches = [
  /(#define[ \t]+FxaaTexTop\(t, p\)[ \t]+)texture2DLod\((t, p), 0\.0\)/,
  /(#define[ \t]+FxaaTexOff\(t, p, o, r\)[ \t]+)texture2DLod\((t, p \+ \(o \* r\)), 0\.0\)/,
];

export const needsFxaaFix = ({ entry }: ProgramName, profile: string): boolean =>
  entry.startsWith("CopyFxaa") && profilesWithoutLod.includes(profile);

export const isFxaaHeader = (name: string): boolean => fileKey(name) === "fxaa3_9.h";

/** Lines keep their numbers. A miss matters less in a file that a mod has changed, since the mod may have its own fix. */
export function fixFxaa(source: Source, isModded: boolean, problems: Problem[]): Source {
  if (fetches.every((fetch) => fetch.test(source.text))) {
    return { ...source, text: fetches.reduce((text, fetch) => text.replace(fetch, "$1tex2D($2)"), source.text) };
  }
  const text = "FixFxaa left this file alone: it lacks the two texture2DLod macros of the game's own";
  problems.push({ ...placeOf(source, 0), level: isModded ? "note" : "warning", text });
  return source;
}
