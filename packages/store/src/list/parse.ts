import { quoted, resolveUrl } from "@melange/core/transfer";
import {
  anObject,
  describeIssue,
  flag,
  integer,
  isObject,
  matching,
  modId,
  oneOf,
  parseJson,
  relation,
  text,
  versionText,
} from "@melange/thumper/mod-files";
import rcompare from "semver/functions/rcompare.js";
import validRange from "semver/ranges/valid.js";
import * as v from "valibot";
import { Refusal } from "../refusal.ts";
import type { Listing, Plugin, Release } from "./listing.ts";

export const maxListBytes = 2 ** 20;

type Reading<Value> = v.GenericSchema<unknown, Value>;

interface Schemas {
  readonly plugin: Reading<Omit<Plugin, "versions"> & { versions: unknown[] }>;
  readonly release: Reading<Release>;
}

const line = (min: number, max: number): v.GenericSchema<string> =>
  v.pipe(text(min, max), v.regex(/^\P{Cc}*$/u, "text on one line"));
const prose = (max: number): v.GenericSchema<string> =>
  v.pipe(text(0, max), v.regex(/^[\P{Cc}\t\r\n]*$/u, "text with no control characters"));
const array = <Item>(item: Reading<Item>, max: number): Reading<Item[]> =>
  v.pipe(v.array(item, "a list, in [ ]"), v.maxLength(max, `a list of at most ${max}`));
const list = <Item>(item: Reading<Item>, max: number): Reading<Item[]> => v.nullish(array(item, max), []);

const sha256 = matching(/^[\da-f]{64}$/, "64 lower-case hexadecimal digits");
const zipSize = integer(1, 256 * 2 ** 20);
const range = v.pipe(
  line(0, 100),
  v.check((value) => validRange(value) !== null, 'a range such as ">=0.9.0"'),
);
const dependency = v.lazy((input) =>
  isObject(input) ? v.object({ id: modId, range: v.nullish(range, "") }) : relation,
);

const topLevel = v.object(
  {
    indexVersion: v.literal(1, "1; a later Melange may read this list"),
    serial: integer(0, Number.MAX_SAFE_INTEGER),
    plugins: array(v.unknown(), 500),
    recommended: v.optional(v.unknown()),
  },
  anObject,
);

const recommendation = v.object({
  id: modId,
  why: v.nullish(prose(400), ""),
  settings: v.nullish(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), {}),
});

const permissions = v.object(
  {
    unsafe: v.nullish(flag, false),
    filesystem: v.nullish(oneOf("none", "own-folder", "own-folder-write"), "none"),
    network: v.nullish(v.literal(false, "false")),
  },
  anObject,
);

function schemasFor(indexUrl: string): Schemas {
  const address = (max: number): v.GenericSchema<string> =>
    v.pipe(
      line(1, max),
      v.transform((value) => resolveUrl(value, indexUrl) ?? ""),
      v.nonEmpty("an https:// address, or a plain path from the list's folder"),
    );
  const screenshot = v.pipe(
    v.object({
      path: v.pipe(address(200), v.regex(/\.(png|jpe?g)$/i, "a .png or .jpg file")),
      sha256,
      size: integer(1, 2 ** 20),
      caption: v.nullish(line(0, 120), ""),
    }),
    v.transform(({ path, ...rest }) => ({ url: path, ...rest })),
  );
  const imported = v.object({
    title: line(1, 80),
    publisher: v.nullish(line(0, 80), ""),
    host: line(1, 253),
    size: integer(1, 2 ** 32),
  });
  const plugin = {
    id: modId,
    name: line(1, 80),
    description: v.nullish(prose(400), ""),
    authors: list(line(1, 80), 16),
    homepage: v.nullish(v.pipe(line(0, 200), v.regex(/^(https:\/\/[^\s"\\]+)?$/, "an https:// address")), ""),
    licence: v.nullish(line(0, 64), ""),
    categories: list(line(1, 32), 3),
    gameBuilds: list(line(1, 16), 8),
    screenshots: list(screenshot, 6),
    imports: list(imported, 4),
    versions: array(v.unknown(), 50),
  };
  const release = {
    version: v.pipe(line(1, 64), versionText),
    released: v.nullish(line(0, 32), ""),
    melange: v.nullish(range, ""),
    kind: oneOf("client-only", "content"),
    permissions: v.nullish(permissions, {}),
    dependencies: list(dependency, 32),
    conflicts: list(dependency, 32),
    url: address(512),
    sha256,
    size: zipSize,
    unpackedSize: zipSize,
    files: integer(1, 2000),
    changelog: v.nullish(prose(2000), ""),
    yanked: v.nullish(flag, false),
  };
  return { plugin: v.object(plugin, anObject), release: v.object(release, anObject) };
}

function check<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> | string {
  const result = v.safeParse(schema, input, { abortEarly: true });
  return result.success ? result.output : describeIssue(result.issues[0]);
}

const memberOf = (input: unknown, key: string): string =>
  quoted(isObject(input) && typeof input[key] === "string" ? input[key] : "");

function parsePlugin(input: unknown, schemas: Schemas, skipped: string[]): Plugin | string {
  const plugin = check(schemas.plugin, input);
  if (typeof plugin === "string") return plugin;
  const seen = new Set<string>();
  const versions = plugin.versions.flatMap((each) => {
    const release = check(schemas.release, each);
    if (typeof release !== "string" && !seen.has(release.version)) {
      seen.add(release.version);
      return release;
    }
    const why = typeof release === "string" ? release : "it is listed twice";
    skipped.push(`Version ${memberOf(each, "version")} of ${plugin.id} is left out: ${why}.`);
    return [];
  });
  versions.sort((a, b) => rcompare(a.version, b.version));
  return versions.length > 0 ? { ...plugin, versions } : "it has no valid version";
}

/** A bad plugin or version is left out, and named in `skipped`. Throws a `Refusal` if the whole is unusable. */
export function parseList(bytes: Uint8Array, indexUrl: string): Listing & { readonly skipped: string[] } {
  const json = parseJson(new TextDecoder().decode(bytes));
  const top = "mistake" in json ? json.mistake : check(topLevel, json.value);
  if (typeof top === "string") throw new Refusal(`${top}.`);
  const schemas = schemasFor(indexUrl);
  const byId = new Map<string, Plugin>();
  const skipped: string[] = [];
  for (const input of top.plugins) {
    const plugin = parsePlugin(input, schemas, skipped);
    // Level and message names have `_` for `-`, so two such ids would clash in the game.
    const key = typeof plugin === "string" ? "" : plugin.id.replaceAll("_", "-");
    if (typeof plugin !== "string" && !byId.has(key)) byId.set(key, plugin);
    else skipped.push(`Plugin ${memberOf(input, "id")} is left out: ${key ? "its id is taken" : plugin}.`);
  }
  const plugins = [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const recommended = Array.isArray(top.recommended)
    ? top.recommended.flatMap((input) => {
        const found = check(recommendation, input);
        return typeof found !== "string" && plugins.some(({ id }) => id === found.id) ? found : [];
      })
    : undefined;
  return { serial: top.serial, plugins, recommended, skipped };
}
