// What one match leaves behind for the next. Each repair says what it changed, if it had to.
import { allInputTypes, findSimulationClock, type NetServiceView, sessionFunctions } from "@melange/engine";
import { formatAddress, memory, nativeFunction } from "@melange/native";
import { playersOf } from "./players.ts";
import type { RepairPoint } from "./transitions.ts";

export type Repair = (service: NetServiceView, point: RepairPoint) => string | undefined;

const maxPauses = 16;

export const clearSurrenders: Repair = (service) => {
  const stale = playersOf(service).filter((player) => player.surrendersNextTurn || player.hasSurrendered);
  if (stale.length === 0 && !service.currentPlayerSurrendered) return undefined;
  for (const player of stale) player.surrendersNextTurn = player.hasSurrendered = false;
  service.currentPlayerSurrendered = false;
  return `cleared the last match's surrender flags (players: ${stale.length})`;
};

export const restoreInputTypes: Repair = ({ throttle }) => {
  if (!throttle || throttle.inputTypes === allInputTypes) return undefined;
  const found = throttle.inputTypes;
  throttle.inputTypes = allInputTypes;
  return `restored the throttle's input types from ${formatAddress(found)}`;
};

export const resetViabilityOffset: Repair = ({ session }) => {
  if (!session || session.viabilityOffset === 0) return undefined;
  const found = session.viabilityOffset;
  session.viabilityOffset = 0;
  return `put the viability offset back from ${found} to 0`;
};

/** As the game itself does when it aborts a match. */
export const releasePause: Repair = ({ throttle }, point) => {
  if (point !== "back in the lobby") return undefined;
  const throttled = throttle?.paused === true;
  if (throttled) nativeFunction(sessionFunctions.setPaused)(throttle.address, false);
  let released = 0;
  for (; released < maxPauses && findSimulationClock(memory)?.paused; released++) {
    nativeFunction(sessionFunctions.unpause)();
  }
  if (!throttled && released === 0) return undefined;
  return `released the last match's pause (the throttle's: ${throttled ? 1 : 0}, others: ${released})`;
};
