// Named variables, worms, teams and entities. Evidence: the game-state readers of the original Melange.
import {
  bool,
  type CodeSite,
  type FunctionSite,
  f32,
  field,
  i32,
  nothing,
  pointer,
  pointerTo,
  struct,
  u8,
  u16,
  u32,
  vec3,
} from "@melange/native/layout";
import { gameText } from "./text.ts";

const text = gameText(255);

/** The global is null until the root exists. Each method is a vtable offset, and takes its object first. */
export const dataStore = {
  root: 0x966d98,
  managerInterface: 0x888288,
  managerVtable: 0x8887cc,
  /** Of the root: `(root, interface)`. The result is not released. */
  getManager: { offset: 0x54, convention: "stdcall", params: [pointer, pointer], returns: pointer },
  /** `(manager, char** name, descriptor** out)`. Release what it leaves in `out`, even after a negative result. */
  find: { offset: 0x74, convention: "stdcall", params: [pointer, pointer, pointer], returns: i32 },
  /** `(manager, visitor, context)`. Not re-entrant. */
  each: { offset: 0x6c, convention: "stdcall", params: [pointer, pointer, pointer], returns: i32 },
  /** `(descriptor, context)`; true goes on. */
  visitor: { convention: "cdecl", params: [pointer, pointer], returns: bool },
  /** Of a descriptor. */
  release: { offset: 0x08, convention: "stdcall", params: [pointer], returns: u32 },
} as const;

/** `(char** name, int* out)`. Only inside a match. */
export const getMatchInteger = {
  address: 0x50b790,
  startsWith: "e8 88 e3 12 00 8b 08 8b 51 54 68 88 82 88 00",
  convention: "cdecl",
  params: [pointer, pointer],
  returns: nothing,
} as const satisfies FunctionSite;

/** In the order of their type ids. */
const variableClasses = [
  { type: "Int", vtable: 0x887b74, typeFunction: 0x6b5380 },
  { type: "Uint", vtable: 0x887bbc, typeFunction: 0x6a0110 },
  { type: "Float", vtable: 0x887c04, typeFunction: 0x69ebb0 },
  { type: "Vector", vtable: 0x887c4c, typeFunction: 0x69dbf0 },
  { type: "String", vtable: 0x887cdc, typeFunction: 0x6c1230 },
  { type: "Container", vtable: 0x887d74, typeFunction: 0x6a63d0 },
  { type: "StringTable", vtable: 0x887d24, typeFunction: 0x6c1690 },
  { type: "Color", vtable: 0x887c94, typeFunction: 0x6b52d0 },
] as const;

export type VariableType = (typeof variableClasses)[number]["type"];

export const variableTypes: ReadonlyMap<number, VariableType> = new Map(
  variableClasses.map(({ vtable, type }) => [vtable, type]),
);

/** The value is a union: which member holds depends on the descriptor's vtable. */
const VariableDetails = struct("VariableDetails", {
  name: field(0x14, text),
  int: field(0x1c, i32),
  uint: field(0x1c, u32),
  float: field(0x1c, f32),
  text: field(0x1c, text),
});
export const VectorDetails = struct("VectorDetails", { vector: field(0x1c, vec3) });
export const Descriptor = struct("Descriptor", {
  vtable: field(0, pointer),
  details: field(4, pointerTo(VariableDetails)),
});

/** The vectors that are the corners of the box around the land. */
export const landBounds = { min: "Land.MinBounds", max: "Land.MaxBounds" } as const;

/** Arrays of descriptors, whose values are containers of one class. */
export const wormSlots = { handles: 0x95b4a8, count: 16, vtable: 0x8747d4 } as const;
export const teamSlots = { handles: 0x95b528, count: 4, vtable: 0x874e40 } as const;

export const wormNameOffset = 0xb0;
export const WormData = struct("WormDataContainer", {
  vtable: field(0, pointer),
  /** Of its feet. */
  position: field(0x38, vec3),
  /** World units per millisecond. */
  velocity: field(0x50, vec3),
  yaw: field(0x90, f32),
  name: field(wormNameOffset, text),
  flags: field(0xec, u32),
  physicsState: field(0xf0, u32),
  weapon: field(0xf4, i32),
  health: field(0x11e, u16),
  active: field(0x124, bool),
  team: field(0x127, u8),
  posInTeam: field(0x128, u8),
});
export const physicsStates = { ballistic: 2, sliding: 3, dying: 7, drowning: 8 } as const;
export const lastWeaponId = 65;

export const TeamData = struct("TeamDataContainer", {
  vtable: field(0, pointer),
  name: field(0x14, text),
  score: field(0x48, i32),
  active: field(0x68, bool),
  colour: field(0x6a, u8),
  alliance: field(0x6c, u8),
  ai: field(0x6e, bool),
  roundsWon: field(0x6f, u8),
  local: field(0x75, bool),
});

export const WormEntity = struct("WXWormLogicEntity", { slot: field(0x30, u8) });
export const PayloadEntity = struct("PayloadLogicEntity", {
  /** Worked out on demand, so not known to be current on every tick. */
  position: field(0x28, vec3),
  velocity: field(0x34, vec3),
  weapon: field(0xc4, pointerTo(Descriptor)),
});
export const CrateEntity = struct("CrateLogicEntity", { position: field(0x2c, vec3) });
export const BarrelEntity = struct("OilDrumLogicEntity", { position: field(0x20, vec3) });

/** The bytes of a dword in memory, as a pattern. */
export function dwordPattern(value: number): string {
  return [0, 8, 16, 24].map((shift) => ((value >>> shift) & 0xff).toString(16).padStart(2, "0")).join(" ");
}

/** Nothing here is hooked. These bytes show that the layouts above hold. */
export const stateSites: Readonly<Record<string, CodeSite>> = {
  getMatchInteger,
  wormHandles: { address: 0x50be0e, startsWith: "8b 34 b5 a8 b4 95 00 8b 06 8b 48 10" },
  teamHandles: { address: 0x50bf7e, startsWith: "8b 34 b5 28 b5 95 00 8b 06 8b 48 10" },
  dataRoot: { address: 0x639b1d, startsWith: "83 3d 98 6d 96 00 00" },
  managerMethods: { address: 0x888838, startsWith: "a0 3e 6a 00 ?? ?? ?? ?? f0 3e 6a 00" },
  variableName: { address: 0x69d990, startsWith: "8b 44 24 04 8b 48 04 8b 41 14 c2 04 00" },
  variableValue: { address: 0x69dab0, startsWith: "8b 49 04 8b 41 1c c3" },
  firstWitness: { address: 0x6a2340, startsWith: "8b 44 24 04 8b 00 89 44 24 04 ff 25 88 ee 96 00" },
  secondWitness: { address: 0x68c375, startsWith: "55 8b ec 83 ec 20 c7 45 f4 00 80 00 00" },
  ...Object.fromEntries(
    variableClasses.flatMap(({ type, vtable, typeFunction }, id) => [
      [`typeSlotOf${type}`, { address: vtable + 0x10, startsWith: dwordPattern(typeFunction) }],
      [`typeOf${type}`, { address: typeFunction, startsWith: `${id ? `b8 0${id} 00 00 00` : "33 c0"} c2 04 00` }],
    ]),
  ),
};
