import { type Command, CommandError, defineCommand } from "@melange/core";
import { formatFingerprint, type Lobby } from "./portable/index.ts";
import type { PeerIntegrity } from "./portable/peer-integrity.ts";

/** SteamIDs are given as text, since JSON's numbers cannot hold them. */
export function lobbyVerbs(lobby: Lobby, integrity: PeerIntegrity | undefined): Command[] {
  return [
    defineCommand({
      name: "handshake.members",
      summary: "The lobby's members, and the version of Melange that each has.",
      run: () =>
        lobby.members.map((member) => ({
          id: String(member),
          name: lobby.nameOf(member),
          me: member === lobby.me,
          owner: member === lobby.owner,
          melange: lobby.presenceOf(member)?.version ?? null,
        })),
    }),
    defineCommand({
      name: "handshake.gid",
      summary: "The fingerprints of this game and of the other players', and how they differ.",
      run() {
        if (!integrity) throw new CommandError("[Handshake] has PeerIntegrity=0.");
        const peers = integrity.peers().map(({ member, fingerprint, differences }) => ({
          id: String(member),
          fingerprint: formatFingerprint(fingerprint),
          differences,
        }));
        return { own: integrity.own ? formatFingerprint(integrity.own) : null, peers };
      },
    }),
  ];
}
