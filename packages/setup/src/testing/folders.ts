// Small releases and game folders. The loader and melange.asi are the real builds.
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { filesAt } from "../files.ts";
import { describeRelease, releaseList, sha256Of } from "../release.ts";
import { Setup } from "../setup.ts";

export type Files = Record<string, string | Uint8Array>;

const built = (path: string): Buffer => fs.readFileSync(join(import.meta.dirname, "../../../../dist", path));
export const marked = (program: Buffer, mark: string): Buffer => Buffer.concat([program, Buffer.from(mark)]);
/** A small program that counts as the stand-in, since it has the export by which that is known. */
export const exe = Buffer.from(
  built("game/dinput8.dll").toString("latin1").replaceAll("DllGetClassObject", "MelangeStandIn\0\0\0"),
  "latin1",
);
export const ourLoader = built("game/dinput8.dll");
const ourAsi = built("game/melange.asi");
const someDll = built("stand-in/cgGL.dll");
export const originalAsi = marked(someDll, "Melange 0.9.1");
export const ultimateLoader = marked(someDll, "Ultimate ASI Loader");
export const reShade = marked(someDll, "ReShade");

export function write(folder: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function scratch(files: Files = {}): string {
  const folder = fs.mkdtempSync(join(tmpdir(), "melange Spél "));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return write(folder, files);
}

export function makeRelease(version = "0.1.0", more: Files = {}): string {
  const folder = scratch({
    "melange.asi": marked(ourAsi, version),
    "dinput8.dll": marked(ourLoader, version),
    "Melange.exe": `launcher ${version}`,
    "Melange.ini": "[Update]\r\nFeed=\r\n",
    "Melange/bin/node.dll": `node ${version}`,
    [`Melange/bin/web/index-${version}.js`]: "app",
    "Mods/hello/spice.json": `{"version": "${version}"}`,
    "Mods/hello/main.lua": "",
    "INSTALL.txt": "Run Melange.exe",
    ...more,
  });
  return write(folder, { [releaseList]: describeRelease(folder, version) });
}

export const makeGame = (more: Files = {}): string =>
  scratch({ "WormsMayhem.exe": exe, "Data/Tweak/LOCAL.XOM": "bank", "local.cfg": "/W:800 /H:600\r\n", ...more });

/** The original Melange beside WUMPatch, with a spare copy, and what a player has gathered. */
export const livedIn: Files = {
  "dinput8.dll": ultimateLoader,
  "melange.asi": originalAsi,
  "Melange.exe": "the original launcher",
  "oasis.exe": "older still",
  "Melange.ini": "\ufeff[Thumper]\r\nGrantSalt=abc ; mine\r\n",
  "Melange/install.json": '{"version":1,"melange":"0.13.0","installedAt":"2026-10-01T10:00:00Z","loader":"added"}',
  "Melange/replays/wsr-1.wsr": "a match",
  "Plugins/Melange.ASI": originalAsi,
  "Plugins/WUM.Patch.asi": "patch",
  "Plugins/WUM.Patch.ini": "[Main]",
  "Data2/map.xom": "map",
  "Mods/future/spice.json": '{"spiceVersion": 7, "id": "future", "melange": {"range": ">=3.0.0"}}',
  "Mods/.store/installed.json": '{"future": {"version": "3.0.0"}}',
};

export const read = (folder: string, path: string): string => fs.readFileSync(join(folder, path), "utf8");

/** Each file's hash. The install record holds a time, so it stands as its version. */
export function treeOf(folder: string, leaveOut = /^Melange\/backup\//): Record<string, string> {
  const hash = (path: string): string => {
    if (path.endsWith("/install.json")) return JSON.parse(read(folder, path)).melange;
    return sha256Of(fs.readFileSync(join(folder, path))).slice(0, 12);
  };
  const paths = fs.readdirSync(folder).flatMap((name) => filesAt(folder, name));
  return Object.fromEntries(paths.filter((path) => !leaveOut.test(path)).map((path) => [path, hash(path)]));
}

export const setupOf = (gameFolder: string, releaseFolder = makeRelease()): Setup =>
  new Setup({ gameFolder, releaseFolder });

export async function installed(more: Files = {}, version = "0.1.0"): Promise<string> {
  const game = makeGame(more);
  await setupOf(game, makeRelease(version)).apply({ action: "install" });
  return game;
}
