// What only a running game can confirm: that our pointers, vtables and offsets lead to plausible things.
import { field, formatAddress, i32, type Memory, type Struct, struct } from "@melange/native/layout";
import { messageRegistry, payloadClasses } from "./bus.ts";
import { readCheckedFiles } from "./file-check.ts";
import { findMatchVm, listTasks } from "./match.ts";
import { InputService, inputServiceGlobal } from "./mouse.ts";
import { findNetService, findSimulationClock, readSessionState } from "./net.ts";
import { findCameraPosition } from "./render-camera.ts";
import { Descriptor, TeamData, teamSlots, WormData, wormSlots } from "./state.ts";

/** `holds` is undefined while the game has nothing to show. `found` must name no player. */
export interface LiveFinding {
  readonly holds: boolean | undefined;
  readonly found: string;
}

/** Only reads, and only on a known build. */
export type LiveCheck = (memory: Memory) => LiveFinding;

const gameApplication = 0x9795a4;
const GameApplication = struct("GameApplication", { width: field(0x28, i32), height: field(0x2c, i32) });
const messageCapacity = 1300;
const registryService = 0x96d090;
const code = { start: 0x401000, end: 0x815000 };

const notNow = (found: string): LiveFinding => ({ holds: undefined, found });
const between = (value: number, least: number, most: number): boolean => value >= least && value <= most;

/** Checks the object that a global points to, once the game has made it. */
function object<View>(global: number, shape: Struct<View>, check: (view: View) => LiveFinding): LiveCheck {
  return (memory) => {
    const address = memory.pointerAt(global);
    if (address === 0) return notNow(`the game has no ${shape.name} at present`);
    const view = shape.tryAt(memory, address);
    if (view) return check(view);
    return { holds: false, found: `${formatAddress(global)} holds ${formatAddress(address)}, which points nowhere` };
  };
}

function inMatch(check: LiveCheck): LiveCheck {
  return (memory) => (findMatchVm(memory) === 0 ? notNow("it needs a match") : check(memory));
}

function messageNames(memory: Memory): LiveFinding {
  const [capacity, table] = [memory.pointerAt(messageRegistry.capacity), memory.pointerAt(messageRegistry.names)];
  if (memory.pointerAt(registryService) === 0) return notNow("the game has registered no messages yet");
  if (capacity !== messageCapacity) return { holds: false, found: `room for ${capacity}, not ${messageCapacity}` };
  const names = Array.from({ length: capacity }, (_, slot) => memory.pointerAt(table + 4 * slot))
    .filter(Boolean)
    .map((name) => String.fromCharCode(...memory.terminatedBytes(name, 127)));
  return { holds: names.includes("GameLogic.Turn.Started"), found: `${names.length} names` };
}

function messageVtables(memory: Memory): LiveFinding {
  const leadsToCode = (vtable: number): boolean => {
    const method = memory.pointerAt(vtable);
    return between(method, code.start, code.end) && memory.isReadable(method, 1);
  };
  const wrong = [...payloadClasses].filter(([vtable]) => !leadsToCode(vtable));
  const found = wrong.map(([vtable, { name }]) => `${name} has ${formatAddress(memory.pointerAt(vtable))}`).join(", ");
  return { holds: wrong.length === 0, found: found || `${payloadClasses.size} vtables lead to code` };
}

/** Each slot in use must hold an object of its class that `plausible` accepts. */
function slots<View extends { vtable: number; active: boolean }>(
  { handles, count, vtable }: { handles: number; count: number; vtable: number },
  shape: Struct<View>,
  plausible: (view: View) => boolean,
): LiveCheck {
  return inMatch((memory) => {
    let active = 0;
    for (let slot = 0; slot < count; slot++) {
      const address = Descriptor.tryAt(memory, memory.pointerAt(handles + 4 * slot))?.details?.uint;
      if (!address) continue;
      const view = shape.tryAt(memory, address);
      if (view?.vtable !== vtable) {
        const found = formatAddress(view?.vtable ?? 0);
        return { holds: false, found: `slot ${slot} has the vtable ${found}, not ${formatAddress(vtable)}` };
      }
      if (view.active && !plausible(view)) return { holds: false, found: `slot ${slot} holds implausible values` };
      if (view.active) active++;
    }
    return { holds: active > 0, found: `${active} in play` };
  });
}

/** By the same features as `bindingsByFeature`, and then the check's name. */
export const liveChecksByFeature: Readonly<Record<string, Readonly<Record<string, LiveCheck>>>> = {
  Frames: {
    renderSize: object(gameApplication, GameApplication, ({ width, height }) => ({
      holds: between(width, 160, 32_768) && between(height, 120, 32_768),
      found: `${width}x${height}`,
    })),
  },
  EventBus: { messageNames, messageVtables },
  Scenes: {
    tasks(memory): LiveFinding {
      const { length } = listTasks(memory);
      return findSimulationClock(memory) ? { holds: length > 0, found: `${length} tasks` } : notNow("no task manager");
    },
    match: inMatch((memory) => ({ holds: memory.isReadable(findMatchVm(memory), 16), found: "its Lua state" })),
  },
  GameState: {
    worms: slots(wormSlots, WormData, ({ team, health, position }) => {
      return team < teamSlots.count && health < 10_000 && position.every((axis) => Math.abs(axis) < 1e6);
    }),
    teams: slots(teamSlots, TeamData, ({ alliance }) => alliance < 16),
    camera: inMatch((memory) => {
      const position = findCameraPosition(memory);
      return position ? { holds: true, found: "its vtable and position" } : notNow("no perspective camera is in use");
    }),
  },
  Controls: {
    inputService: object(inputServiceGlobal, InputService, ({ sensitivity, firstGroup, lastGroup }) => ({
      holds: between(sensitivity, 0.001, 1000) && firstGroup <= lastGroup && lastGroup < 256,
      found: `sensitivity ${sensitivity.toPrecision(3)}, control groups ${firstGroup} to ${lastGroup}`,
    })),
  },
  NetSession: {
    session(memory): LiveFinding {
      const [state, players] = [readSessionState(memory), findNetService(memory)?.session?.playerCount];
      if (state === "none") return notNow("it needs an online game");
      return { holds: state !== "unknown" && between(players ?? 0, 0, 4), found: `state ${state}, ${players} players` };
    },
  },
  PeerIntegrity: {
    checkedFiles(memory): LiveFinding {
      const { length } = readCheckedFiles(memory);
      return { holds: length > 0, found: `${length} files in the game's own list` };
    },
  },
};
