// What pins a worm and holds a turn's start. Evidence: the worm anchor and the turn hold of the original Melange.
import { type CodeSite, type FunctionSite, i32, nothing, pointer, u32 } from "@melange/native/layout";

/** What No More Nails sets: 0x10 refuses flight and impulses, and 0x20 ignores a stick. A small hit clears both. */
export const nailedFlags = 0x30;

/** In a `WXWormLogicEntity`: its slot, and whether it has been given one. Each is a byte. */
export const wormEntityOffsets = { slot: 0x30, hasSlot: 0x45 } as const;

/** Methods of `WXWormLogicEntity`. */
export const wormFunctions = {
  /** `(entity, time)`: its step in a tick. */
  update: {
    address: 0x5b1d60,
    startsWith: "55 8b ec 83 e4 c0 6a ff 68 de 6d 7d 00",
    convention: "stdcall",
    params: [pointer, u32],
    returns: i32,
  },
  /** `(entity, message)`: reached for the active worm, on every machine. 1 means handled. */
  takeInput: {
    address: 0x5ac6e0,
    startsWith: "6a ff 68 48 72 7d 00 64 a1 00 00 00 00",
    convention: "thiscall",
    params: [pointer, pointer],
    returns: i32,
  },
  /** `(entity, container, state)` */
  changeState: {
    address: 0x5aa7f0,
    startsWith: "64 a1 00 00 00 00 6a ff 68 d8 96 7c 00",
    convention: "thiscall",
    params: [pointer, pointer, i32],
    returns: nothing,
  },
} as const satisfies Record<string, FunctionSite>;

/** The last five are not hooked. They show that the slot, the flags and the state are where we take them to be. */
export const anchorSites: Readonly<Record<string, CodeSite>> = {
  ...wormFunctions,
  updateReadsSlot: { address: 0x5b1d93, startsWith: "8b 75 08 0f b6 4e 30" },
  changeReadsState: { address: 0x5aa80d, startsWith: "8b f1 8b 8f f0 00 00 00 83 f9 07" },
  changeReadsFlags: { address: 0x5aa827, startsWith: "8b 87 ec 00 00 00 8b 6c 24 24 a8 10 74 12 83 fd 02" },
  nailReadsSlot: { address: 0x5ce37b, startsWith: "8a 46 30 8d 4c 24 14 0f b6 d0 51 52 e8" },
  nailReadsFlags: { address: 0x5ce38c, startsWith: "8b 88 ec 00 00 00" },
};

/** The lead that lets a machine run, unthrottled, to the next turn's start. */
export const leadToEndOfTurn = -1;

/** Methods of `NetService`. A lead only paces a machine's clock, and is no part of the simulation. */
export const leadFunctions = {
  /** `(service, lead)`: tells the other machines how far they may run. */
  sendLead: {
    address: 0x707277,
    startsWith: "55 8b ec 51 83 65 fc 00 57 8b f9 e8",
    convention: "thiscall",
    params: [pointer, i32],
    returns: nothing,
  },
  /** `(service, lead)`: for this machine. */
  setLead: {
    address: 0x7065d7,
    startsWith: "8b 89 d8 04 00 00 85 c9 74 05 e9",
    convention: "thiscall",
    params: [pointer, i32],
    returns: nothing,
  },
  /** It may give 0 between turns. Its first bytes are not known. */
  currentPlayer: { address: 0x706432, startsWith: "", convention: "thiscall", params: [pointer], returns: pointer },
} as const satisfies Record<string, FunctionSite>;
