// Which of a mod's files the game may be given.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { errorCode } from "@melange/core";
import type { Mod } from "@melange/thumper";
import { locate } from "@melange/thumper/mod-files";

export type AssetOwner = Pick<Mod, "id" | "dir" | "manifest">;

/** A file cannot be used. The message follows "because". */
export class BadAsset extends Error {}

/** Gives what `use` does, or else tells `refuse` why a file is of no use. */
export function tryAsset<Result>(use: () => Result, refuse: (why: string) => void): Result | undefined {
  try {
    return use();
  } catch (error) {
    const code = errorCode(error);
    if (!(error instanceof BadAsset) && !code) throw error;
    refuse(code ? `it cannot be read (${code})` : (error as Error).message);
    return undefined;
  }
}

export function findAsset(mod: Pick<Mod, "dir">, path: string): string {
  const found = locate(mod, path);
  if (!found) throw new BadAsset(`the mod has no ${path}`);
  return found;
}

/** It is read whole, into the game's address space. */
export function readAsset(path: string, maxMegabytes = 32): Buffer {
  if (statSync(path).size > maxMegabytes * 2 ** 20) throw new BadAsset(`it is over ${maxMegabytes} MB`);
  return readFileSync(path);
}

const tgaHeaderBytes = 18;
const [rawTga, packedTga] = [2, 10];

export function checkTga(file: Buffer): void {
  const [idBytes = 0, hasPalette, type] = file;
  const bits = file[16] ?? 0;
  if (hasPalette !== 0 || (type !== rawTga && type !== packedTga) || (bits !== 24 && bits !== 32)) {
    throw new BadAsset("it is not a TGA of 24 or 32 bits");
  }
  const pixelBytes = (file.readUInt16LE(12) * file.readUInt16LE(14) * bits) / 8;
  const isCut = type === rawTga && file.length < tgaHeaderBytes + idBytes + pixelBytes;
  if (pixelBytes === 0 || isCut) throw new BadAsset("it is empty or cut short");
}

/** The game finds files by their bare names, so none of a mod's may have the name of one that the game checks. */
export class GameFiles {
  readonly #gameFolder: string;
  readonly #protected: ReadonlySet<string>;

  /** With no `checkedFiles`, nothing is known to be safe. */
  constructor(gameFolder: string, checkedFiles: readonly string[]) {
    this.#gameFolder = gameFolder;
    this.#protected = new Set(checkedFiles.map((path) => path.replace(/.*[/\\]/, "").toLowerCase()));
  }

  /** The path by which the game opens a file or folder. */
  pathOf(path: string): string {
    this.#refuseProtected(basename(path));
    const inGame = relative(this.#gameFolder, path).replaceAll("\\", "/");
    if (/[^ -~]/.test(inGame)) throw new BadAsset(`the game opens only paths in plain ASCII, and ${inGame} is not`);
    return inGame;
  }

  /** The path of a mod's loose files, if it has any. One that breaks a rule refuses them all. */
  looseFolder(mod: AssetOwner): string | undefined {
    const folder = locate(mod, `${mod.manifest.assets.root}/loose`);
    if (!folder) return undefined;
    // Explorer and the Finder leave these in folders of pictures.
    for (const name of readdirSync(folder).filter((each) => !/^(thumbs\.db|desktop\.ini|\.ds_store)$/i.test(each))) {
      if (statSync(join(folder, name)).isDirectory()) throw new BadAsset(`"${name}" is a folder`);
      this.#refuseProtected(name);
      if (!name.toLowerCase().startsWith(`${mod.id}.`))
        throw new BadAsset(`"${name}" does not start with "${mod.id}."`);
    }
    return this.pathOf(folder);
  }

  #refuseProtected(name: string): void {
    if (this.#protected.size === 0) throw new BadAsset("the game's list of protected files was not found");
    if (this.#protected.has(name.toLowerCase())) throw new BadAsset(`"${name}" is the name of a protected game file`);
  }
}
