import type { SessionState } from "@melange/engine/bindings";

/** The two moments at which what the last match left behind can be cleared. */
export type RepairPoint = "back in the lobby" | "at the start of a match";

const endOfMatch: readonly SessionState[] = ["InGame", "ProcessWinOrDraw", "WaitingUnload"];

/** The state is read once a frame, so a short one may be missed. */
export function repairPointOf(from: SessionState, to: SessionState): RepairPoint | undefined {
  if (to === "WaitingGameStart" && endOfMatch.includes(from)) return "back in the lobby";
  if (to === "WaitingConnections" || (to === "WaitingLoad" && from !== "WaitingConnections")) {
    return "at the start of a match";
  }
  return undefined;
}

/** What a change of state means to a player, if anything. */
export function describeTransition(from: SessionState, to: SessionState): string | undefined {
  const point = repairPointOf(from, to);
  if (point) return point === "back in the lobby" ? "Everyone is back in the lobby" : "A match is starting";
  if (to === "WaitingGameStart") return "The lobby is open";
  if (to === "InGame") return "The match has begun";
  if (to === "ProcessWinOrDraw" || (to === "WaitingUnload" && from !== "ProcessWinOrDraw")) return "The match is over";
  return to === "none" ? "The session has ended" : undefined;
}
