// The tasks that only look at the install.
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { removeIfPossible, writeFileAtomic } from "@melange/core/files";
import { type Databank, readDatabank } from "../files/bank.ts";
import { unlessDamaged } from "../files/bundles.ts";
import { find, namesIn, readLimited, sha256 } from "../files/disk.ts";
import { type Found, Install, isBuilt } from "../files/install.ts";
import { mostFileBytes } from "../files/unpack.ts";
import type { BaseRow, LoadedScene, ObjectChoices, Palette, PaletteEntry, ProjectRow } from "../methods.ts";
import { blobBytes, type Level, listSurround } from "../model/level.ts";
import { levelPaths } from "../model/names.ts";
import { crateKinds } from "../model/objects.ts";
import { LevelError } from "../model/problem.ts";
import { knotResource, roleOf, spawnKnots } from "../model/roles.ts";
import { limits, themes, timesOfDay } from "../model/values.ts";
import type { Places } from "./places.ts";
import { Previews } from "./previews.ts";
import { Project } from "./project.ts";

const keptBlobFiles = 16;

export const installOf = ({ gameFolder, mods }: Places): Install => new Install(gameFolder, mods);
const previewsOf = (install: Install, { ergFolder }: Places): Previews =>
  new Previews(install.data, join(ergFolder, "cache"));

function bankOf({ root, stem }: Found): Databank | undefined {
  const path = find(root, levelPaths(stem).xom);
  return path ? unlessDamaged(() => readDatabank(readLimited(path, mostFileBytes.xom))) : undefined;
}

const themeOf = (level: Found): string => bankOf(level)?.theme ?? "";

function surroundOf(install: Install, theme: string): Palette["surround"] {
  const bank = install.versusLevels
    .map(bankOf)
    .find((bank) => bank?.theme.toUpperCase() === theme && bank.heightmapBase && bank.heightmapSecond);
  return bank ? { heightmapBase: bank.heightmapBase, heightmapSecond: bank.heightmapSecond } : null;
}

export function list(places: Places): { bases: BaseRow[]; projects: ProjectRow[] } {
  const install = installOf(places);
  const bases = [...install.versusLevels, ...install.packLevels].map((level): BaseRow => {
    const { key, stem, title, source, mod } = level;
    return { key, stem, title, source, theme: themeOf(level), ...(mod && { mod, built: isBuilt(level) }) };
  });
  return { bases, projects: Project.all(places.projectsFolder).map(({ row }) => row) };
}

function publishBlobs(folder: string, bytes: Uint8Array): string {
  if (bytes.length > limits.sceneBytes)
    throw new LevelError(`the level's land is over ${limits.sceneBytes >> 20} MB`, "refused");
  mkdirSync(folder, { recursive: true });
  const timeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const newestFirst = namesIn(folder)
    .map((name) => join(folder, name))
    .sort((a, b) => timeOf(b) - timeOf(a));
  newestFirst.slice(keptBlobFiles - 1).forEach(removeIfPossible);
  const name = `${sha256(bytes)}.bin`;
  writeFileAtomic(join(folder, name), bytes);
  return `/erg/blobs/${name}`;
}

export interface LoadOrder {
  readonly project?: string;
  readonly base?: string;
  readonly source?: Found["source"];
  readonly surround: boolean;
}

export async function load(places: Places, { project, base = "", source, surround }: LoadOrder): Promise<LoadedScene> {
  const install = installOf(places);
  const saved = project ? new Project(places.projectsFolder, project).read() : undefined;
  const level: Level = saved ? install.open(saved.patch).edited : install.loadBase(install.findLevel(base, source));
  const scene = listSurround(level, surround);
  const blobsUrl = publishBlobs(
    join(places.ergFolder, "cache", "blobs"),
    Buffer.concat(scene.blobs.map((blob) => blobBytes(level, blob))),
  );
  const previews = await previewsOf(install, places).meshes(scene.details.map(({ resource }) => resource));
  return { ...scene, ...saved, blobsUrl, previews };
}

export function listThemes(places: Places): {
  themes: readonly string[];
  timesOfDay: readonly string[];
  materialFiles: string[];
} {
  return { themes, timesOfDay, materialFiles: installOf(places).materialFiles };
}

/** One detail for each mesh that the theme's versus levels use as scenery. A damaged level adds none. */
function sceneryOf(install: Install, theme: string): Pick<PaletteEntry, "name" | "resource">[] {
  const details = install.versusLevels.flatMap((level) => {
    try {
      return themeOf(level).toUpperCase() === theme ? install.loadBase(level).scene.details : [];
    } catch (error) {
      if (error instanceof LevelError) return [];
      throw error;
    }
  });
  const scenery = details.filter(
    ({ role, name, resource }) => role === "scenery" && resource && name.length < 64 && resource.length < 64,
  );
  const byResource = new Map(scenery.reverse().map(({ name, resource }) => [resource, { name, resource }]));
  return [...byResource.values()].sort((a, b) => (a.resource < b.resource ? -1 : 1));
}

export async function palette(
  places: Places,
  order: { theme: string; materialFile?: string; textures?: string[] },
): Promise<Palette> {
  const theme = themes.find((name) => name === order.theme.toUpperCase());
  if (!theme) throw new LevelError(`theme: must be one of ${themes.join(", ")}`);
  const install = installOf(places);
  const placeable = [
    ...spawnKnots.map((name) => ({ name, resource: knotResource })),
    ...[
      { name: "mine", resource: "Landmine" },
      { name: "oildrum", resource: "OilDrum" },
    ],
    ...sceneryOf(install, theme),
  ];
  const previews = previewsOf(install, places);
  const keys = new Map(Object.entries(await previews.meshes(placeable.map(({ resource }) => resource))));
  const entries = placeable.map(({ name, resource }) => ({
    name,
    resource,
    role: roleOf(name, resource),
    preview: keys.get(resource) ?? null,
  }));
  const named = order.materialFile || `Theme${theme}/Theme${theme}.txt`;
  const inPacks = (): string | undefined => install.packLevels.map(({ root }) => find(root, named)).find(Boolean);
  const path = /\.txt$/i.test(named) ? (install.findMaterials(named) ?? inPacks()) : undefined;
  const materials = path
    ? await previews.atlas(readLimited(path, mostFileBytes.txt).toString("latin1"))
    : { atlas: null, materials: [] };
  return {
    theme,
    entries,
    ...materials,
    colours: previews.colours(order.textures ?? []),
    surround: surroundOf(install, theme),
  };
}

export function objects(places: Places): ObjectChoices {
  const known = { crateKinds, limits: { objects: limits.objects, telepadGroups: limits.telepadGroups } };
  try {
    return { ...known, ...installOf(places).crateContents, error: null };
  } catch (error) {
    if (error instanceof LevelError) return { ...known, weapons: [], utilities: [], error: error.message };
    throw error;
  }
}
