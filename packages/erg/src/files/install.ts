// The levels and lists of one install of the game.
import { join } from "node:path";
import { type Resource, readXom, resourcesOf, XomObject } from "@melange/sieve";
import { applyPatch } from "../model/apply.ts";
import type { Level } from "../model/level.ts";
import { levelKey, levelPaths } from "../model/names.ts";
import type { Patch } from "../model/patch.ts";
import { LevelError, refuseAt } from "../model/problem.ts";
import { about, find, namesIn, readLimited } from "./disk.ts";
import { type Base, type Listing, mostFileBytes, unpackLevel } from "./unpack.ts";

export interface PackLevel {
  readonly slug: string;
  readonly title: string;
  readonly chunk?: boolean;
  readonly source?: string;
}

/** A mod with maps. */
export interface Pack {
  readonly id: string;
  readonly dir: string;
  readonly levels: readonly PackLevel[];
}

export interface Found extends Listing {
  /** The search root that its files are in. */
  readonly root: string;
  readonly mod?: string;
}

export const packLevelsFolder = "assets/levels";
export const levelsRoot = (packDir: string): string =>
  find(packDir, packLevelsFolder) ?? join(packDir, packLevelsFolder);

export class Install {
  readonly data: string;
  readonly #packs: readonly Pack[];
  #gameLevels: Found[] | undefined;
  /** In lower case. A pack asks about hundreds of names. */
  #levelFiles: ReadonlySet<string> | undefined;

  constructor(gameFolder: string, packs: readonly Pack[] = []) {
    this.data = join(gameFolder, namesIn(gameFolder).find((name) => /^data$/i.test(name)) ?? "Data");
    this.#packs = packs;
  }

  /** The resources of a bank under `Data`. */
  resources(path: string): Resource[] {
    const found = find(this.data, path);
    if (!found)
      throw new LevelError(`${join(this.data, path)} is missing. Have Steam verify the game's files`, "refused");
    return about(found, () => resourcesOf(readXom(readLimited(found, mostFileBytes.xan))));
  }

  /** Every entry of the game's registry. A title is its key's last part, unless the registry holds the text too. */
  get gameLevels(): readonly Found[] {
    if (this.#gameLevels) return this.#gameLevels;
    const resources = this.resources("Tweak/SCRIPTS.XOM");
    const texts = new Map(resources.map(({ name, value }) => [name, value]));
    this.#gameLevels = resources.flatMap(({ name: key, value }): Found[] => {
      if (!(value instanceof XomObject) || value.type !== "WXFE_LevelDetails" || value.undecoded) return [];
      const { Frontend_Name, Level_FileName, Level_ScriptName, Level_Type, Theme_Type, Preview_Type } = value.fields;
      const text = texts.get(String(Frontend_Name));
      const title = typeof text === "string" ? text : key.replace(/^[^.]*\./, "").replace(/([a-z])([A-Z])/g, "$1 $2");
      const named = String(Level_ScriptName)
        .split(",")
        .flatMap((name) => name.trim() || []);
      const scripts = named.length > 0 ? named : ["stdvs", "wormpot"];
      const registry = {
        levelType: Number(Level_Type),
        themeType: Number(Theme_Type),
        scripts,
        previewType: Number(Preview_Type),
      };
      return [{ key, stem: String(Level_FileName), title, source: "game", registry, root: this.data }];
    });
    return this.#gameLevels;
  }

  get packLevels(): Found[] {
    return this.#packs.flatMap(({ id, dir, levels }) =>
      levels.map(({ slug, title }): Found => {
        const stem = `${id.replaceAll("-", "_")}_${slug}`;
        return { key: levelKey(stem), stem, title, source: "pack", mod: id, root: levelsRoot(dir) };
      }),
    );
  }

  /** The game's versus levels. */
  get versusLevels(): Found[] {
    return this.gameLevels.filter((level) => level.registry?.levelType === 0 && isBuilt(level));
  }

  /** Whether a file of this stem would hide one of the game's. */
  hasStem(stem: string): boolean {
    this.#levelFiles ??= new Set(
      [...namesIn(this.data), ...namesIn(find(this.data, "Maps")).map((name) => `Maps/${name}`)].map((path) =>
        path.toLowerCase(),
      ),
    );
    return Object.values(levelPaths(stem)).some((path) => this.#levelFiles?.has(path.toLowerCase()));
  }

  findLevel(key: string, source?: Listing["source"]): Found {
    const levels = [...(source === "pack" ? [] : this.gameLevels), ...(source === "game" ? [] : this.packLevels)];
    const found = levels.find((level) => level.key === key);
    if (found) return found;
    const remedy = source === "pack" ? "Install the pack that has it" : "level.list has the keys";
    throw new LevelError(`there is no base level ${key.slice(0, 79)}. ${remedy}`, "refused");
  }

  loadBase(level: Found): Base {
    const paths = levelPaths(level.stem);
    const read = (kind: keyof typeof mostFileBytes): Buffer | undefined => {
      const path = find(level.root, paths[kind]);
      return path === undefined ? undefined : readLimited(path, mostFileBytes[kind]);
    };
    const [xan, xom] = [read("xan"), read("xom")];
    if (!xan || !xom) {
      const remedy = level.mod ? `Build the pack ${level.mod} first` : "Have Steam verify the game's files";
      throw new LevelError(`${level.key} has no ${xan ? paths.xom : paths.xan}. ${remedy}`, "refused");
    }
    const base = unpackLevel(level, { xan, xom, hmp: read("hmp") });
    const ownsMaterials =
      level.mod && base.scene.databank.materialFile.replace("\\", "/").toLowerCase() === paths.txt.toLowerCase();
    return ownsMaterials ? { ...base, ownMaterials: read("txt") } : base;
  }

  /** Applies a patch to its pinned base. */
  open(patch: Patch): { readonly base: Base; readonly edited: Level } {
    const base = this.loadBase(this.findLevel(patch.base.key, patch.base.source));
    const edited = applyPatch(base, patch);
    const named = patch.databank?.materialFile;
    if (named && named !== base.scene.databank.materialFile && !this.findMaterials(named)) {
      refuseAt("databank.materialFile", `the game has no ${named}`);
    }
    return { base, edited };
  }

  /** The game's material file, by its name in a level's bank. */
  findMaterials(name: string): string | undefined {
    return find(this.data, `Themes/${name}`) ?? find(this.data, name);
  }

  /** As a level's bank names them. */
  get materialFiles(): string[] {
    const textsIn = (folder: string, prefix: string): string[] =>
      namesIn(find(this.data, folder)).flatMap((name) => (/\.txt$/i.test(name) ? `${prefix}\\${name}` : []));
    const ofThemes = namesIn(find(this.data, "Themes")).flatMap((theme) => textsIn(`Themes/${theme}`, theme));
    const ofLevels = textsIn("Maps", "Maps").filter((name) => find(this.data, name.replace(/txt$/i, "xan")));
    return [...ofThemes, ...ofLevels];
  }

  /** What crates can hold. */
  get crateContents(): { weapons: string[]; utilities: string[] } {
    const names = this.resources("Tweak/WEAPTWK.XOM").flatMap(({ kind, name }) => (kind === "Container" ? name : []));
    const starting = (pattern: RegExp): string[] => names.filter((name) => pattern.test(name)).sort();
    return { weapons: starting(/^kWeapon\w+$/), utilities: starting(/^kUtility\w+$/) };
  }
}

export function isBuilt({ root, stem }: Found): boolean {
  const { xan, xom } = levelPaths(stem);
  return find(root, xan) !== undefined && find(root, xom) !== undefined;
}
