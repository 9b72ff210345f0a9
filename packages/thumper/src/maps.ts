import { readdirSync, statSync } from "node:fs";
import type { Manifest } from "./manifest/schema.ts";
import { locate } from "./paths.ts";

/** What a folder with maps holds. */
export interface MapFindings {
  /** The first of their files that is not there. */
  readonly missing: string | undefined;
  /** Nothing else in it is set up as the game starts, so it can come and go in the menus. */
  readonly alone: boolean;
}

function namesIn(dir: string, path: string): string[] {
  const folder = locate({ dir }, path);
  return folder && statSync(folder).isDirectory() ? readdirSync(folder) : [];
}

export function inspectMaps(dir: string, manifest: Manifest): MapFindings | undefined {
  const { id, levels, assets, entry, permissions } = manifest;
  if (levels.length === 0) return undefined;
  const files = levels.flatMap(({ slug, chunk }) => {
    const stem = `${id.replaceAll("-", "_")}_${slug}`;
    return [`${stem}.XOM`, `Maps/${stem}.xan`, ...(chunk ? [`${stem}.lub`] : [])];
  });
  const folder = `${assets.root}/levels`;
  const names = [...namesIn(dir, folder), ...namesIn(dir, `${folder}/Maps`).map((name) => `Maps/${name}`)];
  const present = new Set(names.map((name) => name.toLowerCase()));
  const { messages, weapons, weaponText, weaponIcons, meshes, vehicleMeshes } = manifest;
  const others = [entry, messages, weapons, weaponText, weaponIcons, meshes, vehicleMeshes];
  return {
    missing: files.find((file) => !present.has(file.toLowerCase())),
    alone:
      others.every((part) => Object.values(part).every((value) => value === undefined)) &&
      !permissions.unsafe &&
      !locate({ dir }, `${assets.root}/loose`),
  };
}
