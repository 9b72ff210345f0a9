// What is in a game folder now.
import {
  findInstall,
  findTextLog,
  kindOfLoader,
  loaderNames,
  mentions,
  ownLoader,
  readProgram,
} from "@melange/engine/install";
import compare from "semver/functions/compare.js";
import * as v from "valibot";
import { listBackups } from "./backups.ts";
import { at, has, readJson, samePath, shown } from "./files.ts";
import { checkGame } from "./find/check.ts";
import { identityOf } from "./find/detect.ts";
import {
  asi,
  asiOff,
  copiesOf,
  findDamage,
  iniFile,
  installRecord,
  legacyFiles,
  loaderDll,
  readRelease,
} from "./layout.ts";
import type { LoaderDll, SetupStatus } from "./methods.ts";
import { releaseList } from "./release.ts";

const recordSchema = v.object({ melange: v.string(), installedAt: v.string() });

export function describeDll(game: string, file: string): LoaderDll {
  const program = readProgram(at(game, file));
  const kind = "unusable" in program ? undefined : kindOfLoader(program);
  const injector = ["ReShade", "Special K", "dgVoodoo"].find((name) => "file" in program && mentions(program, name));
  const description = kind ?? injector ?? `another program's ${file}`;
  return { file, description, loadsPlugins: kind !== undefined, ours: kind === ownLoader };
}

export function surveyLoaders(game: string): Pick<SetupStatus, "loader" | "otherLoaders"> {
  const present = loaderNames.map((name) => `${name}.dll`).filter((file) => has(game, file));
  const dlls = present.map((file) => describeDll(game, file));
  const [first, ...otherLoaders] = dlls.filter(({ loadsPlugins }) => loadsPlugins);
  const dll = first ?? dlls.find(({ file }) => file === loaderDll);
  return { loader: dll ? { state: first ? "ual" : "other", dll } : { state: "none" }, otherLoaders };
}

function isOriginal(game: string, path: string): boolean {
  const program = readProgram(at(game, path));
  return "file" in program && !mentions(program, "runtime.cjs");
}

/** `offered` is the version that this program could install. */
export function surveyMelange(game: string, offered: string | undefined): SetupStatus["melange"] {
  const [on, ...spare] = copiesOf(game, asi);
  const path = on ?? copiesOf(game, asiOff)[0];
  const list = readRelease(game);
  if (!path) return { state: list ? "damaged" : "missing", duplicates: [], damaged: list ? [asi] : [] };

  const log = findTextLog(findInstall(game, undefined));
  const lastLoad = log && { lastLoad: { at: new Date(log.written).toISOString() } };
  const facts = { path: shown(path), duplicates: spare.map(shown), damaged: [], ...lastLoad };
  if (isOriginal(game, path)) {
    const version = list ? undefined : readJson(recordSchema, at(game, installRecord))?.melange;
    return { ...facts, state: "original", ...(version && { version }) };
  }
  if (!list) return { ...facts, state: "damaged", damaged: [shown(releaseList)] };

  const { version } = list;
  const damaged = findDamage(game, list, "size").filter((file) => !samePath(file, asi) || !path.includes("/"));
  const order = offered ? compare(version, offered) : 0;
  const whole = order > 0 ? "newer" : order < 0 ? "older" : "installed";
  const state = damaged.length > 0 ? "damaged" : on ? whole : "disabled";
  return { ...facts, state, version, damaged: damaged.map(shown) };
}

export function surveySetup(game: string | undefined, releaseFolder: string): SetupStatus {
  const release = readRelease(releaseFolder);
  const missing = (release ? findDamage(releaseFolder, release, "size") : [releaseList]).map(shown);
  const fromGameFolder = game !== undefined && identityOf(game) === identityOf(releaseFolder);
  const payload = { ok: missing.length === 0, version: release?.version ?? "", missing, fromGameFolder };
  if (game === undefined) {
    return {
      ...{ game: null, running: false, loader: { state: "none" }, otherLoaders: [], payload },
      ...{
        melange: { state: "missing", duplicates: [], damaged: [] },
        ini: { present: false },
        legacy: [],
        backups: [],
      },
    };
  }
  const check = checkGame(game);
  const install = readJson(recordSchema, at(game, installRecord));
  return {
    game: check,
    running: check.running,
    ...surveyLoaders(game),
    melange: surveyMelange(game, release?.version),
    ini: { present: has(game, iniFile) },
    legacy: legacyFiles(game).map(shown),
    payload,
    backups: listBackups(game).map(({ id, created, action, files }) => {
      return { id, created, action, files: files.map(({ path, op }) => ({ path: shown(path), op })) };
    }),
    ...(install && { install }),
  };
}
