import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isProgram, Spellings, whyUnsafe } from "@melange/core/transfer";
import { pluginLimits, whyNotInPlugin } from "@melange/store/portable";
import type { ModFolder } from "@melange/thumper";
import { errorAt, type Finding, warningAt } from "../finding.ts";
import { shippedFiles } from "../shipped-files.ts";
import { lineFinder, manifestFile } from "./manifest.ts";

const { maxEntries, maxEntryBytes, maxTotalBytes } = pluginLimits;

function whyRefused({ id, dir }: ModFolder, file: string, spellings: Spellings): string | undefined {
  const stats = statSync(join(dir, file), { throwIfNoEntry: false });
  if (!stats?.isFile()) return "is a link to a folder or to nothing";
  if (stats.size > maxEntryBytes) return `is larger than ${maxEntryBytes / 2 ** 20} MB`;
  if (!spellings.add(file, false)) return "differs from another path only in letter case";
  const byName = whyUnsafe(file) ?? whyNotInPlugin({ path: `${id}/${file}`, isFolder: false });
  return byName ?? (isProgram(readFileSync(join(dir, file))) ? "is a program" : undefined);
}

/** What no installer would take. */
function* zipFindings(mod: ModFolder): Generator<Finding> {
  const files = shippedFiles(mod);
  const spellings = new Spellings();
  for (const file of files) {
    const why = whyRefused(mod, file, spellings);
    if (why) yield errorAt(file, 1, `the Store refuses a file that ${why}`);
  }
  const total = files.reduce(
    (sum, file) => sum + (statSync(join(mod.dir, file), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
  if (files.length > maxEntries || total > maxTotalBytes) {
    yield errorAt(manifestFile, 1, `the Store takes at most ${maxEntries} files and ${maxTotalBytes / 2 ** 20} MB`);
  }
}

/** What the public list asks for besides. A zip that is passed by hand installs without. */
function* listingFindings(mod: ModFolder): Generator<Finding> {
  const { authors, description, defaultEnabled, settings } = mod.manifest;
  const lineOf = lineFinder(mod);
  const wants = (key: string, what: string): Finding =>
    warningAt(manifestFile, lineOf(key), `the Store's list wants ${what}`);
  if (authors.length === 0) yield wants("authors", 'a name in "authors"');
  if (!description) yield wants("description", 'a "description"');
  if (!defaultEnabled) yield wants("defaultEnabled", '"defaultEnabled" left out');
  for (const [index, { key, label }] of settings.entries()) {
    if (!label) yield wants(`settings.${index}`, `a "label" for the setting ${key}`);
  }
}

export const checkStoreRules = (mod: ModFolder): Finding[] => [...zipFindings(mod), ...listingFindings(mod)];
