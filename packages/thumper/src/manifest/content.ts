// The keys of spice.json that add things to the game. Thumper checks their form; the feature that uses each reads the files.
import * as v from "valibot";
import { freeCells } from "../claims.ts";
import { about, anObject, ascii, flag, integer, list, matching, modId, oneOf, path, table, text } from "./fields.ts";

const icons = { panelIcon: v.optional(path(".png")), hudIcon: v.optional(path(".tga")) };
const jsonFile = v.object({ file: path(".json") }, anObject);
const meshName = v.optional(matching(/^[\w.-]{1,96}$/, 'a mesh name such as "my-mod.Gunship"'));

const weapon = v.strictObject(
  {
    name: matching(/^kWeapon(?!Cluster|Factory)[A-Z][A-Za-z\d]{2,40}$/, 'a new name such as "kWeaponMelon"'),
    base: oneOf(
      "kWeaponBazooka",
      "kWeaponGrenade",
      "kWeaponHolyHandGrenade",
      "kWeaponBananaBomb",
      "kWeaponGasCanister",
    ),
    cell: v.optional(oneOf(...freeCells)),
    bank: v.optional(path(".xom")),
    set: table(v.union([v.number(), v.boolean(), text(0, 120)], "a number, true, false or short text"), 64),
    ...icons,
    text: v.optional(v.strictObject({ name: v.optional(text(0, 48)), help: v.optional(text(0, 400)) }, anObject)),
  },
  anObject,
);

const level = v.strictObject(
  {
    slug: matching(/^[a-z\d]{1,24}$/, "1 to 24 small letters and digits"),
    title: ascii(1, 40),
    type: v.optional(oneOf("multi"), "multi"),
    chunk: v.optional(flag, false),
    source: v.optional(path()),
    survivor: v.optional(flag, false),
    sim: v.optional(v.pipe(path(".lua"), v.regex(/^sim\/[!-~]+$/, 'a path such as "sim/arena.lua"'))),
  },
  anObject,
);

const track = v.object(
  { slot: oneOf("suddenDeath"), file: path(".mp3"), title: ascii(1, 48), credit: v.optional(text(0, 96)) },
  anObject,
);

const lodBias = "a number from -8 to 8";
const graphics = v.object(
  {
    anisotropy: v.optional(integer(0, 16), 0),
    trilinearFilter: v.optional(flag, false),
    lodBias: v.optional(v.pipe(v.number(lodBias), v.minValue(-8, lodBias), v.maxValue(8, lodBias))),
    shadowMapSize: v.optional(oneOf(512, 1024, 2048, 4096)),
    textureTags: v.optional(path(".json")),
  },
  anObject,
);

const recipe = matching(/^[a-z\d][a-z\d.-]{0,47}$/, "a recipe's id");

/** Any mod may have these. */
export const additions = {
  graphics: about("What the mod asks of the renderer.", v.optional(graphics, {})),
  schemes: about("Game styles.", list(jsonFile, 8)),
  factoryWeapons: about("Weapon Factory presets.", list(jsonFile, 16)),
  music: about("Music tracks.", list(track, 16)),
  importer: about("Makes the mod an importer.", v.optional(v.strictObject({ recipe: path(".json") }, anObject))),
  generated: about(
    "Marks a map pack that an importer wrote.",
    v.optional(v.strictObject({ by: modId, recipe, format: integer(1, 999) }, anObject)),
  ),
};

/** These need `"kind": "content"`. */
export const content = {
  messages: about(
    "Engine messages that the mod adds.",
    list(matching(/^[A-Z][A-Za-z\d]*(\.\w+){1,5}$/, 'a name such as "MyMod.Burst"'), 16),
  ),
  weapons: about("New weapons, each cloned from one of the game's.", list(weapon, 3)),
  weaponText: about(
    "New names and help for the game's weapons.",
    table(v.object({ name: v.optional(ascii(1, 24)), help: v.optional(ascii(0, 160)) }, anObject), 64),
  ),
  weaponIcons: about("New icons for the game's weapons.", table(v.object(icons, anObject), 64)),
  meshes: about("Mesh banks.", list(v.object({ file: path(".xom") }, anObject), 64)),
  vehicleMeshes: about(
    "Meshes for the air strikes' vehicles.",
    v.optional(v.object({ BomberHelicopter: meshName, SuperAirstrike: meshName }, anObject), {}),
  ),
  levels: about("Maps.", list(level, 32)),
};
