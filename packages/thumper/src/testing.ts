import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Harness } from "@melange/sandbox/testing";
import { thumperSettings } from "./settings.ts";
import { Thumper } from "./thumper.ts";

/** Writes a mod with no script into the harness's `Mods` folder. */
export function writeManifest(host: Harness, id: string, manifest: object = {}): void {
  const spice = { spiceVersion: 1, id, name: id, version: "1.0.0", kind: "client-only", melange: { range: "*" } };
  mkdirSync(join(host.folder, "Mods", id), { recursive: true });
  writeFileSync(join(host.folder, "Mods", id, "spice.json"), JSON.stringify({ ...spice, ...manifest }));
}

/** As the game starts on that folder. Dispose of `opened` to close it. */
export function openThumper({ folder, ini, log }: Harness): { thumper: Thumper; opened: Disposable } {
  const thumper = new Thumper();
  const places = { gameFolder: folder, documentsFolder: folder };
  const settings = ini.read(thumperSettings);
  return { thumper, opened: thumper.open({ ...places, ini, settings, log: log.category("thumper"), inGame: true }) };
}
