import { NetPlayer, type NetServiceView, sessionFunctions } from "@melange/engine";
import { memory, nativeFunction, type ViewOf } from "@melange/native";

const maxPlayers = 16;
const playerCount = nativeFunction(sessionFunctions.playerCount);
const playerAt = nativeFunction(sessionFunctions.playerAt);

export function playersOf({ players }: NetServiceView): ViewOf<typeof NetPlayer>[] {
  const length = players === 0 ? 0 : Math.min(playerCount(players), maxPlayers);
  return Array.from({ length }, (_, index) => NetPlayer.tryAt(memory, playerAt(players, index)) ?? []).flat();
}
