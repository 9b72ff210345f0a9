// The game finds files by their bare names and runs a chunk unsandboxed, so a pack's folder is checked before it is added.
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { trueKindOf } from "@melange/core/files";
import { find, readLimited } from "../files/disk.ts";
import type { Install } from "../files/install.ts";
import { type ChunkSettings, checkChunk, maxChunkBytes } from "../model/chunk.ts";
import { levelPaths, packPrefix, packStem } from "../model/names.ts";
import { LevelError } from "../model/problem.ts";

export interface DeclaredLevel {
  readonly slug: string;
  readonly title: string;
  readonly chunk: boolean;
  readonly survivor: boolean;
  readonly sim?: string | undefined;
}

export interface DeclaredPack {
  readonly id: string;
  readonly version: string;
  readonly dir: string;
  /** From `dir`. */
  readonly levelsFolder: string;
  readonly levels: readonly DeclaredLevel[];
}

export interface Neighbours {
  readonly gameFolder: string;
  readonly install: Pick<Install, "hasStem">;
  /** The paths of the files that the game checks. */
  readonly checkedFiles: readonly string[];
  /** Of every mod with maps. */
  readonly prefixes: readonly string[];
}

export interface CheckedPack {
  /** From the game's folder, with `/`. */
  readonly root: string;
  /** By stem. */
  readonly chunks: ReadonlyMap<string, { readonly settings: ChunkSettings; readonly text: string }>;
}

/** Explorer and the Finder leave these, and the game never asks for them. */
const litter = /^(thumbs\.db|desktop\.ini|\.ds_store)$/i;

function refuse(reason: string): never {
  throw new LevelError(reason, "refused");
}

function filesIn(folder: string, path = ""): string[] {
  return readdirSync(join(folder, path), { withFileTypes: true }).flatMap((entry) => {
    const inside = path + entry.name;
    const kind = trueKindOf(entry);
    if (kind.isSymbolicLink()) refuse(`${inside} is a link. Put the file itself there`);
    if (!kind.isDirectory()) return litter.test(entry.name) ? [] : inside;
    if (inside.toLowerCase() !== "maps") refuse(`it has the folder ${inside}, and only Maps may be there. Remove it`);
    return filesIn(folder, `${inside}/`);
  });
}

function checkName(path: string, prefix: string, { install, checkedFiles, prefixes }: Neighbours): void {
  const name = path.replace(/.*\//, "").toLowerCase();
  const [stem = "", ...endings] = name.split(".");
  if (name.endsWith(".csh")) refuse(`${path} is a shadow cache, which the game must make by itself. Delete it`);
  if (!name.startsWith(`${prefix}_`)) refuse(`${path} does not start with ${prefix}_. Remove it`);
  if (endings.length > 1) refuse(`${path} has a second dot in its name. Remove it`);
  const owner = stem.replace(/_[^_]*$/, "");
  if (owner !== prefix && prefixes.includes(owner)) refuse(`${path} is named as a map of another mod. Remove it`);
  if (install.hasStem(stem) || checkedFiles.some((file) => file.replace(/.*[/\\]/, "").toLowerCase() === name))
    refuse(`${path} would take the place of one of the game's files. Give the mod another id`);
}

/** Throws a `LevelError` with the reason and the next step. */
export function checkPack({ id, dir, levelsFolder, levels }: DeclaredPack, neighbours: Neighbours): CheckedPack {
  const prefix = packPrefix(id);
  const folder = find(dir, levelsFolder) ?? refuse(`it has no ${levelsFolder}. Build it`);
  const root = relative(neighbours.gameFolder, folder).replaceAll("\\", "/");
  if (/[^ -~]|[.:]/.test(root)) {
    refuse(
      `the game opens maps only below its own folder, by a plain ASCII path without a dot, which ${root} is not. Move the mods folder`,
    );
  }
  const files = filesIn(folder);
  const chunks = new Map<string, ReturnType<typeof checkChunk>>();
  for (const path of files) {
    checkName(path, prefix, neighbours);
    const stem = /([^/]*)\.lu[ab]$/.exec(path.toLowerCase())?.[1];
    if (stem === undefined) continue;
    const chunk = checkChunk(stem, readLimited(join(folder, path), maxChunkBytes).toString());
    if (path.toLowerCase() === `${stem}.lub`) chunks.set(stem, chunk);
  }
  const present = new Set(files.map((path) => path.toLowerCase()));
  for (const { slug, chunk, sim } of levels) {
    const { xom, xan, lub } = levelPaths(packStem(id, slug));
    const missing = [xom, xan, ...(chunk ? [lub] : [])].find((path) => !present.has(path.toLowerCase()));
    if (missing) refuse(`${missing} is missing. Build the pack, or install it again`);
    if (sim && !find(dir, sim)) refuse(`the level script ${sim} is missing. Install the pack again`);
  }
  return { root, chunks };
}
