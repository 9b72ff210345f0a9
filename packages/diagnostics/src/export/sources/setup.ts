// What is installed, and how it is set up.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { hashFile } from "@melange/core/jobs";
import { filesIn, findPlugins, locate, namesIn, pluginFolders, statOf } from "@melange/engine/install";
import type { ExportEntry, ExportSource } from "../context.ts";
import { filesUnder } from "./logs.ts";

const maxIniFilesPerFolder = 64;
const maxManifestBytes = 2 ** 20;

export const asJson = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

export const configuration: ExportSource = {
  name: "config",
  entries(context): ExportEntry[] {
    return pluginFolders(context.install.gameFolder).flatMap((folder, index) => {
      const place = index === 0 ? "config" : `config/${basename(folder).toLowerCase()}`;
      return filesUnder(place, filesIn([folder], /\.ini$/i).slice(0, maxIniFilesPerFolder), context);
    });
  },
};

/** A broken manifest is worth a row too, so this reads less strictly than Thumper. */
function describeMod(modsFolder: string, dir: string): object {
  const file = locate(modsFolder, dir, "spice.json");
  const size = statOf(file)?.size;
  if (size === undefined) return { dir, spiceJson: false };
  try {
    if (size > maxManifestBytes) return { dir, unreadable: true };
    const { id, name, version, kind } = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    return { dir, id, name, version, kind };
  } catch {
    return { dir, unreadable: true };
  }
}

export const mods: ExportSource = {
  name: "mods",
  *entries({ modsFolder, install: { documents } }): Iterable<ExportEntry> {
    const dirs = namesIn(modsFolder).filter((dir) => dir[0] !== "." && statOf(join(modsFolder, dir))?.isDirectory());
    yield { path: "mods/spice.json", content: asJson(dirs.map((dir) => describeMod(modsFolder, dir))) };
    const stateFolders = documents ? [modsFolder, locate(documents, "Melange")] : [modsFolder];
    const copies = {
      "thumper-state.json": filesIn(stateFolders, /^thumper-state\.json$/i)[0]?.path,
      "store-installed.json": locate(modsFolder, ".store", "installed.json"),
      "incompatible-notices.json": locate(modsFolder, ".incompatible", "notices.json"),
    };
    for (const [name, file] of Object.entries(copies)) if (file && statOf(file)) yield { path: `mods/${name}`, file };
  },
};

export const plugins: ExportSource = {
  name: "mods/plugins.json",
  async *entries({ install }): AsyncIterable<ExportEntry> {
    const rows = findPlugins(install.gameFolder).map(async ({ name, path, size }) => {
      const hashed = await Promise.resolve(hashFile.run({ path }, new AbortController().signal)).catch(() => undefined);
      return { file: name, size, sha256: hashed?.sha256 };
    });
    yield { path: "mods/plugins.json", content: asJson(await Promise.all(rows)) };
  },
};
