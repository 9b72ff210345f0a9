// A made-up importer with its zip, for tests and benchmarks.
import { addObject, addResource, newXom, writeXom, type XomFile } from "@melange/sieve";
import { zipSync } from "fflate";
import { composeLevel } from "../files/compose.ts";
import { sha256, writeFiles } from "../files/disk.ts";
import { levelPaths } from "../model/names.ts";
import { sampleLevel } from "../testing.ts";

export interface SampleMap {
  /** Its name in the zip. */
  readonly file: string;
  readonly title?: string;
  /** `stdvs,wormpot` unless given. `RR` is in the hidden category. */
  readonly scripts?: string;
  /** By extension. A small level's unless given. */
  readonly files?: Readonly<Partial<Record<"xom" | "xan" | "hmp" | "txt" | "tga", Uint8Array | undefined>>>;
}

/** A recipe as its JSON. */
export type RecipeJson = Record<string, unknown> & { sources: { size: number; sha256: string; urls: string[] }[] };

export function bankOf(fill: (bank: XomFile) => void): Uint8Array {
  const bank = newXom();
  bank.root = addObject(bank, "XDataBank");
  fill(bank);
  return writeXom(bank);
}

/** `colourAt` gives red, green and blue, with y from the top. */
export function tgaOf(width: number, height: number, colourAt: (x: number, y: number) => number[]): Uint8Array {
  const tga = Buffer.alloc(18 + width * height * 3);
  tga.set([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, width & 255, width >> 8, height & 255, height >> 8, 24]);
  for (let at = 0; at < width * height; at++) {
    tga.set(colourAt(at % width, height - 1 - Math.floor(at / width)).toReversed(), 18 + at * 3);
  }
  return tga;
}

/** The files of a level with this stem, by extension. */
export function filesOfLevel(data: ReadonlyMap<string, Uint8Array>, stem: string): NonNullable<SampleMap["files"]> {
  const { xom, xan, hmp } = levelPaths(stem);
  return { xom: data.get(xom), xan: data.get(xan), hmp: data.get(hmp) };
}

/** By path in the zip. */
export function sampleMembers(maps: readonly SampleMap[]): Record<string, Uint8Array> {
  const small = filesOfLevel(composeLevel(sampleLevel()), "Multi_Sample");
  const registry = bankOf((bank) => {
    for (const { file, scripts = "stdvs,wormpot" } of maps) {
      const level = addObject(bank, "WXFE_LevelDetails", {
        ...{ Level_FileName: file, Level_ScriptName: scripts, Level_Type: 0 },
        ...{ Frontend_Name: `FETXT.${file}`, Frontend_Image: `${file}.tga` },
      });
      addResource(bank, "Container", `Multi.${file}`, level);
    }
  });
  const titles = bankOf((bank) => {
    for (const { file, title } of maps) if (title) addResource(bank, "String", `FETXT.${file}`, title);
  });
  const members = { "Pack/Data/Tweak/SCRIPTS.XOM": registry, "Pack/Data/Language/English.xom": titles };
  for (const { file, files } of maps) {
    const paths: Record<string, string> = { ...levelPaths(file), tga: `Pictures/${file}.tga` };
    for (const [kind, bytes] of Object.entries({ ...small, ...files })) {
      if (bytes) Object.assign(members, { [`Pack/Data/${paths[kind]}`]: bytes });
    }
  }
  return members;
}

export const zipOf = (members: Record<string, Uint8Array>): Uint8Array =>
  zipSync(members, { level: 1, mtime: "2026-01-01" });

/** For the plugin `demo`. `url` is on this computer. */
export function sampleRecipe(zip: Uint8Array, maps: number, url: string): RecipeJson {
  const source = { id: "main", name: "The club", urls: [url], fileName: "Club maps.zip" };
  return {
    ...{ importVersion: 1, format: 1, id: "club-maps", name: "Club maps" },
    content: {
      ...{ title: "The club's maps", publisher: "The Map Club", termsUrl: "https://club.invalid/terms" },
      credit: "Maps made for Melange's tests.",
    },
    sources: [{ ...source, size: zip.length, sha256: sha256(zip) }],
    reader: {
      ...{ type: "w4-registry", root: "Pack/Data", registry: "Tweak/SCRIPTS.XOM", titles: ["Language/English.xom"] },
      ...{ descriptors: "*.XOM", maps: ["Maps/*.xan", "Maps/*.txt", "Maps/*.hmp"], previews: "Pictures/*.tga" },
    },
    select: { levelType: [0], expect: { maps, fromArchive: maps, fromGame: 0 } },
    categories: [
      { id: "play", label: "Plays as designed", scriptsEqual: ["stdvs", "wormpot"] },
      { id: "mode", label: "Mode not supported", default: true, hidden: true },
    ],
    groups: [
      { id: "old", label: "Classics", match: ["old_*"] },
      { id: "new", label: "New maps", default: true },
    ],
    modes: { RR: "Rope race" },
    transform: {
      ...{ descriptor: "rebuild", textures: "vanilla", scripts: "drop" },
      ...{ author: "Databank.MapAuthor", previews: "local" },
    },
    output: {
      ...{ packPrefix: "demo", version: "1.0.0", perPack: 32, newPackBefore: ["mode"] },
      ...{ packName: "Club maps {n}", packDescription: "Imported on this computer." },
    },
  };
}

export function writeImporter(modsFolder: string, recipe: RecipeJson): void {
  const manifest = {
    ...{ spiceVersion: 1, id: "demo", version: "1.0.0", name: "Club importer", kind: "client-only" },
    ...{ melange: { range: ">=0.3.3" }, importer: { recipe: "import.json" } },
  };
  const files = Object.entries({ "demo/import.json": recipe, "demo/spice.json": manifest });
  writeFiles(modsFolder, new Map(files.map(([path, json]) => [path, JSON.stringify(json, null, 2)])));
}
