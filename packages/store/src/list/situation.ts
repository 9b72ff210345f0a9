import { apiLevel } from "@melange/core";
import { type Mod, meets } from "@melange/thumper";
import gt from "semver/functions/gt.js";
import valid from "semver/functions/valid.js";
import type { Change, InstallRecord } from "../disk/records.ts";
import type { Plugin, Release } from "./listing.ts";

/** All that offers and plans follow from. */
export interface Situation {
  readonly plugins: ReadonlyMap<string, Plugin>;
  readonly mods: ReadonlyMap<string, Mod>;
  readonly records: ReadonlyMap<string, InstallRecord>;
  readonly pending: ReadonlyMap<string, Change>;
  /** Undefined if the game is not a build that we know. */
  readonly gameBuild: string | undefined;
}

/** What is not a version is older than any. */
export const isNewer = (version: string, than: unknown): boolean =>
  typeof than !== "string" || !valid(than) || gt(version, than);

/** Whether the plugin's folder came from the list. */
export const isManaged = ({ records }: Situation, id: string): boolean =>
  records.has(id) && records.get(id)?.local !== true;

const fitsGame = ({ gameBuild }: Situation, plugin: Plugin): boolean =>
  gameBuild !== undefined && plugin.gameBuilds.includes(gameBuild);

export function isCompatible(situation: Situation, plugin: Plugin, release: Release): boolean {
  return fitsGame(situation, plugin) && meets(apiLevel, release.melange);
}

/** The newest version in `range` that can run here and is not withdrawn. */
export function offerOf(situation: Situation, plugin: Plugin, range = ""): Release | undefined {
  return plugin.versions.find(
    (release) => !release.yanked && isCompatible(situation, plugin, release) && meets(release.version, range),
  );
}

/** Why a version is not on offer. Empty if it could be. */
export function whyNot(situation: Situation, plugin: Plugin, release: Release): string {
  if (situation.gameBuild === undefined) return "This game is not a build that Melange knows. Verify its files.";
  if (!fitsGame(situation, plugin)) return `It is not made for build ${situation.gameBuild} of the game.`;
  if (release.yanked) return `Version ${release.version} has been withdrawn.`;
  if (meets(apiLevel, release.melange)) return "";
  return `Version ${release.version} needs Melange ${release.melange}, and this one counts as ${apiLevel}.`;
}

/** The version on offer or else the one that comes closest. */
export function shownRelease(situation: Situation, plugin: Plugin): Release {
  return offerOf(situation, plugin) ?? plugin.versions.find(({ yanked }) => !yanked) ?? (plugin.versions[0] as Release);
}
