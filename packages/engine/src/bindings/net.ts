// The online session's objects and states. Evidence: the network fixes of the original Melange.
import {
  bool,
  type FunctionSite,
  field,
  i32,
  type Memory,
  nothing,
  pointer,
  pointerTo,
  struct,
  u8,
  u32,
  type ViewOf,
} from "@melange/native/layout";
import { renderGlobals } from "./render.ts";

/** Holds the simulation back until the inputs for a tick have come. */
export const Throttle = struct("Throttle", {
  paused: field(0x20, bool),
  pausesAutomatically: field(0x21, bool),
  /** A bit for each type of input that has been received. */
  inputTypes: field(0x22, u8),
  /** The time up to which this machine may run. */
  lead: field(0x24, i32),
});
export const allInputTypes = 0x3f;

export const NetSession = struct("NetSession", {
  stateBits: field(0x18, u32),
  playerCount: field(0x4c, i32),
  viabilityOffset: field(0x80, i32),
});

export const NetPlayer = struct("NetPlayer", {
  isLocal: field(0x4e, bool),
  hasLoaded: field(0x51, bool),
  surrendersNextTurn: field(0x52, bool),
  hasSurrendered: field(0x53, bool),
});

/** What the machines compare when they synchronise their clocks (kind 1) and at a turn's end (kind 2). */
export const ValidationMessage = struct("ValidationMessage", { clock: field(0x18, u32), kind: field(0x89, u8) });

export const NetService = struct("NetService", {
  session: field(0x8c, pointerTo(NetSession)),
  players: field(0x4a8, pointer),
  currentPlayerSurrendered: field(0x4c0, bool),
  throttle: field(0x4d8, pointerTo(Throttle)),
  queuedValidations: field(0x4dc, u32),
});
export type NetServiceView = ViewOf<typeof NetService>;

const SimulationClock = struct("SimulationClock", { milliseconds: field(0x38, u32), paused: field(0x3c, bool) });
const logFlagsOffset = 0x9a;
const verboseNetLog = 0x02;

const netService = 0x979ddc;
const taskManager = 0x96d030;
const configuration = renderGlobals.options;
const stateOffset = 0x20;

/** The session's state is the address of the function that runs it. */
const statesByAddress = new Map([
  [0, "none"],
  [0x70bda0, "Init"],
  [0x70b86e, "WaitingSimChannel"],
  [0x70b334, "WaitingGameStart"],
  [0x70ad51, "WaitingConnections"],
  [0x709f2f, "WaitingLoad"],
  [0x709e5f, "InGame"],
  [0x70b740, "ProcessWinOrDraw"],
  [0x70b557, "WaitingUnload"],
] as const);

/** `WaitingGameStart` is the lobby. A state can pass within one frame. */
export type SessionState = NonNullable<ReturnType<typeof statesByAddress.get>> | "unknown";

/** Cheap enough for every frame. Like the rest of this file, only for a known build. */
export function readSessionState(memory: Memory): SessionState {
  const service = memory.u32(netService);
  if (service === 0) return "none";
  return statesByAddress.get(memory.pointerAt(service + stateOffset) as 0) ?? "unknown";
}

export function isMatchOnline(memory: Memory): boolean {
  const state = readSessionState(memory);
  return state === "WaitingConnections" || state === "WaitingLoad" || state === "InGame";
}

export function findNetService(memory: Memory): NetServiceView | undefined {
  return NetService.tryAt(memory, memory.u32(netService));
}

export function findSimulationClock(memory: Memory): ViewOf<typeof SimulationClock> | undefined {
  return SimulationClock.tryAt(memory, memory.u32(taskManager));
}

/** As the game's own `/LOG ALL` does. */
export function switchEngineNetLogOn(memory: Memory): void {
  const object = memory.u32(configuration);
  if (object !== 0) memory.setU8(object + logFlagsOffset, memory.u8(object + logFlagsOffset) | verboseNetLog);
}

/** Their first bytes are not known. */
export const sessionFunctions = {
  /** `(NetService.players)` */
  playerCount: { address: 0x67cb62, startsWith: "", convention: "thiscall", params: [pointer], returns: i32 },
  playerAt: { address: 0x67c982, startsWith: "", convention: "thiscall", params: [pointer, i32], returns: pointer },
  /** `(throttle, paused)` */
  setPaused: { address: 0x7059f2, startsWith: "", convention: "thiscall", params: [pointer, bool], returns: nothing },
  /** Releases one of the application's pauses. */
  unpause: { address: 0x4d76f0, startsWith: "", convention: "cdecl", params: [], returns: nothing },
  /** `(NetService, code)` */
  abortGame: { address: 0x70864c, startsWith: "", convention: "thiscall", params: [pointer, u32], returns: nothing },
} as const satisfies Record<string, FunctionSite>;

export const abortCodes: ReadonlyMap<number, string> = new Map([
  [0x8021_00c9, "Net.Connect"],
  [0x8021_00cd, "Net.RemovedFromSession"],
  [0x8021_012c, "Net.OutOfSynch"],
  [0x8021_012d, "Net.NotViable"],
  [0x8021_012e, "Net.ExcessiveLag"],
]);

/** By the return address of the call to `abortGame`. */
export const abortCauses: ReadonlyMap<number, string> = new Map([
  [0x70a7f9, "a player's connection is dead"],
  [0x70ad01, "the session is not viable"],
  [0x70a375, "the host left the lobby"],
  [0x7092c0, "the clocks differ"],
  [0x709336, "the machines differ at the end of a turn"],
]);
