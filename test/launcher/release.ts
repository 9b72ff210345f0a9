import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Browser } from "playwright-core";
import { LocalStore } from "../support/store.ts";
import type { Pc } from "./pc.ts";

export interface Release {
  scratch: string;
  zip: string;
  linuxZip: string;
  manifest: string;
  pc: Pc;
  store: LocalStore;
  browser: Browser;
  /** A `Melange.ini` for each game folder to begin with, so that no real Store is asked. */
  ini: string;
}

export async function stockStore() {
  const store = await LocalStore.start();
  store.add({
    id: "beacon",
    files: {
      "main.lua": `wum.draw.on("hud", function()
        local color = wum.config.get("color") == "green" and "#00ff00" or "#ff0000"
        local size = wum.config.get("size")
        wum.draw.hudRect(300, 300, 300 + size, 300 + size, color, true)
      end)`,
    },
    manifest: {
      ...{ name: "Beacon", description: "Draws a bright square on the screen.", authors: ["Melange"] },
      settings: [
        { key: "color", type: "enum", options: ["red", "green"], default: "red", label: "Colour" },
        { key: "size", type: "int", min: 10, max: 100, default: 10, label: "Size", help: "In pixels." },
      ],
    },
  });
  store.add({ id: "quiet", manifest: { name: "Quiet", description: "Does nothing at all.", authors: ["Melange"] } });
  store.add({
    id: "deep",
    manifest: { name: "Deep", description: "Asks for Deep Desert.", permissions: { unsafe: true } },
  });
  store.more = {
    recommended: [
      { id: "beacon", why: "A bright square, to show that plugins work.", settings: { color: "green" } },
      { id: "deep" },
    ],
  };
  return store;
}

/** Each file's SHA-256, by its path. */
export function fingerprint(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  const wanted = paths.filter((path) => !path.includes("/Melange/backup/"));
  return Object.fromEntries(wanted.map((path) => [relative(folder, path), hash("sha256", readFileSync(path))]));
}
