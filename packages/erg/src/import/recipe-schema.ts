// The shape of a recipe. Each message is worded to follow "must be".
import { versionText } from "@melange/thumper/mod-files";
import * as v from "valibot";
import { ascii, flag, list, matching, oneOf, record, timesOfDay, whole } from "../model/values.ts";

/** Of the packs that this Melange writes. */
export const importFormat = 1;

type Of<Value> = v.GenericSchema<Value>;

const some = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(list(item, most), v.minLength(1, `a list of 1 to ${most}`));

const table = (key: Of<string>, value: Of<string>, most: number): Of<Record<string, string>> =>
  v.pipe(v.record(key, value, "an object"), v.maxEntries(most, `an object of at most ${most} keys`));

const words = (most: number): Of<string> =>
  matching(new RegExp(`^[^\\p{Cc}\\p{Bidi_Control}]{1,${most}}$`, "u"), `1 to ${most} characters on one line`);

/** `ending` is a pattern for how it ends, and `example` a path that does. */
function path(example: string, ending = ""): Of<string> {
  const allowed = example.includes("*") ? "\\w. *-" : "\\w. -";
  const pattern = `^(?=.{1,160}$)(?!(.*/)?\\.+(/|$))([${allowed}]+/){0,7}[${allowed}]+${ending}$`;
  return matching(new RegExp(pattern, "i"), `a relative path with /, such as "${example}"`);
}

const token = matching(/^[a-z0-9_-]{1,32}$/, "1 to 32 small letters, digits, - and _");
const sha256 = v.pipe(matching(/^[0-9a-f]{64}$/i, "a SHA-256, in 64 hexadecimal digits"), v.toLowerCase());
const names = (most: number): v.GenericSchema<string[] | undefined, string[]> =>
  v.optional(list(ascii(1, 64), most), []);
const off = v.optional(flag, false);
const levelType = whole(0, 64);
const timeOfDay = oneOf(...timesOfDay);

const source = record({
  id: token,
  name: words(80),
  urls: some(ascii(1, 512), 4),
  fileName: matching(/^(?![. ])[\w. -]{1,64}\.zip$/, 'a plain name such as "Maps.zip"'),
  size: whole(1, 512 * 2 ** 20),
  sha256,
});

const reader = record({
  type: oneOf("w4-registry"),
  root: path("Pack/Data"),
  registry: path("Tweak/SCRIPTS.XOM"),
  titles: v.optional(list(path("Language/PC/English.xom"), 4), []),
  descriptors: matching(/^\*[\w. *-]{0,63}$/, 'a pattern for files in the root, such as "*.XOM"'),
  maps: some(path("Maps/*.xan", "\\.(xan|txt|hmp)"), 8),
  previews: v.optional(path("Frontend/Levels/*.tga", "\\.tga")),
});

const select = record({
  levelType: v.union(
    [
      some(levelType, 8),
      v.pipe(
        levelType,
        v.transform((one) => [one]),
      ),
    ],
    "a whole number from 0 to 64, or a list of 1 to 8 of them",
  ),
  skipKeySuffix: v.optional(ascii(1, 8)),
  require: v.optional(list(oneOf("descriptor", "xan"), 2), []),
  exclude: names(64),
  vanilla: v.optional(list(record({ file: ascii(1, 48), sha256: table(path("Maps/Name.xan"), sha256, 4) }), 32), []),
  expect: record({ maps: whole(1, 256), fromArchive: whole(0, 256), fromGame: whole(0, 32) }),
});

const transform = record({
  descriptor: oneOf("rebuild"),
  textures: oneOf("vanilla"),
  scripts: oneOf("drop"),
  stem: v.optional(record({ slugMax: whole(8, 24), hashKeep: whole(0, 23), hashHex: whole(1, 16) }), {
    ...{ slugMax: 24, hashKeep: 18, hashHex: 6 },
  }),
  timeOfDay: v.optional(record({ allowed: some(timeOfDay, 3), fallback: timeOfDay }), {
    ...{ allowed: [...timesOfDay], fallback: "DAY" },
  }),
  title: v.optional(record({ max: v.optional(whole(8, 40), 40), fallback: v.optional(oneOf("fileName")) }), {}),
  author: v.optional(matching(/^Databank\.[ -~]{1,39}$/, 'the name of a resource, such as "Databank.MapAuthor"')),
  survivor: v.optional(flag, true),
  previews: v.optional(oneOf("local", "none"), "none"),
});

const output = record({
  packPrefix: ascii(1, 62),
  version: versionText,
  perPack: whole(1, 32),
  order: v.optional(v.strictTuple([oneOf("category"), oneOf("fileName")], '["category", "fileName"]')),
  newPackBefore: v.optional(list(token, 8), []),
  packName: matching(/^(?=.*\{n\})[ -~]{3,72}$/, "at most 72 characters of plain ASCII, with {n} for the number"),
  packDescription: ascii(1, 400),
});

export const recipeSchema = record({
  importVersion: oneOf(1),
  format: oneOf(importFormat),
  id: matching(/^[a-z0-9][a-z0-9.-]{0,47}$/, "1 to 48 small letters, digits, . and -"),
  name: words(80),
  content: record({
    title: words(400),
    publisher: words(400),
    termsUrl: matching(/^https:\/\/[\w.-]+(:\d+)?(\/[!-[\]-~]{0,400})?$/, "an https:// address"),
    credit: words(400),
  }),
  sources: some(source, 4),
  reader,
  select,
  categories: some(
    record({
      id: token,
      label: words(80),
      scriptsEqual: names(16),
      scriptsWithin: names(16),
      default: off,
      hidden: off,
    }),
    8,
  ),
  groups: some(record({ id: token, label: words(80), match: names(16), vanilla: off, default: off }), 8),
  modes: v.optional(table(ascii(1, 32), words(80), 32), {}),
  transform,
  output,
});

export type Recipe = v.InferOutput<typeof recipeSchema>;
export type Source = Recipe["sources"][number];
