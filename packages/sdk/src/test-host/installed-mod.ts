import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Harness } from "@melange/sandbox/testing";
import { explain, type Mod, readModFolder, Thumper, thumperSettings } from "@melange/thumper";

/** Links a mod into `mods`, with those that it depends on if they lie beside it. Gives all their ids. */
function link(id: string, dir: string, mods: string): string[] {
  if (existsSync(join(mods, id)) || !existsSync(dir)) return [];
  symlinkSync(dir, join(mods, id), "junction");
  const needed = readModFolder(dir, id)?.manifest.dependencies ?? [];
  return [id, ...needed.flatMap((other) => link(other.id, join(dirname(dir), other.id), mods))];
}

/** Has the real Thumper find the mod in the harness's folder, switched on. Throws the reason if it cannot load. */
export function install(host: Harness, id: string, dir: string): { thumper: Thumper; mod: Mod } {
  const mods = join(host.folder, "Mods");
  mkdirSync(mods);
  const ids = link(id, dir, mods);
  const thumper = new Thumper();
  thumper.open({
    ...{ gameFolder: host.folder, documentsFolder: host.folder, ini: host.ini, inGame: false },
    settings: { ...host.ini.read(thumperSettings), SweepIncompatible: false, AutoGrantDeepDesert: true },
    log: host.log.category("thumper"),
  });
  for (const each of ids) if (!thumper.get(each).on) thumper.setEnabled(each, true);
  const mod = thumper.get(id);
  if (!mod.active) throw new Error(mod.problem ? explain(id, mod.problem) : mod.reason);
  if (mod.implicitManifest) throw new Error(`${dir} has no spice.json.`);
  return { thumper, mod };
}

export function storeBeforehand(host: Harness, id: string, stored: Record<string, unknown>): void {
  mkdirSync(join(host.storageFolder, id), { recursive: true });
  writeFileSync(join(host.storageFolder, id, "storage.json"), JSON.stringify(stored));
}
