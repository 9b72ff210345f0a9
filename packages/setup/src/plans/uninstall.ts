import { findPlugins } from "@melange/engine/install";
import * as v from "valibot";
import { at, childrenOf, digestOf, has, hashOf, readJson, samePath } from "../files.ts";
import * as layout from "../layout.ts";
import { innerPath } from "../release.ts";
import { surveyLoaders } from "../survey.ts";
import type { Draft } from "./draft.ts";
import { samplesOf } from "./samples.ts";

const { asi, asiOff, iniFile, loaderDll, replacedLoader } = layout;

/** What Melange has written in its folder. Setup's own records stay while they are needed. */
export function dataOf(game: string): string[] {
  const needed = [layout.backupsFolder, layout.workFolder, layout.memoryMarker];
  return layout.pluginPlaces
    .flatMap((place) => childrenOf(game, `${place}Melange`))
    .filter((path) => !needed.some((each) => samePath(each, path)) && !/\/(bin|licenses)$/i.test(path));
}

/** The unchanged files that came with a release unzipped into the game folder, and that no install would put there. */
export function downloadLeftovers(game: string): string[] {
  const files = layout.readRelease(game)?.files ?? [];
  return files
    .filter(({ path }) => !layout.isProgram(path) && !/^(Mods\/|dinput8\.dll$|Melange\.ini$)/i.test(path))
    .filter(({ path, sha256 }) => hashOf(at(game, path)) === sha256)
    .map(({ path }) => path);
}

function planLoader(draft: Draft, game: string): void {
  const { loader, otherLoaders } = surveyLoaders(game);
  if (!loader.dll) return;
  const others = findPlugins(game).filter(({ name }) => !/(^|\\)(melange|WUMFix)\.asi$/i.test(name));
  if (!loader.dll.ours || loader.dll.file !== loaderDll) draft.tell("keep", loader.dll.file, "not Melange's");
  else if (has(game, replacedLoader)) {
    draft.change(loaderDll, { from: at(game, replacedLoader) });
    draft.change(replacedLoader);
    draft.tell("replace", loaderDll, "the one from before Melange comes back");
  } else if (others.length > 0 && otherLoaders.length === 0) {
    draft.tell("keep", loaderDll, `it also loads ${others.map(({ name }) => name).join(", ")}`);
  } else draft.remove(loaderDll, "Melange's loader");
}

function planData(draft: Draft, game: string): void {
  if (has(game, iniFile)) draft.remove(iniFile, "your settings; they go to the backup");
  const recorded = readJson(v.record(v.string(), v.unknown()), at(game, "Mods/.store/installed.json")) ?? {};
  for (const id of [...Object.keys(recorded), ".store"]) {
    if (!v.is(innerPath, id) || /[\\/]/.test(id) || !has(game, `Mods/${id}`)) continue;
    draft.remove(`Mods/${id}`, `${id === ".store" ? "the Store's records" : "a plugin from the Store"}; to the backup`);
  }
  const data = dataOf(game);
  for (const path of data) draft.change(path);
  if (data.length > 0) draft.tell("remove", "Melange", "logs and other data; they go to the backup");
}

export function planUninstall(draft: Draft, game: string, removeData: boolean | undefined): void {
  const records = [layout.installRecord, "Melange/cache", "Melange/checked.bin"].filter((path) => has(game, path));
  for (const path of [...layout.installedProgram(game), ...records, ...downloadLeftovers(game)]) draft.change(path);
  for (const path of [...layout.copiesOf(game, asi), ...layout.copiesOf(game, asiOff), ...layout.legacyFiles(game)]) {
    draft.remove(path, "Melange; it goes to the backup");
  }
  if (has(game, "Melange/bin")) draft.tell("remove", "Melange/bin", "Melange's programs");
  if (has(game, layout.launcherExe)) draft.tell("remove", layout.launcherExe, "the launcher");

  const samples = [...samplesOf(layout.readRelease(game))].filter(([path, digest]) => digestOf(game, path) === digest);
  for (const [path] of samples) draft.change(path);
  if (samples.length > 0) draft.tell("remove", "Mods", "only the sample mods that you have not changed");

  if (removeData) planData(draft, game);
  else if (has(game, iniFile)) draft.tell("keep", iniFile, "your settings");
  planLoader(draft, game);
}
