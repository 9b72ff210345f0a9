import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode, writeFileAtomic } from "@melange/core";
import { defineJob } from "@melange/core/jobs";
import {
  containerResource,
  copyResource,
  deepCopy,
  newBank,
  readXom,
  refsOf,
  SieveError,
  writeXom,
  type XomFile,
  type XomObject,
} from "@melange/sieve";
import { type ModFile, nameOfFile, type Skipped, tryFile, Unusable } from "../mod-file.ts";
import type { Entry, ListKind } from "./entry-file.ts";
import { presets } from "./presets.ts";
import { styles } from "./styles.ts";

export interface SchemeOrder {
  /** The game's `LOCAL.XOM`, which is only read. */
  readonly local: string;
  readonly folder: string;
  /** In load order. An empty list gives a bank of the game's own entries, and an absent one no bank. */
  readonly styles?: readonly ModFile[] | undefined;
  readonly presets?: readonly ModFile[] | undefined;
}

export interface Added {
  readonly mod: string;
  readonly key: string;
  readonly title: string;
}

export interface BuiltList {
  readonly resource: string;
  /** Its name in the order's folder. */
  readonly bankFile: string;
  readonly builtIn: number;
  readonly added: readonly Added[];
}

export interface BuiltSchemes {
  readonly styles?: BuiltList | undefined;
  readonly presets?: BuiltList | undefined;
  readonly skipped: readonly Skipped[];
}

interface Work {
  readonly local: XomFile;
  readonly folder: string;
  readonly skipped: Skipped[];
  /** Who has each key, in lower case. A key also names a text, so the two lists cannot share one. */
  readonly owners: Map<string, ModFile | "the game">;
}

const maxBasesShown = 24;

function findBase(kind: ListKind, list: readonly XomObject[], { base }: Entry): XomObject {
  const found = list.find((entry) => kind.keyOf(entry)?.toLowerCase() === base.toLowerCase());
  if (found) return found;
  const known = list.slice(0, maxBasesShown).map(kind.keyOf).join(", ");
  throw new Unusable(`its "base" is ${base}, which is not one of ${known}`);
}

/** A bank of one resource, shaped like those that the game is known to load: no spare classes, and sorted strings. */
function bankOf(local: XomFile, resource: string): Uint8Array {
  const bank = newBank(local, 0);
  copyResource(bank, local, resource);
  const used = [...new Set(bank.objects.map(({ type }) => type))];
  bank.types = bank.types.filter(({ className }) => used.some((type) => bank.schema.isA(type, className)));
  bank.strings = [""];
  // Only writing finds out which strings are in use.
  bank.strings = readXom(writeXom(bank)).strings.sort();
  return writeXom(bank);
}

async function buildList(kind: ListKind, sources: readonly ModFile[], work: Work): Promise<BuiltList> {
  const { local, folder, skipped, owners } = work;
  const { resource, bankFile, field } = kind;
  const collective = containerResource(local, resource).value;
  const list = refsOf(collective, field);
  const builtIn = list.length;
  for (const entry of list) owners.set(kind.keyOf(entry)?.toLowerCase() ?? "", "the game");

  const read = kind.reader(local, list);
  const added: Added[] = [];
  for (const source of sources) {
    await tryFile(source, skipped, (path) => {
      const entry = read(path);
      const { key, title } = entry;
      const owner = owners.get(key.toLowerCase());
      if (owner === "the game") throw new Unusable(`the game already has the key ${key}`);
      if (owner) throw new Unusable(`${nameOfFile(owner)} already has the key ${key}`, owner);
      const copy = deepCopy(local, local, findBase(kind, list, entry));
      entry.apply(copy);
      list.push(copy);
      owners.set(key.toLowerCase(), source);
      added.push({ mod: source.mod, key, title });
    });
  }
  collective.fields[field] = list;
  mkdirSync(folder, { recursive: true });
  writeFileAtomic(join(folder, bankFile), bankOf(local, resource));
  return { resource, bankFile, builtIn, added };
}

const unfitLocal = (why: string): Error => new Error(`the game's LOCAL.XOM ${why}. Verify the game's files`);

function readLocal(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw unfitLocal(`cannot be read (${errorCode(error)})`);
  }
}

/** Writes banks that hold the game's own styles and presets, and then those of the mods. */
export const buildSchemeBanks = defineJob({
  name: "buildSchemeBanks",
  async run(order: SchemeOrder): Promise<BuiltSchemes> {
    try {
      const work: Work = {
        local: readXom(readLocal(order.local)),
        folder: order.folder,
        skipped: [],
        owners: new Map(),
      };
      return {
        styles: order.styles && (await buildList(styles, order.styles, work)),
        presets: order.presets && (await buildList(presets, order.presets, work)),
        skipped: work.skipped,
      };
    } catch (error) {
      throw error instanceof SieveError ? unfitLocal(`is not as expected (${error.message})`) : error;
    }
  },
});
