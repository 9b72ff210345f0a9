// The Lua that a level runs as it starts. Its text is a file format: a pack's chunk is accepted, here and by the
// original Melange, only if it is exactly what its settings generate.
import { checkObjects, type LevelObject, objectsSchema } from "./objects.ts";
import { LevelError } from "./problem.ts";
import { spawnKnots } from "./roles.ts";
import type { Scene } from "./scene.ts";
import { checked, water as waterSchema } from "./values.ts";

/** All that a chunk does. */
export interface ChunkSettings {
  /** Worm i starts on the knot `WORM<i>`. */
  readonly knots: boolean;
  /** There are mines or oil drums to place. */
  readonly placeObjects: boolean;
  readonly water: number | null;
  readonly objects: readonly LevelObject[];
}

export const maxChunkBytes: number = 64 << 10;

const setUp = "lib_SetupMultiplayerWormsAndTeams";
const placeObjects = 'SendMessage("GameLogic.PlaceObjects")';
const spawnOnKnot = 'worm.Spawn = "WORM" .. i';
const noSchemeFactory = "scheme.MineFactoryOn = false";

const indented = (lines: readonly string[]): string[] => lines.map((line) => `    ${line}`);

/** As C's `%.4f`, which takes an exact half to the even digit. */
function decimal(value: number): string {
  const isHalfAboveEven = Number.isInteger(value * 32) && Math.abs(value * 20_000) % 4 === 1;
  const text = Math.abs(value)
    .toFixed(isHalfAboveEven ? 5 : 4)
    .slice(0, isHalfAboveEven ? -1 : undefined);
  return value < 0 || Object.is(value, -0) ? `-${text}` : text;
}

/** An object is made by setting the game's data between two messages. A value is a parameter's name, or a number. */
const recipes = {
  crate: {
    kind: "Crate",
    params: ["knot", "kind", "contents", "count", "hitpoints", "parachute"],
    reset: "GameLogic.ResetCrateParameters",
    data: {
      ...{ Type: "kind", Contents: "contents", NumContents: "count", Spawn: "knot", GroundSnap: "1" },
      ...{ Parachute: "parachute", RandomSpawnPos: "0", Hitpoints: "hitpoints", Scale: "1.0" },
    },
  },
  trigger: {
    kind: "Trigger",
    params: ["knot", "index", "radius", "teamCollect", "teamDestroy", "hitpoints", "wormCollect"],
    reset: "GameLogic.ResetTriggerParams",
    data: {
      ...{ Spawn: "knot", Radius: "radius", Index: "index", TeamCollect: "teamCollect", TeamDestroy: "teamDestroy" },
      ...{ HitPoints: "hitpoints", WormCollect: "wormCollect" },
    },
  },
};

type MadeObject = Extract<LevelObject, { type: keyof typeof recipes }>;

function makerOf({ kind, params, reset, data }: (typeof recipes)[keyof typeof recipes]): string[] {
  const sets = Object.entries(data).map(([key, value]) => `SetData("${kind}.${key}", ${value})`);
  const body = [`SendMessage("${reset}")`, ...sets, `SendMessage("GameLogic.Create${kind}")`];
  return [`local function erg${kind}(${params.join(", ")})`, ...indented(body), "end"];
}

/** In the order of its recipe's parameters. */
function argumentsOf(object: MadeObject): (string | number)[] {
  if (object.type === "trigger") {
    const { index, radius, teamCollect, teamDestroy, hitpoints, wormCollect } = object.trigger;
    return [object.knot, index, radius, teamCollect, teamDestroy, hitpoints, Number(wormCollect)];
  }
  const { crate } = object;
  const held = crate.kind === "health" ? ["health", crate.amount] : [crate.contents, crate.count];
  return [object.knot, crate.kind, ...held, crate.hitpoints, Number(crate.parachute)];
}

function callFor(object: LevelObject): string[] {
  if (object.type === "minefactory") return [];
  if (object.type === "telepad") return [`lib_CreateTelepad("${object.knot}", ${object.group})`];
  const { kind, params } = recipes[object.type];
  const texts = argumentsOf(object).map((value, place) =>
    typeof value === "string" ? `"${value}"` : params[place] === "radius" ? decimal(value) : value,
  );
  return [`erg${kind}(${texts.join(", ")})`];
}

/** A message to send or, with a value, a data value to set. */
export type Step = readonly [name: string, value?: number | string];

/** What a chunk would do to make this object. */
export function stepsOf(object: MadeObject): Step[] {
  const { kind, params, reset, data } = recipes[object.type];
  const values = argumentsOf(object);
  const sets = Object.entries(data).map(
    ([key, value]): Step => [`${kind}.${key}`, values[params.indexOf(value)] ?? Number(value)],
  );
  return [[reset], ...sets, [`GameLogic.Create${kind}`]];
}

/** The game refuses a library function that is redefined at load, unless the level runs `stdvs`; Survivor does not. */
function wrappedInInitialise(body: readonly string[]): string[] {
  const wrap = [`local ergSetup = ${setUp}`, `${setUp} = function()`, ...indented(body), "end"];
  return [
    "local ergInit = Initialise",
    "function Initialise()",
    ...indented([...wrap, "ergInit()", `${setUp} = ergSetup`]),
    "end",
  ];
}

/** The form in packs from before Survivor copies. */
function wrappedAtLoad(body: readonly string[]): string[] {
  return [`local ergSetup = ${setUp}`, `function ${setUp}()`, ...indented(body), "end"];
}

function generate(stem: string, settings: ChunkSettings, wrap: typeof wrappedAtLoad): string {
  if (!needsChunk(settings)) return `-- generated by Erg for ${stem}; no changes\n`;
  const has = (type: string): boolean => settings.objects.some((object) => object.type === type);
  const editing = (name: string, container: string, change: string): string[] => [
    ...[`local lock, ${name} = EditContainer(${container})`, change, "CloseContainer(lock)"],
  ];
  const water = settings.water === null ? [] : [`SetData("Water.Level", ${decimal(settings.water)})`];
  const steps: string[] = [];
  if (settings.knots)
    steps.push("for i = 0, 7 do", ...indented(editing("worm", "lib_GetWormContainerName(i)", spawnOnKnot)), "end");
  // A second factory would stop the game with an assertion.
  if (has("minefactory")) steps.push(...editing("scheme", '"GM.SchemeData"', noSchemeFactory));
  if (has("minefactory") || settings.placeObjects) steps.push(placeObjects);
  steps.push(...settings.objects.flatMap(callFor));
  return [
    `-- generated by Erg for ${stem}; edits are overwritten on export`,
    ...water,
    ...Object.entries(recipes).flatMap(([type, recipe]) => (has(type) ? makerOf(recipe) : [])),
    ...(steps.length > 0 ? wrap(["ergSetup()", ...steps, ...water]) : []),
    "",
  ].join("\n");
}

export function chunkSettingsOf({ spawns, details, water, objects = [] }: Scene): ChunkSettings {
  const placeObjects = details.some(({ name }) => name === "mine" || name === "oildrum");
  return { knots: spawns.mode === "knots", placeObjects, water: water.level, objects };
}

export const needsChunk = ({ knots, placeObjects, water, objects }: ChunkSettings): boolean =>
  knots || placeObjects || water !== null || objects.length > 0;

/** Where no chunk is needed, it is one comment. */
export const generateChunk = (stem: string, settings: ChunkSettings): string =>
  generate(stem, settings, wrappedInInitialise);

function objectOf(call: string, args: string[]): unknown {
  const [knot, kind, contents] = args.map((arg) => arg.slice(1, -1));
  const numbers = args.map(Number);
  if (call === "lib_CreateTelepad") return { knot, type: "telepad", group: numbers[1] };
  if (call === "ergTrigger") {
    const [, index, radius, teamCollect, teamDestroy, hitpoints, wormCollect] = numbers;
    return {
      knot,
      type: "trigger",
      trigger: { index, radius, teamCollect, teamDestroy, hitpoints, wormCollect: wormCollect === 1 },
    };
  }
  const [count, hitpoints, parachute] = numbers.slice(3);
  const held = kind === "health" ? { amount: count } : { contents, count };
  return { knot, type: "crate", crate: { kind, ...held, hitpoints, parachute: parachute === 1 } };
}

function settingsIn(text: string): ChunkSettings {
  const calls = [...text.matchAll(/^ {4,8}(ergCrate|ergTrigger|lib_CreateTelepad)\((.*)\)$/gm)];
  const found = calls.map(([, call = "", args = ""]) => objectOf(call, args.split(", ")));
  if (text.includes(noSchemeFactory)) found.push({ knot: "minefactory", type: "minefactory" });
  const objects = checked(objectsSchema, found);
  checkObjects(objects);
  const level = /^SetData\("Water\.Level", (-?[\d.]+)\)$/m.exec(text)?.[1];
  const water = checked(waterSchema, { level: level === undefined ? null : Number(level) }).level;
  return { knots: text.includes(spawnOnKnot), placeObjects: text.includes(placeObjects), water, objects };
}

/** Accepts only a chunk that Erg generated for this stem. Run the `text` that this gives, which is in today's form. */
export function checkChunk(stem: string, source: string): { readonly settings: ChunkSettings; readonly text: string } {
  const refusal = (reason: string): LevelError =>
    new LevelError(
      `${stem}.lub is not a chunk that Erg generated (${reason}). Build the level again, and put your own Lua in a level script`,
      "refused",
    );
  if (source.length > maxChunkBytes) throw refusal(`it is over ${maxChunkBytes >> 10} KB`);
  const found = source.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  let settings: ChunkSettings;
  try {
    settings = settingsIn(found);
  } catch (error) {
    throw error instanceof LevelError ? refusal(`a value in it is out of range: ${error.message}`) : error;
  }
  const text = generateChunk(stem, settings);
  const expected = found.includes("local ergInit") ? text : generate(stem, settings, wrappedAtLoad);
  if (found === expected) return { settings, text };
  const [lines, wanted] = [[...found.split("\n"), undefined], expected.split("\n")];
  const differs = lines.findIndex((line, index) => line !== wanted[index]);
  throw refusal(`line ${differs + 1} differs`);
}

/** The kind of each knot, by name. */
export function knotsOf({ knots, objects }: ChunkSettings): Record<string, "spawn" | LevelObject["type"]> {
  return Object.fromEntries([
    ...(knots ? spawnKnots : []).map((knot) => [knot, "spawn"]),
    ...objects.map(({ knot, type }) => [knot, type]),
  ]);
}
