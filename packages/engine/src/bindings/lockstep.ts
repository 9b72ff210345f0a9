// What makes a match repeatable: the scheduler, the random generators, the inputs and the game's own sync check.
// Evidence: the original Melange's Wormsign.
import { bool, type CodeSite, type FunctionSite, f32, i32, nothing, pointer, u32 } from "@melange/native/layout";

/** Bare offsets, since these are read for every task of every tick. */
export const scheduler = {
  manager: 0x96d030,
  /** Of the manager. */
  inner: 0x1c,
  time: 0x38,
  paused: 0x3c,
  /** Of `inner`: the scheduler's clock at logic time 0, and the queue and the table of each category. */
  timeBase: 0x04,
  capacity: 0x16,
  queue: 0x28,
  table: 0x30,
  categoryBytes: 0x0c,
  /** Of a queue: an array of a handle and a due time each. */
  queueBegin: 0x0c,
  queueEnd: 0x10,
  /** Of a table's entry. */
  entryObject: 0x0c,
  entryHandle: 0x14,
  entryBytes: 0x24,
} as const;

/** `(manager, int* now)`, in every frame. It may change `*now`. */
export const updateTasks = {
  address: 0x68d4a8,
  startsWith: "55 8b ec 51 ff 75 0c 8b 45 08 8b 48 1c e8",
  convention: "stdcall",
  params: [pointer, pointer],
  returns: i32,
} as const satisfies FunctionSite;

/** Just before a task's Update, when it has left its queue. The three locals are at these offsets from `ebp`. */
export const runTask = {
  address: 0x68d85c,
  startsWith: "ff 75 f0 8b 45 d4 8b 00 ff 75 d4 ff 50 18",
  object: -0x2c,
  dueTime: -0x10,
  category: -0x0c,
} as const;

/** The offset and the size of each hashed part of a worm's container, in the hash's order. */
export const hashedWormFields: readonly (readonly [offset: number, bytes: number])[] = [
  [0x20, 36],
  [0x50, 12],
  [0x8c, 12],
  [0xcc, 2],
  [0xd0, 5],
  [0xd8, 4],
  [0xe0, 6],
  [0xf0, 10],
  [0x10c, 1],
  [0x110, 1],
  [0x11e, 2],
  [0x124, 1],
  [0x127, 1],
];

/** From a slot's descriptor to its container, and the parts of teams and projectiles that are hashed. */
export const hashedOffsets = {
  details: 0x04,
  container: 0x1c,
  /** Up to the end of the word that holds the last hashed byte. */
  wormBytes: 0x12b,
  teamScore: 0x48,
  teamActive: 0x68,
  /** A position and a velocity. */
  projectileMotion: 0x28,
} as const;

/** The cameras that the simulation steps. The manager is null outside a match. */
export const logicalCameras = {
  manager: 0x95c370,
  active: 0x28c,
  begin: 0x2a0,
  end: 0x2a4,
  /** Of a camera: its position, target and up, and its view mode. */
  pose: 0x04,
  view: 0x2c,
} as const;

/** The game sets it once. */
export const gameControlWord = 0x027f;

const seed = { convention: "cdecl", params: [u32], returns: nothing } as const;
const integerDraw = { startsWith: "", convention: "cdecl", params: [], returns: u32 } as const;
const floatDraw = { startsWith: "", convention: "cdecl", params: [], returns: f32 } as const;

/** The simulation's generator, and the one for what is only seen. Their places here are their numbers in a recording. */
export const generators = [
  {
    state: 0x96d034,
    seed: { ...seed, address: 0x68c053, startsWith: "55 8b ec 8b 45 08 a3 34 d0 96 00" },
    drawInteger: { ...integerDraw, address: 0x68c015 },
    drawFloat: { ...floatDraw, address: 0x68c024 },
  },
  {
    state: 0x96d040,
    seed: { ...seed, address: 0x68c0b9, startsWith: "" },
    drawInteger: { ...integerDraw, address: 0x68c0aa },
    drawFloat: { ...floatDraw, address: 0x68c07b },
  },
] as const;

/** Where the logic seed calls return to that are made when the menu appears and when a match starts. */
export const sceneSeedCaller = 0x4ee250;

/** `(id, ...values, effect time)`. A float travels as its bits. */
function sender(address: number, values: number, startsWith: string): FunctionSite {
  return { address, startsWith, convention: "cdecl", params: Array(values + 2).fill(u32), returns: nothing };
}

/** By the type of input: plain, an int, two ints, a float, two floats, and an `XString*`. */
export const inputSenders: readonly FunctionSite[] = [
  sender(0x542740, 0, "a1 30 d0 96 00 83 ec 0c 56 8b 74 24 18"),
  sender(0x5427f0, 1, "a1 30 d0 96 00 83 ec 10 56 8b 74 24 20"),
  sender(0x5428b0, 2, "a1 30 d0 96 00 83 ec 14 56 8b 74 24 28"),
  sender(0x542970, 1, "a1 30 d0 96 00 83 ec 10 56 8b 74 24 20"),
  sender(0x542a30, 2, "a1 30 d0 96 00 83 ec 14 56 8b 74 24 28"),
  sender(0x543130, 1, "64 a1 00 00 00 00 6a ff 68 28 2b 7d 00"),
];

/** An `XString` is one pointer to its characters. */
export const inputStrings = {
  construct: {
    address: 0x638101,
    startsWith: "55 8b 6c 24 08 57 8b f9 85 ed",
    convention: "thiscall",
    params: [pointer, pointer],
    returns: nothing,
  },
  destroy: {
    address: 0x4030a7,
    startsWith: "55 8b ec 51 89 4d fc 8b 4d fc e8",
    convention: "thiscall",
    params: [pointer],
    returns: nothing,
  },
} as const satisfies Record<string, FunctionSite>;

const insert = { convention: "thiscall", params: [pointer, pointer], returns: nothing } as const;
const evenInsert = "83 ec 08 53 56 8b f1 8b 5e 0c 57 85 db 75";
const oddInsert = "83 ec 08 56 8b f1 8b 4e 0c 57 85 c9 75 04";

/** `(store, record)`, by the type of input. Strings have none. */
export const inputInserts = [0x53e970, 0x53ea10, 0x53eae0, 0x53eb80, 0x53ec00].map((address, type) => ({
  ...insert,
  address,
  startsWith: type % 2 === 0 ? evenInsert : oddInsert,
}));
export const insertedRecord = { id: 0x04, effectTime: 0x08, firstValue: 0x0c } as const;

/** Whether an insert that returns there stores another player's input. */
export const isRemoteInsert = (caller: number): boolean => caller >= 0x68a9f0 && caller < 0x68b200;

/** Whether a post that returns there carries an input that has become due. */
export const isInputDispatch = (caller: number): boolean =>
  (caller >= 0x53ef50 && caller < 0x540000) ||
  (caller >= 0x542b80 && caller < 0x542e40) ||
  (caller >= 0x5056b0 && caller < 0x505c70);

/** Pointers to the names of the messages that never leave this machine. */
export const localOnlyMessages = { names: 0x91eef8, count: 55 } as const;

/** The first two are `(message, source of validation)`, and the last `(service, char* error)`. */
export const syncCheck = {
  build: {
    address: 0x68a027,
    startsWith: "55 8b ec 83 ec 64 53 56 57 8b f1",
    convention: "thiscall",
    params: [pointer, i32],
    returns: nothing,
  },
  check: {
    address: 0x68a335,
    startsWith: "55 8b ec 83 ec 74 53 56 57 8b f9",
    convention: "thiscall",
    params: [pointer, i32],
    returns: bool,
  },
  abort: {
    address: 0x7092cb,
    startsWith: "56 8b f1 e8 8b 3b 00 00",
    convention: "thiscall",
    params: [pointer, pointer],
    returns: nothing,
  },
} as const satisfies Record<string, FunctionSite>;

/** Each test of the check that fails passes one of these, which pushes its text. They are numbered from 1. */
export const syncReasons: readonly (CodeSite & { readonly what: string })[] = [
  { address: 0x68a447, startsWith: "68 a0 47 88 00", what: "source of validation" },
  { address: 0x68a4b6, startsWith: "68 4c 47 88 00", what: "no active worm" },
  { address: 0x68a517, startsWith: "68 e8 46 88 00", what: "worm indexes" },
  { address: 0x68a5ba, startsWith: "68 44 46 88 00", what: "task list" },
  { address: 0x68a612, startsWith: "68 00 46 88 00", what: "random numbers" },
  { address: 0x68a66d, startsWith: "68 c0 45 88 00", what: "active camera name" },
  { address: 0x68a6c1, startsWith: "68 78 45 88 00", what: "camera view matrix" },
  { address: 0x68a711, startsWith: "68 34 45 88 00", what: "camera position" },
  { address: 0x68a75d, startsWith: "68 e8 44 88 00", what: "camera target" },
  { address: 0x68a7a7, startsWith: "68 a0 44 88 00", what: "camera up vector" },
  { address: 0x68a813, startsWith: "68 68 44 88 00", what: "worm data" },
  { address: 0x68a96a, startsWith: "68 2c 44 88 00", what: "weapon inventory" },
  { address: 0x68a9a8, startsWith: "68 c0 43 88 00", what: "local against remote worm data" },
];

/** The variables that say which match is played, by their names in a recording. */
export const setupVariables = {
  level: "WXD.Level.Current",
  landFile: "Land.File",
  landTheme: "Land.Theme",
  dataBank: "GameLogic.DataBank",
  timeOfDay: "Databank.TimeOfDay",
  levelDetails: "LevelDetailsName",
  lastScheme: "FE.LastSchemeUserSelected",
} as const;

/** In both containers the fields start at 0x14, with the name or the number of teams. */
export const setupContainers = {
  scheme: { variable: "GM.SchemeData", bytes: 0x174, fields: 0x14, fieldsEnd: 0x20, settings: 0x10c },
  init: {
    variable: "GM.GameInitData",
    bytes: 0x190,
    fields: 0x14,
    fieldsEnd: 0x18c,
    references: [0x84, 0xcc, 0xec, 0x144] as readonly number[],
    teams: [0x2c, 0x94, 0xf4, 0x14c].map((name) => ({ name, worms: name + 8 })),
  },
} as const;

const numbered = (name: string, sites: readonly CodeSite[]): Record<string, CodeSite> =>
  Object.fromEntries(sites.map((site, index) => [`${name}${index}`, site]));

/** All that hashing, recording and replaying need. */
export const wormsignSites: Readonly<Record<string, CodeSite>> = {
  updateTasks,
  runTask,
  seedLogic: generators[0].seed,
  constructString: inputStrings.construct,
  destroyString: inputStrings.destroy,
  ...numbered("sendInput", inputSenders),
};

/** What a recording of an online match has besides. */
export const wormsignOnlineSites: Readonly<Record<string, CodeSite>> = {
  ...numbered("insertInput", inputInserts),
  ...syncCheck,
  ...numbered("syncReason", syncReasons),
};
