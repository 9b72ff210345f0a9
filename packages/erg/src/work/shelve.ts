// Checks packs, and writes what the game needs to register them and Test levels.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addObject, addResource, newXom, writeXom, XomObject } from "@melange/sieve";
import { type Files, writeFiles } from "../files/disk.ts";
import { Install } from "../files/install.ts";
import { levelKey, packPrefix, packStem, testPrefix } from "../model/names.ts";
import { LevelError } from "../model/problem.ts";
import { checkPack, type DeclaredPack } from "../play/check-pack.ts";
import { banksFolder, cacheRoot, type Shelf, type ShelvedLevel, testRoot, titleKey } from "../play/shelf.ts";
import type { TestLevel } from "./edit.ts";
import type { Places } from "./places.ts";

const [versus, survivor, themeOfBank] = [0, 3, 5];

/** Gives a maker of banks whose entries are copies of the game's first versus level. */
function bankMaker(install: Install): (levels: readonly ShelvedLevel[]) => Uint8Array {
  const model = install.resources("Tweak/SCRIPTS.XOM").find(({ name }) => name === "Multi.DinerMight");
  if (!(model?.value instanceof XomObject) || model.value.undecoded)
    throw new LevelError("the game's list of levels has no Multi.DinerMight. Have Steam verify its files", "refused");
  const { type, fields } = model.value;
  return (levels) => {
    const bank = newXom();
    bank.root = addObject(bank, "XDataBank");
    for (const { stem, keys, chunk } of levels) {
      for (const [isCopy, key] of keys.entries()) {
        const scripts = [isCopy ? "Survivor" : "stdvs,wormpot", ...(chunk ? [stem] : [])];
        const entry = addObject(bank, type, {
          ...fields,
          ...{ Level_FileName: stem, Frontend_Name: titleKey(stem), Level_ScriptName: scripts.join(), Lock: "" },
          ...{ Level_Type: isCopy ? survivor : versus, Theme_Type: themeOfBank, ...(isCopy && { LevelSection: 0 }) },
        });
        addResource(bank, "Container", key, entry, model.flags);
      }
    }
    return writeXom(bank);
  };
}

/** The game writes its shadow caches into `Maps`, and does not make that folder. */
const cacheWith = (bank: string, bytes: Uint8Array): Files =>
  new Map<string, Uint8Array | string>([
    [`${cacheRoot}/Maps/README.txt`, "The game keeps the shadows of mods' maps here. They are safe to delete.\r\n"],
    [bank, bytes],
  ]);

/** At most starts nothing has changed, and a write waits for the disk. */
function writeChanged(gameFolder: string, files: Files): void {
  const holds = (path: string, data: Uint8Array | string): boolean =>
    existsSync(path) && readFileSync(path).equals(Buffer.from(data));
  writeFiles(gameFolder, new Map([...files].filter(([path, data]) => !holds(join(gameFolder, path), data))));
}

/** For each pack, its shelf or why it is refused. */
export function shelvePacks(
  { gameFolder, mods }: Places,
  { packs, checkedFiles }: { packs: readonly DeclaredPack[]; checkedFiles: readonly string[] },
): (Shelf | string)[] {
  const install = new Install(gameFolder);
  const prefixes = mods.flatMap(({ id, levels }) => (levels.length > 0 ? id.replaceAll("-", "_") : []));
  const makeBank = bankMaker(install);
  function shelve(pack: DeclaredPack): Shelf {
    const { root, chunks } = checkPack(pack, { gameFolder, install, checkedFiles, prefixes });
    const levels = pack.levels.map(({ slug, title, chunk, survivor }): ShelvedLevel => {
      const stem = packStem(pack.id, slug);
      const keys = [levelKey(stem), ...(survivor ? [`${levelKey(stem)}.S`] : [])];
      return { stem, title, keys, chunk: chunk ? chunks.get(stem)?.settings : undefined };
    });
    const bank = `${banksFolder}/${packPrefix(pack.id)}_REG.XOM`;
    const files = cacheWith(bank, makeBank(levels));
    for (const [stem, { text }] of chunks) files.set(`${cacheRoot}/${stem}.lub`, text);
    writeChanged(gameFolder, files);
    return { root, bank, levels };
  }
  return packs.map((pack) => {
    try {
      return shelve(pack);
    } catch (error) {
      if (error instanceof LevelError) return error.message;
      if (error instanceof Error && "syscall" in error) return `${error.message}. Check that the folder can be written`;
      throw error;
    }
  });
}

export function shelveTest({ gameFolder }: Places, { level, serial }: { level: TestLevel; serial: number }): Shelf {
  const { stem, title, key, chunk } = level;
  const [levels, bank] = [[{ stem, title, keys: [key], chunk }], `${banksFolder}/${testPrefix}_REG_${serial}.XOM`];
  writeChanged(gameFolder, cacheWith(bank, bankMaker(new Install(gameFolder))(levels)));
  return { root: testRoot, bank, levels };
}
