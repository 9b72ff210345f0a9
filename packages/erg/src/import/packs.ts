// Writes the packs of an import. The same zip and recipe must give the same bytes on every computer.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../files/disk.ts";
import { packLevelsFolder } from "../files/install.ts";
import { levelPaths } from "../model/names.ts";
import { LevelError } from "../model/problem.ts";
import type { Archive } from "./archive.ts";
import { type Descriptor, readDescriptor, readRegistry, readTitles, rebuildDescriptor } from "./banks.ts";
import { readPinned } from "./game-files.ts";
import { plainText } from "./names.ts";
import { type PlannedMap, planImport } from "./plan.ts";
import { previewOf } from "./preview.ts";
import { importFormat, type Recipe } from "./recipe-schema.ts";
import { recordNames } from "./records.ts";
import type { CataloguedMap, ImportProgress } from "./shapes.ts";

const mostMegabytes = 128;

export interface PackOrder {
  readonly gameFolder: string;
  readonly recipe: Recipe;
  /** Of the importer's own manifest. */
  readonly plugin: { readonly name: string; readonly range: string };
}

export interface Working {
  readonly signal: AbortSignal;
  report(progress: ImportProgress): void;
}

export interface WrittenPacks {
  readonly maps: readonly CataloguedMap[];
  readonly skipped: number;
  readonly bytes: number;
  readonly fingerprint: string;
}

interface MapFiles {
  readonly descriptor: Descriptor;
  readonly copied: Readonly<Partial<Record<"xan" | "hmp" | "txt", Buffer>>>;
}

const asItIs = (bytes: Buffer): Buffer => bytes;

async function filesOf({ file, pins, stem }: PlannedMap, archive: Archive, gameFolder: string): Promise<MapFiles> {
  if (pins) {
    const { xom, ...copied } = readPinned(gameFolder, pins);
    return { descriptor: readDescriptor(xom as Buffer), copied };
  }
  const descriptor = (await archive.read("xom", file, readDescriptor)) as Descriptor;
  const materials = /^maps\\([^\\/]+)\.txt$/i.exec(descriptor.strings.get("Databank.MaterialFile") ?? "")?.[1];
  const txt = materials === undefined ? undefined : await archive.read("txt", materials, asItIs);
  if (txt) descriptor.strings.set("Databank.MaterialFile", `Maps\\${stem}.txt`);
  const [xan, hmp] = [await archive.read("xan", file, asItIs), await archive.read("hmp", file, asItIs)];
  return { descriptor, copied: { xan, hmp, txt } };
}

/** Laid out by hand, since its bytes count in the online match. */
function manifestOf({ recipe, plugin }: PackOrder, id: string, maps: readonly CataloguedMap[]): string {
  const { output } = recipe;
  const json = JSON.stringify;
  const inline = (members: object): string =>
    `{ ${Object.entries(members)
      .map(([key, value]) => `${json(key)}: ${json(value)}`)
      .join(", ")} }`;
  const levels = maps.map(({ stem, title, survivor }) => inline({ slug: stem.slice(id.length + 1), title, survivor }));
  const members = {
    spiceVersion: "1",
    id: json(id),
    version: json(output.version),
    name: json(output.packName.replace("{n}", id.slice(-1))),
    authors: json([plugin.name]),
    description: json(output.packDescription),
    kind: json("content"),
    melange: inline({ range: plugin.range }),
    generated: inline({ by: output.packPrefix, recipe: recipe.id, format: importFormat }),
    levels: `[\n    ${levels.join(",\n    ")}\n  ]`,
  };
  return `{\n${Object.entries(members)
    .map(([key, text]) => `  ${json(key)}: ${text}`)
    .join(",\n")}\n}\n`;
}

function catalogued(
  { transform }: Recipe,
  map: PlannedMap,
  { strings }: Descriptor,
  titleBanks: readonly (Map<string, string> | undefined)[],
): Omit<CataloguedMap, "preview"> {
  const { file, stem, pack, mode, group, category, titleName } = map;
  const { allowed, fallback } = transform.timeOfDay;
  const titles = [...titleBanks.map((bank) => (titleName && bank?.get(titleName)) || ""), file];
  return {
    ...{ file, stem, pack, mode, survivor: transform.survivor },
    ...{ group: group.id, groupLabel: group.label, category: category.id, categoryLabel: category.label },
    title: titles.map((title) => plainText(title, transform.title.max)).find(Boolean) ?? map.slug,
    author: plainText((transform.author && strings.get(transform.author)) || "", 80),
    theme: plainText(strings.get("Databank.Theme") ?? "", 24),
    timeOfDay: allowed.find((time) => time === strings.get("Databank.TimeOfDay")?.toUpperCase()) ?? fallback,
  };
}

/** Fills `stage` with a folder for each pack, and the previews. A recipe that does not fit throws a `LevelError`. */
export async function writePacks(
  order: PackOrder,
  archive: Archive,
  stage: string,
  { signal, report }: Working,
): Promise<WrittenPacks> {
  const { recipe, gameFolder } = order;
  const { root, registry, titles } = recipe.reader;
  const listed = await archive.read("bank", registry, readRegistry);
  if (!listed) throw new LevelError(`the zip has no ${root}/${registry}`);
  const plan = planImport(recipe, listed, (file) => archive.has("xom", file) && archive.has("xan", file));
  const titleBanks = [];
  for (const path of titles) titleBanks.push(await archive.read("bank", path, readTitles));

  // All at once: if another program clears the stage, the next write fails, and no half of a pack is placed.
  const packs = new Set(plan.maps.map(({ pack }) => pack));
  for (const pack of packs) mkdirSync(join(stage, pack, packLevelsFolder, "Maps"), { recursive: true });
  mkdirSync(join(stage, recordNames.previews));

  const hashes: string[] = [];
  let bytes = 0;
  function write(path: string, data: Uint8Array): void {
    bytes += data.length;
    if (bytes > mostMegabytes * 2 ** 20) throw new LevelError(`the maps come to more than ${mostMegabytes} MB`);
    writeFileSync(join(stage, path), data, { flush: true });
    hashes.push(`${path}\t${sha256(data)}\n`);
  }

  const maps: CataloguedMap[] = [];
  for (const map of plan.maps) {
    signal.throwIfAborted();
    report({ phase: "building", step: maps.length + 1, of: plan.maps.length });
    const { descriptor, copied } = await filesOf(map, archive, gameFolder);
    const entry = catalogued(recipe, map, descriptor, titleBanks);
    descriptor.strings.set("Databank.TimeOfDay", entry.timeOfDay);
    const paths: Record<string, string> = levelPaths(map.stem);
    for (const [kind, data] of Object.entries({ ...copied, xom: rebuildDescriptor(descriptor) })) {
      if (data) write(`${map.pack}/${packLevelsFolder}/${paths[kind]}`, data);
    }
    const picture = recipe.transform.previews === "local" && (await archive.read("preview", map.image, previewOf));
    if (picture) writeFileSync(join(stage, recordNames.previews, `${map.stem}.png`), picture);
    maps.push({ ...entry, preview: Boolean(picture) });
  }
  for (const [id, members] of Map.groupBy(maps, ({ pack }) => pack)) {
    write(`${id}/spice.json`, Buffer.from(manifestOf(order, id, members)));
  }
  return { maps, skipped: plan.skipped, bytes, fingerprint: sha256(hashes.sort().join("")) };
}
