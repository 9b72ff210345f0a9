// Where the online session's bugs are, and where it can be watched. Evidence: the network fixes of the original Melange.
import { type CodeSite, type FunctionSite, field, i32, nothing, pointer, struct } from "@melange/native/layout";
import { gameText } from "./text.ts";

const method = { convention: "thiscall", returns: nothing } as const;

/** The cdecl call that makes the turn wait for the fly camera's hold. The caller pops its arguments. */
export const cameraHoldCall = {
  address: 0x528457,
  startsWith: "e8 94 b6 fa ff 8b 0d 30 d0 96 00",
  after: 0x52845c,
} as const;

/** The girder's call of SetCamera when the weapon panel closes. The callee pops the camera's name. */
export const girderCameraCall = {
  address: 0x55be02,
  checkedFrom: 0x55bdd6,
  startsWith:
    "68 4c d9 95 00 57 e8 ed fe 12 00 83 c4 08 85 c0 74 3a 68 38 7e 83 00 6a 00 e8 4c c1 fa ff 8b 0d 70 c3 95 00 " +
    "83 c4 08 68 80 48 85 00 e8 d9 26 fc ff 55 56",
  after: 0x55be07,
  pushedBytes: 4,
} as const;

/** The weapon panel compares the number of open menu layers with `ebx`, which is 0, and goes to `noMenu` if equal. */
export const panelMenuTest = {
  address: 0x603c40,
  startsWith: "39 1d 14 a6 97 00 74 29 3a c3 0f 85 59 01 00 00",
  menuLayers: 0x97a614,
  noMenu: 0x603c71,
} as const;

/** For a player whose connection is dead, a `ja` picks the surrender over the abort. */
export const deadPeerJump = { address: 0x70a7e5, startsWith: "0f 87 0b 04 00 00", surrender: 0x70abf6 } as const;

/** The host starts once the players with a team (`edi`) are all the players (`eax`). */
export const startTest = { address: 0x70b3e1, startsWith: "3b f8 0f 85 bc 00 00 00" } as const;

/** `eax` is the name of the host's map, or null. The look-up's table and code are still on the stack. */
export const lobbyLevelStore = {
  address: 0x626c24,
  startsWith: "50 8d 54 24 2c 52 e8",
  codeOnStack: 4,
  pushedBytes: 8,
  after: 0x626c32,
} as const;

/** Sends the whole turn's inputs again after the host has changed. `(input store)` */
export const resendInputs = {
  ...method,
  address: 0x5408a0,
  startsWith: "6a ff 64 a1 00 00 00 00 68 f0 2a 7d 00",
  params: [pointer],
} as const satisfies FunctionSite;

/** A `std::vector` of MSVC 9. */
export const InputList = struct("InputList", {
  proxy: field(0, pointer),
  first: field(0xc, pointer),
  end: field(0x10, pointer),
});

/** `(list, out, proxy, first, proxy, end)`, where `out` has room for 8 bytes. */
export const eraseInputs = { ...method, params: [pointer, pointer, pointer, pointer, pointer, pointer] } as const;

export interface InputKind {
  readonly name: string;
  /** Where the input store keeps what it has yet to send, and all that this turn has brought. */
  readonly pending: number;
  readonly wholeTurn: number;
  readonly entryBytes: number;
  /** Bytes that can differ between two copies of an entry. */
  readonly ignored: readonly number[];
  readonly erase: number;
}

const padding = [6, 7];
const stringPointer = [12, 13, 14, 15];

export const inputKinds: readonly InputKind[] = [
  { name: "plain", pending: 0x1e8, wholeTurn: 0x278, entryBytes: 12, ignored: padding, erase: 0x53bda0 },
  { name: "int", pending: 0x200, wholeTurn: 0x290, entryBytes: 16, ignored: padding, erase: 0x53be30 },
  {
    name: "string",
    pending: 0x218,
    wholeTurn: 0x2a8,
    entryBytes: 16,
    ignored: [...padding, ...stringPointer],
    erase: 0x53df00,
  },
  { name: "two-int", pending: 0x230, wholeTurn: 0x2c0, entryBytes: 20, ignored: padding, erase: 0x53bec0 },
  { name: "float", pending: 0x248, wholeTurn: 0x2d8, entryBytes: 16, ignored: padding, erase: 0x53bf40 },
  { name: "two-float", pending: 0x260, wholeTurn: 0x2f0, entryBytes: 20, ignored: padding, erase: 0x53bfd0 },
];

export const FlyCamera = struct("FlyCamera", { holdMilliseconds: field(0x8c, i32) });

/** For the log only. Each function's first parameter is its object. */
export const sessionTraceSites = {
  /** `(NetService, player)` */
  surrender: { ...method, address: 0x708a97, startsWith: "", params: [pointer, pointer] },
  turnStarted: { ...method, address: 0x709827, startsWith: "", params: [pointer, pointer] },
  /** `(session, offset)` */
  viabilityCheck: { ...method, address: 0x4190ac, startsWith: "", params: [pointer, i32] },
  /** `(NetService, message)` */
  validationReceived: {
    ...method,
    address: 0x708fec,
    startsWith: "53 56 57 68 94 c1 89 00",
    params: [pointer, pointer],
  },
  ownTurnEnd: { ...method, address: 0x709a3e, startsWith: "55 8b ec 83 ec 0c 53 56", params: [pointer] },
  /** Our clock, in `eax`, has passed the queued validation in `esi`. */
  validationMissed: { address: 0x709208, startsWith: "e8 51 3c 00 00" },
  /** `esi` is the fly camera. */
  cameraHoldStarts: { address: 0x528444, startsWith: "8d 86 90 00 00 00 50 6a 61" },
  /** Just past the test for a hold, so it is reached only when there is one to release. */
  cameraHoldEnds: { address: 0x5282a8, checkedFrom: 0x5282a4, startsWith: "85 c0 74 08 8b 10 50" },
  setCamera: {
    ...method,
    address: 0x51e4e0,
    startsWith: "64 a1 00 00 00 00 6a ff 68 60 09 7d 00",
    params: [pointer, gameText(64)],
  },
} as const satisfies Record<string, CodeSite | FunctionSite>;
