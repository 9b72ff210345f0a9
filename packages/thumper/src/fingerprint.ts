import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { trueKindOf } from "@melange/core";
import { compareText } from "./discover.ts";
import type { ModFolder } from "./mod-folder.ts";

/** The SHA-256 of each script that a grant covers, by its path from the mod's folder, with `/`. */
export type Scripts = ReadonlyMap<string, string>;

const maxEntries = 20_000;
const maxScriptBytes = 8 << 20;

function sha256(data: string | Uint8Array): string {
  return process.getBuiltinModule("node:crypto").hash("sha256", data);
}

/** Every TypeScript and JavaScript file that a mod can import, by its path from `dir`. */
export function listScripts(dir: string): string[] {
  const [folders, scripts] = [[""], [] as string[]];
  let entries = 0;
  for (const folder of folders) {
    for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
      if (++entries > maxEntries) throw new Error(`it holds more than ${maxEntries} files`);
      if (!trueKindOf(entry).isDirectory()) scripts.push(folder + entry.name);
      else if (!/^(\.|node_modules$)/.test(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
  }
  return scripts.filter((name) => /\.m?[tj]s$/i.test(name));
}

/** A Lua mod has just its entry script. A TypeScript mod can import any of its own. Throws if one cannot be read. */
export function fingerprint({ dir, entry }: ModFolder): Scripts {
  const names = entry === undefined ? [] : /\.lua$/i.test(entry) ? [entry] : [entry, ...listScripts(dir)];
  // The sandbox refuses a larger script anyway.
  const fitting = names.filter((name) => statSync(join(dir, name)).size <= maxScriptBytes);
  return new Map(fitting.sort(compareText).map((name) => [name, sha256(readFileSync(join(dir, name)))]));
}

/** Whether a script that is about to run is one of `scripts`, unchanged. */
export function covers(scripts: Scripts, content: Uint8Array): boolean {
  const hash = sha256(content);
  return [...scripts.values()].includes(hash);
}

/** What a grant is tied to. For a Lua mod it is the original Melange's, so that its grants still count. */
export function grantHash({ manifest, entry = "" }: ModFolder, scripts: Scripts, salt: string): string {
  const { unsafe, filesystem } = manifest.permissions;
  const code = /\.[tj]s$/i.test(entry) ? sha256(JSON.stringify([entry, ...scripts])) : (scripts.get(entry) ?? "");
  const authors = manifest.authors.join(",");
  return sha256(
    `salt=${salt};unsafe=${Number(unsafe)};filesystem=${filesystem};authors=${authors};entryClient=${code}`,
  );
}
