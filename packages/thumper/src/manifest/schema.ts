import * as v from "valibot";
import { isRange, isVersion } from "../versions.ts";
import { additions, content } from "./content.ts";
import { about, anObject, flag, folder, idPattern, list, matching, modId, oneOf, path, text } from "./fields.ts";

/** Another mod, and the versions of it that are meant. An empty range means any. */
export interface Relation {
  readonly id: string;
  readonly range: string;
}

const maxRelations = 256;
const relationPattern = new RegExp(`^\\s*(${idPattern})((?:[\\s<>=^~].*)?)$`);
const aRelation = 'a mod\'s id, then perhaps a range, as in "toolkit >=2.0.0"';
const aRange = 'a range such as ">=0.9.0"';
const aVersion = 'a version such as "1.0.0"';

export const relation = v.pipe(
  matching(relationPattern, aRelation),
  v.transform((entry): Relation => {
    const [, id = "", range = ""] = relationPattern.exec(entry) ?? [];
    return { id: id.toLowerCase(), range: range.trim() };
  }),
  v.check(({ range }) => isRange(range), aRelation),
);
const relations = list(relation, maxRelations);

export const versionText = v.pipe(matching(/^\d+\.\d+\.\d+([-+][\w.+-]+)?$/, aVersion), v.check(isVersion, aVersion));

const bound = v.optional(v.number("a number"));
const setting = v.object(
  {
    key: v.pipe(matching(/^ *\S[^\r\n]*$/, "a name on one line"), v.trim()),
    type: oneOf("bool", "int", "float", "string", "enum"),
    default: v.optional(v.union([v.string(), v.boolean(), v.number()], "text, a number, true or false")),
    min: bound,
    max: bound,
    options: about("The choices of an enum.", list(v.string("text"), 256)),
    label: about("What the settings form calls it.", v.optional(v.string("text"))),
    help: about("A tooltip for the settings form.", v.optional(v.string("text"))),
  },
  anObject,
);

const permissions = {
  unsafe: about("Asks the player for Deep Desert: raw access to the game.", v.optional(flag, false)),
  filesystem: v.optional(oneOf("none", "own-folder", "own-folder-write"), "none"),
  network: about("Has no effect: mods cannot use the network.", v.optional(flag, false)),
};

const entry = {
  client: about("The script that runs on this player's PC.", v.optional(path(".lua", ".ts", ".js"))),
  sim: about("The Lua 5.0 script that runs inside the match.", v.optional(path())),
};

const assets = {
  root: v.optional(folder, "assets"),
  shaders: v.optional(folder, "shaders"),
  effects: v.optional(folder, "effects"),
};

/** `spice.json`. Unknown keys are ignored, since published mods carry some. */
export const manifestSchema = v.object(
  {
    $schema: v.optional(v.string("text")),
    spiceVersion: about("The version of this format.", oneOf(1)),
    id: about("The mod's id, which is also the name of its folder.", modId),
    name: about("The name that players see.", text(1, 80)),
    version: about("The mod's version.", versionText),
    melange: v.object(
      { range: about("The API levels that the mod works with.", v.pipe(v.string(aRange), v.check(isRange, aRange))) },
      anObject,
    ),
    kind: about("A content mod changes the match, so all players need it.", oneOf("client-only", "content")),
    authors: list(text(1, 80), 64),
    description: v.optional(text(0, 400), ""),
    website: v.optional(v.string("text"), ""),
    defaultEnabled: about("Whether the mod is on when Melange first sees it.", v.optional(flag, true)),
    dependencies: about("Mods that must be on. They load first.", relations),
    optional: about("Mods that load first if they are there.", relations),
    conflicts: about("Mods that must not be on together with this one.", relations),
    loadAfter: about("Mods that load first if they are there.", relations),
    permissions: v.optional(v.object(permissions, anObject), {}),
    entry: v.optional(v.object(entry, anObject), {}),
    assets: about("Where the mod keeps its files.", v.optional(v.object(assets, anObject), {})),
    contentHash: about("Has no effect.", v.optional(v.object({ include: list(v.string("text"), 256) }, anObject))),
    settings: about("What the player can set in the mod's form.", list(setting, 256)),
    ...additions,
    ...content,
  },
  anObject,
);

export type Manifest = Readonly<v.InferOutput<typeof manifestSchema>>;
