// Control groups, mouse motion and the cursor. Evidence: Controls and MouseFix in the original Melange.
import {
  bool,
  type CodeSite,
  type FunctionSite,
  f32,
  field,
  i32,
  nothing,
  pointer,
  struct,
  u8,
  u16,
  u32,
} from "@melange/native/layout";
import { dwordPattern } from "./state.ts";

/** Null before the service is built, and again during exit. */
export const inputServiceGlobal = 0x95b2a4;

export const InputService = struct("InputTranslationService", {
  flags: field(0x75, u8),
  /** Gathered since the last flush, and already scaled by `sensitivity`. */
  motionX: field(0x78, i32),
  motionY: field(0x7c, i32),
  sensitivity: field(0xa4, f32),
  firstGroup: field(0xdc, u32),
  lastGroup: field(0xe0, u32),
  /** Points to the pointer to the array. */
  groups: field(0xe4, pointer),
});
export const inputFlags = { motionWaiting: 0x01, allGroupsActive: 0x04 } as const;

export const ControlGroup = struct("ControlGroup", {
  firstMapping: field(0x20, pointer),
  endMapping: field(0x24, pointer),
  /** Bit 0 is set while it is active. */
  flags: field(0x2c, u8),
});
export const controlGroupBytes = 0x30;

export const controlGroupNames = [
  ...["Menu", "InGame", "WormAiming", "WormFirstPersonAiming", "WormMoving", "WormRoping", "UtilityGirder", "Flying"],
  ...["CameraSelect", "Fire", "UtilityFire", "CrateChuteRelease", "Spectator", "NetworkSpectator", "AttractMode"],
  ...["ControllerRemoved", "ManualCam", "EFMVMovie", "XboxSignIn"],
] as const;

/** Known by its message's name, since its id is resolved late. */
export const ControlMapping = struct("ControlMapping", {
  name: field(4, pointer),
  type: field(8, u32),
  /** Of a key, its scan code; of a mouse button, its place in `mouseButtonNames`. */
  code: field(0xc, u32),
  /** Of mouse motion. */
  invertY: field(0xd, u8),
});
export const mappingTypes = { key: 0, motion: 3, button: 5 } as const;
export const mouseButtonNames = ["LMB", "MMB", "RMB"] as const;

/** `standard` is the `invertY` with which mouse up looks up. The original had not yet confirmed it in the game. */
export const motionMessages = {
  camera: { name: "Camera.MouseMoved", standard: 1 },
  aim: { name: "Input.AimMouse", standard: 0 },
  spectator: { name: "SpectateCam.MouseMoved" },
} as const;

/** Null outside a match. */
export const logicalCameraGlobal = 0x95c370;

export const controlFunctions = {
  /** `(service, ...)`, each service tick. The rest of its signature is unknown, so it may only be watched. */
  update: {
    address: 0x5060e0,
    startsWith: "64 a1 00 00 00 00 6a ff 68 d8 be 7d 00 50 64 89 25 00 00 00 00 56 8b 74 24 14",
    convention: "cdecl",
    params: [pointer],
    returns: nothing,
  },
  /** Posts the waiting motion, once for each motion mapping of each active group. */
  flush: {
    address: 0x505c70,
    startsWith: "83 ec 0c 56 8b f1 f6 46 75 01",
    convention: "thiscall",
    params: [pointer],
    returns: nothing,
  },
  /** `(service, message id, x, y)`. What it is given is what peers and recordings get. */
  post: {
    address: 0x505990,
    startsWith: "6a ff 68 9b 32 7d 00 64 a1",
    convention: "thiscall",
    params: [pointer, u16, i32, i32],
    returns: nothing,
  },
  /** `(logical camera manager)`. In that view the flush ignores the invert flags. */
  isBlimpView: {
    address: 0x51d8f0,
    startsWith: "56 8b f1 83 be bc 02 00 00 ff 74 04 32 c0 5e c3",
    convention: "thiscall",
    params: [pointer],
    returns: bool,
  },
} as const satisfies Record<string, FunctionSite>;

export const controlSites: Readonly<Record<string, CodeSite>> = {
  ...controlFunctions,
  serviceGlobal: { address: 0x5085ab, startsWith: "89 1d a4 b2 95 00" },
  groupRange: { address: 0x505cbb, startsWith: "8b 86 e0 00 00 00 8b 8e dc 00 00 00" },
  groupLayout: {
    address: 0x505cf0,
    startsWith: "8b 86 e4 00 00 00 8b 28 03 ef 84 d2 75 06 f6 45 2c 01 74 76 8b 5d 20 3b 5d 24",
  },
  blimpTest: { address: 0x505d18, startsWith: "8b 0d 70 c3 95 00 85 c9 74 1c e8" },
  invertFlags: { address: 0x505d3e, startsWith: "80 7f 0d 00 8b 4e 7c 74 02 f7 d9 80 7f 0c 00" },
};

/** May be null. */
export const deviceManagerGlobal = 0x96d188;

/** `(device manager, x, y)`: the re-centre, once a frame while the game has the focus. */
export const moveCursor = {
  vtable: 0x89ae14,
  slot: 18,
  holds: 0x701d92,
  convention: "stdcall",
  params: [pointer, i32, i32],
  returns: i32,
} as const;

/** A method of the device manager: `(manager, 1)` gives what `asMouse` takes. */
export const getDevice = { offset: 0x3c, convention: "stdcall", params: [pointer, i32], returns: pointer } as const;

export const asMouse = {
  address: 0x701348,
  startsWith: "56 8b 74 24 08 85 f6 74 1a 8b 06 68 0c 9c 97 00",
  convention: "cdecl",
  params: [pointer],
  returns: pointer,
} as const satisfies FunctionSite;

/** Motion is a window message's position less this one, in client pixels. */
export const MouseDevice = struct("MouseDevice", { lastX: field(0xb0, i32), lastY: field(0xb4, i32) });

/** The class of the menus' cursor. It has no instance while the player aims. */
export const menuCursorClass = { firstInstance: 0x97ac94, countAboveFlags: 0x97ac88 } as const;

export const mouseDeviceSites: Readonly<Record<string, CodeSite>> = {
  asMouse,
  lastPosition: { address: 0x701dfb, startsWith: "01 86 b0 00 00 00 8b 45 f4 2b 45 fc 01 86 b4 00 00 00" },
};

export const mouseFixSites: Readonly<Record<string, CodeSite>> = {
  moveCursorSlot: { address: moveCursor.vtable + 4 * moveCursor.slot, startsWith: dwordPattern(moveCursor.holds) },
  moveCursor: { address: 0x701d92, startsWith: "55 8b ec 83 ec 10 53 8d 45 f8 50 ff 15 a4 55 81 00" },
  moveCursorEnd: { address: 0x701e18, startsWith: "33 c0 5b c9 c2 0c 00" },
  recentre: { address: 0x510f10, startsWith: "83 ec 10 80 3d 40 56 95 00 00" },
  recentreCall: { address: 0x510f6e, startsWith: "8b 4e 48 ff d1" },
  cursorClass: { address: 0x744be4, startsWith: "b9 60 ac 97 00 e8 97 3d ef ff a1 88 ac 97 00" },
  instanceList: { address: 0x638985, startsWith: "8b 51 34 8b 44 24 04 83 60 0c 00 89 50 08 8b 51 34" },
  ...mouseDeviceSites,
};
