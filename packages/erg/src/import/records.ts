// What is kept of an import, in Mods\.import\<plugin>. The names and shapes are also the original's.
import { statSync } from "node:fs";
import { join } from "node:path";
import { readJsonFile } from "@melange/thumper/mod-files";
import * as v from "valibot";
import type { CataloguedMap } from "./shapes.ts";

/** All that a job needs to know of an importer's place. */
export interface Home {
  readonly gameFolder: string;
  readonly mods: string;
  readonly id: string;
}

/** These change along with the packs. */
export const recordNames = { state: "state.json", catalogue: "maps.json", previews: "previews" } as const;

export const workPath = ({ mods, id }: Home, ...names: string[]): string => join(mods, ".import", id, ...names);

const text = v.fallback(v.string(), "");
const number = v.fallback(v.number(), 0);
const flag = v.fallback(v.boolean(), false);
const texts = v.fallback(v.array(v.string()), []);

const stateSchema = v.object({
  recipe: v.string(),
  ...{ recipeVersion: text, format: number, sourceSha256: text, fingerprint: text, maps: number },
  packs: v.array(v.object({ id: v.string(), levels: number, categories: texts })),
  counts: v.fallback(v.record(v.string(), v.number()), {}),
  ...{ skipped: number, bytes: number, importedAt: text, zipKept: flag },
  /** As the import left them. From then on, hidden-levels.txt says which are hidden. */
  hiddenByFile: texts,
});
export type State = v.InferOutput<typeof stateSchema>;

const catalogueSchema = v.object({
  maps: v.array(
    v.object({
      ...{ file: v.string(), stem: v.pipe(v.string(), v.regex(/^[a-z0-9_]{1,48}$/)), pack: text, title: text },
      ...{ author: text, group: text, groupLabel: text, category: text, categoryLabel: text, mode: text },
      ...{ theme: text, timeOfDay: text, survivor: flag, preview: flag },
    }),
  ),
});

/** Undefined if it is missing or damaged. */
export function readRecord<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  const json = statSync(path, { throwIfNoEntry: false })?.isFile() ? readJsonFile(path) : undefined;
  const parsed = json && "value" in json ? v.safeParse(schema, json.value) : undefined;
  return parsed?.success ? parsed.output : undefined;
}

export const readState = (home: Home): State | undefined => readRecord(workPath(home, recordNames.state), stateSchema);

export const readCatalogue = (home: Home): CataloguedMap[] | undefined =>
  readRecord(workPath(home, recordNames.catalogue), catalogueSchema)?.maps;
