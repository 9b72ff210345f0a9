import { findInstall, statOf } from "@melange/engine/install";
import compare from "semver/functions/compare.js";
import { at, below, digestOf, has, hashOf, samePath, shown } from "../files.ts";
import { identityOf } from "../find/detect.ts";
import * as layout from "../layout.ts";
import type { PlanRequest } from "../methods.ts";
import { type ReleaseList, releaseList } from "../release.ts";
import { surveyLoaders, surveyMelange } from "../survey.ts";
import type { Draft } from "./draft.ts";
import { samplesOf } from "./samples.ts";

const { asi, asiOff, copiesOf, iniFile, loaderDll } = layout;

export interface InstallRequest extends Omit<PlanRequest, "action"> {
  /** An update leaves a Melange that is switched off so. */
  readonly action: "install" | "repair" | "update";
}

interface Install extends InstallRequest {
  readonly draft: Draft;
  readonly game: string;
  readonly source: string;
  readonly release: ReleaseList;
  /** Whether the release was unzipped into the game folder. */
  readonly inPlace: boolean;
}

const extractAgain = "Extract the whole download into a folder of its own, and run Melange from there.";

/** Whether `file` is the release's `path`, unchanged. */
const isShipped = ({ release }: Install, path: string, file: string): boolean =>
  release.files.some((each) => each.path === path && each.sha256 === hashOf(file));

/** Replaces the whole program, so that its backup is a whole program too. */
export function replaceProgram(draft: Draft, folder: string, source: string, release: ReleaseList, off = false): void {
  for (const path of layout.installedProgram(folder)) draft.change(path);
  for (const path of [...release.files.map((file) => file.path).filter(layout.isProgram), releaseList]) {
    draft.change(off && samePath(path, asi) ? asiOff : path, { from: at(source, path) });
  }
}

function planProgram(install: Install): void {
  const { draft, game, source, release, inPlace, action } = install;
  const before = surveyMelange(game, release.version);
  const name = `Melange ${release.version}`;
  const listed = new Set([...release.files.map(({ path }) => path), releaseList].map((path) => path.toLowerCase()));
  const strays = layout.installedProgram(game).filter((path) => !listed.has(path.toLowerCase()));
  const off = action === "update" && before.state === "disabled";
  const sameList = hashOf(at(game, releaseList)) === hashOf(at(source, releaseList));

  if (inPlace || (sameList && layout.findDamage(game, release, "content").length === 0)) {
    for (const path of strays) if (!off || path !== asiOff) draft.change(path);
    if (!off && !has(game, asi)) draft.change(asi, { from: layout.sourceOf(source, asi) });
    draft.tell(has(game, asi) ? "keep" : "add", asi, `${name}, whose files are in place`);
  } else {
    replaceProgram(draft, game, source, release, off);
    const was = before.state === "original" ? "the original Melange" : "Melange";
    const instead = `in place of ${[was, before.version].join(" ").trim()}, which goes to the backup`;
    draft.tell(before.path ? "replace" : "add", asi, before.path ? `${name}, ${instead}` : name);
    draft.tell(has(game, "Melange/bin") ? "replace" : "add", "Melange/bin", "Melange's programs");
    if (listed.has(layout.launcherExe.toLowerCase())) {
      draft.tell(has(game, layout.launcherExe) ? "replace" : "add", layout.launcherExe, "the launcher");
    }
    const earlier = new Set(layout.readRelease(game)?.files.map(({ path }) => path));
    draft.onlyOurs = before.state === "older" && strays.every((path) => earlier.has(path));
  }
  for (const path of [...copiesOf(game, asi), ...(off ? [] : copiesOf(game, asiOff))]) {
    if (path !== asi) draft.tell("remove", path, "another copy of Melange; it goes to the backup");
  }
  for (const path of layout.legacyFiles(game)) draft.remove(path, "an old part of Melange; it goes to the backup");

  const ours = before.state !== "original" && before.version;
  if (ours && compare(ours, release.version) > 0 && !install.allowDowngrade) {
    draft.refuse(`The game has Melange ${ours}, which is newer than this ${release.version}.`, "downgrade");
  }
}

function planSettings(install: Install): void {
  const { draft, game, source } = install;
  const present = has(game, iniFile);
  const home = below(game, findInstall(game, undefined).homeFolder);
  const [moved] = copiesOf(game, iniFile).filter((path) => path !== iniFile);
  const inUse = moved && home && samePath(moved, `${home}/${iniFile}`);
  if (moved && (inUse || !present || isShipped(install, iniFile, at(game, iniFile)))) {
    draft.change(iniFile, { from: at(game, moved) });
    draft.change(moved);
    draft.tell(present ? "replace" : "add", iniFile, `your settings, from ${shown(moved)}`);
    draft.onlyOurs = false;
  } else if (present) draft.tell("keep", iniFile, "your settings");
  else if (has(source, iniFile)) {
    draft.change(iniFile, { from: at(source, iniFile) });
    draft.tell("add", iniFile, "the default settings");
  }
}

/** A sample that the player has changed or deleted stays so. */
function planSamples({ draft, game, source, release }: Install): void {
  const mods = statOf(at(game, "Mods"));
  // Nothing can be renamed into a Mods that is a link to another disk.
  if (mods ? !mods.isDirectory() || mods.dev !== statOf(game)?.dev : has(game, "Mods")) return;
  const earlier = samplesOf(layout.readRelease(game));
  let count = 0;
  for (const [path, digest] of samplesOf(release)) {
    const now = digestOf(game, path);
    if (now === digest || now !== earlier.get(path) || digestOf(source, path) !== digest) continue;
    draft.change(path, { from: at(source, path) });
    count++;
  }
  if (count > 0) draft.tell("add", "Mods", `${count} sample mod${count > 1 ? "s" : ""}, switched off`);
}

function planLoader(install: Install): void {
  const { draft, game, source } = install;
  const { dll, state } = surveyLoaders(game).loader;
  const [from, target] = [at(source, loaderDll), at(game, loaderDll)];
  const available = isShipped(install, loaderDll, from);
  if (dll && state === "ual" && !(dll.ours && dll.file === loaderDll && available && hashOf(target) !== hashOf(from))) {
    draft.tell("keep", dll.file, `${dll.description}, which will load Melange`);
    return;
  }
  if (!available) draft.refuse(`The game needs Melange's ${loaderDll}, which is missing here. ${extractAgain}`);
  draft.change(loaderDll, { from });
  if (!dll || dll.ours) {
    draft.tell(dll ? "replace" : "add", loaderDll, "lets the game load Melange");
    return;
  }
  draft.change(layout.replacedLoader, { from: target });
  draft.tell("replace", loaderDll, `in place of ${dll.description}, which comes back when you uninstall`);
  draft.onlyOurs = false;
  if (!install.replaceLoader) {
    draft.refuse(`The game's ${loaderDll} is ${dll.description}, which cannot load Melange.`, "loader");
  }
}

export function planInstall(draft: Draft, game: string, source: string, request: InstallRequest): void {
  const release = layout.readRelease(source);
  const damaged = release ? layout.findDamage(source, release, "content") : [releaseList];
  if (!release || damaged.length > 0) {
    const more = damaged.length > 1 ? `, and so are ${damaged.length - 1} more files` : "";
    draft.refuse(`Melange's own ${shown(damaged[0] ?? "")} is missing or damaged${more}. ${extractAgain}`);
    return;
  }
  const install = { ...request, draft, game, source, release, inPlace: identityOf(game) === identityOf(source) };
  planProgram(install);
  planSettings(install);
  if (!install.inPlace) planSamples(install);
  planLoader(install);
  if (layout.legacyFiles(game).length > 0) draft.onlyOurs = false;
  if (draft.changes.length > 0 || !has(game, layout.installRecord)) {
    const record = { version: 1, melange: release.version, installedAt: new Date().toISOString() };
    draft.change(layout.installRecord, { text: `${JSON.stringify(record)}\n` });
  }
}
