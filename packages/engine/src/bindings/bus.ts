// The message bus. Evidence: the hooks and decoders of the original Melange.
import {
  type FunctionSite,
  f32,
  field,
  i32,
  pointer,
  type Struct,
  struct,
  u8,
  u16,
  u32,
  vec3,
} from "@melange/native/layout";
import { gameText } from "./text.ts";

export const busFunctions = {
  /** `(message)`. It fans out into `deliver` calls with the same pointer. */
  post: {
    address: 0x6910e4,
    startsWith: "55 8b ec 51 51 83 3d 90 d0 96 00 00",
    convention: "cdecl",
    params: [pointer],
    returns: i32,
  },
  /** `(entity table, message, handle, broadcast)` */
  deliver: {
    address: 0x68cb82,
    startsWith: "55 8b ec 81 ec a4 04 00 00",
    convention: "thiscall",
    params: [pointer, pointer, i32, u8],
    returns: i32,
  },
} as const satisfies Record<string, FunctionSite>;

/** Slot n of `names` holds the `char*` of id `firstId + n`, or null. It fills during start-up and after. */
export const messageRegistry = { capacity: 0x96d08c, names: 0x96d094, firstId: 0x8000 } as const;

/** Ids below the registry's have no name in the game. */
export const systemMessageNames: ReadonlyMap<number, string> = new Map([
  [0x103, "WindowLoseFocus"],
  [0x104, "WindowGainFocus"],
  [0x1004, "Win32MouseEvent"],
]);

export const messageIdOffset = 4;

/** Valid only during the call that carries it: its arena is reset afterwards. */
export const Message = struct("Message", { vtable: field(0, pointer), id: field(messageIdOffset, u16) });

const text = gameText(127);

/** By vtable. Field names are the keys that logs and mods see. A class with no fields may have some we do not know. */
export const payloadClasses: ReadonlyMap<number, Struct<object>> = new Map<number, Struct<object>>([
  [0x81aa14, struct("Message", {})],
  [0x851f24, struct("TaskIDMessage", { value: field(8, u32) })],
  [0x8850d4, struct("IntMessage", { value: field(8, i32) })],
  [0x8850dc, struct("TwoIntMessage", { a: field(8, i32), b: field(0xc, i32) })],
  [0x8850e4, struct("UintMessage", { value: field(8, u32) })],
  [0x8863c0, struct("FloatMessage", { value: field(8, f32) })],
  [0x8863c8, struct("TwoFloatMessage", { a: field(8, f32), b: field(0xc, f32) })],
  [0x884fac, struct("StringMessage", { value: field(8, text) })],
  [0x884fb4, struct("TwoStringMessage", { a: field(8, text), b: field(0xc, text) })],
  [0x886298, struct("VectorMessage", { v: field(8, vec3) })],
  [0x8862a0, struct("VectorUintMessage", { v: field(8, vec3), u: field(0x14, u32) })],
  [
    0x85be94,
    struct("PayloadEventMessage", {
      payloadId: field(8, u32),
      time: field(0xc, f32),
      pos: field(0x10, vec3),
      vel: field(0x1c, vec3),
    }),
  ],
  [
    0x854184,
    struct("ExplosionMessage", {
      damageEpicentre: field(8, vec3),
      impulseEpicentre: field(0x14, vec3),
      dir: field(0x20, vec3),
      wormDamage: field(0x2c, f32),
      impulse: field(0x30, f32),
      wormDamageRadius: field(0x34, f32),
      landDamageRadius: field(0x38, f32),
      impulseRadius: field(0x3c, f32),
    }),
  ],
  [0x854108, struct("DamageImpulseMessage", {})],
  [0x81c444, struct("LandNewShapeMessage", {})],
  [0x82c3e4, struct("ActingTriggerMsg", {})],
  [0x830eb0, struct("WormCommandMessage", {})],
  [0x854978, struct("CameraSceneMessage", {})],
  [0x861f00, struct("CreateGravestoneMessage", {})],
]);
