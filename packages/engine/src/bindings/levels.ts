// The level registry, its two lists, and the start of a level. Evidence: the Levels module of the original Melange.
import { type CodeSite, type FunctionSite, i32, nothing, pointer, u32 } from "@melange/native/layout";
import { bankSites } from "./banks.ts";
import { busFunctions } from "./bus.ts";
import { resourceFunctions } from "./weapons.ts";

const messageInit = { startsWith: "55 8b ec 51 89 4d fc", convention: "thiscall", returns: nothing } as const;

export const levelFunctions = {
  /** `(char* path, section, flags)`. The path's only dot is that of `.xom`, and 0 is success. */
  loadIntoSection: {
    address: 0x50cce0,
    startsWith: "6a ff 68 d8 26 7d 00",
    convention: "cdecl",
    params: [pointer, u32, u32],
    returns: i32,
  },
  clearSection: {
    address: 0x50cf00,
    startsWith: "a1 e0 26 96 00 85 c0 74 05 83 c0 14",
    convention: "cdecl",
    params: [u32],
    returns: nothing,
  },
  /** `(char** name, char* text)`. The save does not keep it. */
  setText: {
    address: 0x50bb80,
    startsWith: "6a ff 68 38 93 7c 00 64 a1 00 00 00 00 50",
    convention: "cdecl",
    params: [pointer, pointer],
    returns: i32,
  },
  /** Of the mission service. */
  rebuildPools: {
    address: 0x72fcf4,
    startsWith: "55 8b ec 81 ec 20 01 00 00 53 56 8b f1",
    convention: "thiscall",
    params: [pointer],
    returns: nothing,
  },
  /** `(factory, size)` */
  allocateMessage: {
    address: 0x691705,
    startsWith: "55 8b ec 83 ec 10",
    convention: "thiscall",
    params: [pointer, u32],
    returns: pointer,
  },
  /** `(message, id, char*...)`. Both keep the pointers. */
  initStringMessage: { address: 0x69151a, ...messageInit, params: [pointer, u32, pointer] },
  initTwoStringMessage: { address: 0x69154e, ...messageInit, params: [pointer, u32, pointer, pointer] },
} as const satisfies Record<string, FunctionSite>;

/** In the level's set-up. `[esp + keyOnStack]` is the `char*` key of the level that is about to load. */
export const levelChoice = { address: 0x4ec46e, startsWith: "68 80 8b 8b 00", keyOnStack: 0x20 } as const;

/** `ebp` is the entry that the picker is looking at. */
export const pickerFilter = { address: 0x4c2f48, startsWith: "8b 43 30 8b 74 24 48" } as const;
export const pickerReject = { address: 0x4c3545, startsWith: "8b 4c 24 34 5f 5e 5d b0 01" } as const;

/** `ebx` is the entry that is about to join a random pool. */
export const poolFilter = { address: 0x72faec, startsWith: "8b 46 30 83 f8 03" } as const;
export const poolSkip = { address: 0x72fce3, startsWith: "85 db 74 06 8b 03 53" } as const;

/** Of a registry entry. It gives a `char*`. */
export const entryKey = { offset: 0x18, convention: "stdcall", params: [pointer], returns: pointer } as const;

export const levelGlobals = { missionService: 0x97a998, messageFactory: 0x96d14c, frontendFlow: 0x95a298 } as const;

/** A `char*` in `WXFE_LevelDetails`, and the byte in the frontend's flow whose bit 0 says that the attract demo runs. */
export const levelOffsets = { fileName: 0x24, attractRunning: 0x160 } as const;

export const levelBankFlags = 0x20;

/** Where each pool's begin and end pointers are in the mission service, by the value that the save keeps for it. */
export const levelPools = {
  "WXD.Level.LastPlayed": 0x2c,
  "WXD.Level.LastPlayed.Dest": 0x8c,
  "WXD.Level.LastPlayed.Stat": 0xa4,
  "WXD.Level.LastPlayed.Surv": 0xbc,
  "WXD.Level.LastPlayed.Fort": 0xd4,
} as const;

export const levelSites: Readonly<Record<string, CodeSite>> = {
  ...bankSites,
  ...levelFunctions,
  ...{ levelChoice, pickerFilter, pickerReject, poolFilter, poolSkip },
  setUpLevel: { address: 0x4ec370, startsWith: "64 a1 00 00 00 00 6a ff 68 98" },
  getContainer: resourceFunctions.getContainer,
  getText: resourceFunctions.getText,
  newString: resourceFunctions.newString,
  post: busFunctions.post,
};
