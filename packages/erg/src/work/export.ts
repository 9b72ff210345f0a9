import { basename, join } from "node:path";
import { buildLevel } from "../files/build.ts";
import { type Files, find, namesIn, readLimited, writeFiles } from "../files/disk.ts";
import { Install, packLevelsFolder } from "../files/install.ts";
import { chunkSettingsOf, needsChunk } from "../model/chunk.ts";
import { packPrefix, packStem } from "../model/names.ts";
import { formatPatch } from "../model/patch.ts";
import { LevelError } from "../model/problem.ts";
import { limits } from "../model/values.ts";
import { levelsPerPack, manifestToExtend, type PackManifest } from "./manifest.ts";
import type { Places } from "./places.ts";
import { requirePlayable } from "./playable.ts";
import { Project } from "./project.ts";

export interface ExportOrder {
  readonly project: string;
  readonly modId: string;
  readonly name: string;
  readonly version: string;
  readonly mode: "install" | "source";
  readonly survivor: boolean;
}

type Levels = PackManifest["levels"];

function buildScript(modId: string, levels: Levels): string {
  const quoted = (text: string): string => `'${text.replace(/['‘’‚‛]/g, "$&$&").replaceAll("/", "\\")}'`;
  const builds = levels.flatMap(({ slug, source }) => {
    if (!source) return [];
    const places = `--patch (Join-Path $PSScriptRoot ${quoted(source)}) --game $Game --out $Out`;
    return [
      `& $XomTool level build ${places} --stem ${packStem(modId, slug)}`,
      "if ($LASTEXITCODE) { exit $LASTEXITCODE }",
    ];
  });
  return [
    "# Builds this pack's levels from your own copy of the game, as the Build button in Oasis does.",
    "param([string]$Game = (Join-Path $PSScriptRoot '..\\..'), [string]$XomTool = 'xomtool')",
    "$ErrorActionPreference = 'Stop'",
    `$Out = Join-Path $PSScriptRoot ${quoted(packLevelsFolder)}`,
    ...builds,
    "",
  ].join("\r\n");
}

/** The patches and scripts of a built pack's levels, for a copy of it to share. */
function sourcesOf(dir: string, levels: Levels): Files {
  const files: Files = new Map();
  for (const { slug, source, sim } of levels) {
    for (const path of [source, ...(sim ? [sim] : [])]) {
      const found = path && find(dir, path);
      if (!path || !found)
        throw new LevelError(
          `the level ${slug} of ${dir} lacks its patch or script, so it cannot be shared`,
          "refused",
        );
      files.set(path.replaceAll("\\", "/"), readLimited(found, limits.patchBytes));
    }
  }
  return files;
}

/** The mod's folder, unless that would mix a shareable pack with built files, which are the game's data. */
function destination(
  { mods, modsFolder, ergFolder }: Places,
  { modId, mode }: ExportOrder,
): { dir: string; builtDir?: string } {
  const rival = mods.find(
    ({ id, levels }) => id !== modId && levels.length > 0 && id.replaceAll("-", "_") === packPrefix(modId),
  );
  if (rival)
    throw new LevelError(
      `the files of ${modId} would be named like those of ${rival.id}. Choose another mod id`,
      "refused",
    );
  const known = mods.find(({ id }) => id === modId)?.dir;
  const dir = join(
    modsFolder,
    known ? basename(known) : (namesIn(modsFolder).find((name) => name.toLowerCase() === modId) ?? modId),
  );
  return mode === "source" && find(dir, "assets") ? { dir: join(ergFolder, "shared", modId), builtDir: dir } : { dir };
}

/** Writes a project into a pack, in place of the level of its slug. Gives the paths of what it wrote. */
export function exportProject(places: Places, order: ExportOrder): { dir: string; files: string[] } {
  const { project: slug, modId, name, version, mode, survivor } = order;
  const [project, install] = [new Project(places.projectsFolder, slug), new Install(places.gameFolder, places.mods)];
  const [patch, script] = [{ ...project.read().patch, stem: packStem(modId, slug) }, project.script];
  if (patch.base.source === "pack" && patch.base.key === `Multi.${patch.stem}`) {
    throw new LevelError(
      `this would replace ${patch.base.key}, on which the project is based. Choose another mod id`,
      "refused",
    );
  }
  const { base, edited } = install.open(patch);
  requirePlayable(install, edited.scene);

  const { dir, builtDir } = destination(places, order);
  const [earlier, built] = [manifestToExtend(dir, modId), builtDir ? manifestToExtend(builtDir, modId) : undefined];
  const fromBuilt = built?.levels.filter((level) => level.slug !== slug) ?? [];
  const [source, sim] = [`src/${slug}.ergpatch.json`, `sim/${slug}.lua`];
  const chunk = needsChunk(chunkSettingsOf(edited.scene));
  const entry = {
    slug,
    title: patch.title,
    type: "multi",
    chunk,
    source,
    ...(survivor && { survivor }),
    ...(script && { sim }),
  };
  const levels = [
    ...new Map([...(earlier?.levels ?? []), ...fromBuilt, entry].map((level) => [level.slug, level])).values(),
  ];
  if (levels.length > levelsPerPack)
    throw new LevelError(`${modId} has ${levelsPerPack} levels already. Choose another mod id`, "refused");

  const files = sourcesOf(builtDir ?? dir, fromBuilt).set(source, formatPatch({ ...patch, kind: { survivor } }));
  const stale = earlier?.levels.some((level) => level.slug === slug && level.sim === sim) ? [sim] : [];
  if (script) files.set(sim, script);
  if (mode === "install") {
    const level = buildLevel(base, edited);
    for (const [path, data] of level.files) files.set(`${packLevelsFolder}/${path}`, data);
    stale.push(...level.stale.map((path) => `${packLevelsFolder}/${path}`));
  } else {
    if (find(dir, "assets"))
      throw new LevelError(`${dir} holds built files, which may not be shared. Delete its assets folder`, "refused");
    if (!find(dir, ".gitignore")) files.set(".gitignore", "assets/\n");
  }
  if (mode === "source" || find(dir, "build.ps1")) files.set("build.ps1", buildScript(modId, levels));
  const fresh = {
    spiceVersion: 1,
    id: modId,
    version,
    name,
    melange: { range: ">=0.2.0" },
    kind: "content",
    defaultEnabled: false,
  };
  files.set(
    "spice.json",
    `${JSON.stringify({ ...fresh, ...earlier, ...built, kind: "content", version, name, levels }, null, 2)}\n`,
  );
  writeFiles(dir, files, stale);
  project.note({ lastExport: new Date().toISOString() });
  return { dir, files: [...files.keys()] };
}
