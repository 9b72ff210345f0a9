// The online session. Evidence: the network fixes of the original Melange.
import { field, type Memory, pointer, struct } from "@melange/native/layout";

const NetService = struct("NetService", { state: field(0x20, pointer) });
const netService = 0x979ddc;

/** The session's state is the address of the function that runs it. */
const statesOfAMatch = { waitingConnections: 0x70ad51, waitingLoad: 0x709f2f, inGame: 0x709e5f };

export function isMatchOnline(memory: Memory): boolean {
  const state = NetService.tryAt(memory, memory.pointerAt(netService))?.state;
  return Object.values(statesOfAMatch).some((known) => known === state);
}
