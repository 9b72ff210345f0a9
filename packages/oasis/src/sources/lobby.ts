import { type Channel, sendOnChange, supply } from "@melange/core";
import type { Lobby, Presence } from "@melange/lobby/portable";
import { type LobbyPeer, type LobbyState, oasisChannels } from "../api/methods.ts";

function statusOf(theirs: Presence | undefined, ours: Presence): LobbyPeer["status"] {
  if (!theirs) return "vanilla";
  if (theirs.contentHash === undefined) return "melangeVanilla";
  return theirs.contentHash === ours.contentHash ? "match" : "mismatch";
}

function stateOf(lobby: Lobby): LobbyState {
  const { contentHash = "", contentMods } = lobby.presence;
  const modMessages = lobby.content.agreement?.identity?.messages.length ?? 0;
  return {
    inLobby: lobby.id !== undefined,
    local: { hash: contentHash, contentMods, modMessages, vanilla: contentHash === "" },
    peers: lobby.peers.map((member) => {
      const theirs = lobby.presenceOf(member);
      return {
        ...{ steamId: String(member), name: lobby.nameOf(member), status: statusOf(theirs, lobby.presence) },
        ...{ hash16: theirs?.contentHash ?? "", version: theirs?.version ?? "" },
      };
    }),
  };
}

export function lobbyChannels(lobby: Lobby): Channel[] {
  const changes = [lobby.onEnter, lobby.onLeave, lobby.onMembersChange, lobby.onDataChange];
  return supply(oasisChannels, { lobby: (_, feed) => sendOnChange(feed, changes, () => stateOf(lobby), 1000) });
}
