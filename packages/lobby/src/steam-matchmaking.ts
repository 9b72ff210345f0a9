import { steamFriends, steamInterface, steamMatchmaking, steamMethod, steamUser } from "@melange/engine";
import { addressOf, allocate, memory } from "@melange/native";
import type { Matchmaking } from "./portable/index.ts";

/** Steam's own limits. */
const maxMembers = 250;
const maxTextBytes = 8192;

const textAt = (address = 0): string => Buffer.from(memory.terminatedBytes(address, maxTextBytes)).toString();

/** The strings of the calls under way, which must outlive them. */
const inUse: Uint8Array[] = [];

function withTexts<Result>(texts: readonly string[], call: (first: number, second: number) => Result): Result {
  const buffers = texts.map((text) => new TextEncoder().encode(`${text}\0`));
  inUse.push(...buffers);
  try {
    return call(...(buffers.map(addressOf) as [number, number]));
  } finally {
    inUse.length -= buffers.length;
  }
}

export function connectToSteam(): Matchmaking {
  const matchmaking = steamInterface("SteamMatchmaking");
  const getSteamId = steamMethod(steamInterface("SteamUser"), steamUser.GetSteamID);
  const getName = steamMethod(steamInterface("SteamFriends"), steamFriends.GetFriendPersonaName);
  const countMembers = steamMethod(matchmaking, steamMatchmaking.GetNumLobbyMembers);
  const getMember = steamMethod(matchmaking, steamMatchmaking.GetLobbyMemberByIndex);
  const getOwner = steamMethod(matchmaking, steamMatchmaking.GetLobbyOwner);
  const getData = steamMethod(matchmaking, steamMatchmaking.GetLobbyData);
  const setData = steamMethod(matchmaking, steamMatchmaking.SetLobbyData);
  const deleteData = steamMethod(matchmaking, steamMatchmaking.DeleteLobbyData);
  const getMemberData = steamMethod(matchmaking, steamMatchmaking.GetLobbyMemberData);
  const setMemberData = steamMethod(matchmaking, steamMatchmaking.SetLobbyMemberData);

  const out = allocate(8);
  const idFrom = (call: () => unknown): bigint => {
    memory.setU64(out, 0n);
    call();
    return memory.u64(out);
  };

  return {
    me: () => idFrom(() => getSteamId(out)),
    nameOf: (member) => textAt(getName(member)),
    owner: (lobby) => idFrom(() => getOwner(out, lobby)),
    members(lobby): bigint[] {
      const length = Math.min(countMembers(lobby) ?? 0, maxMembers);
      return Array.from({ length }, (_, index) => idFrom(() => getMember(out, lobby, index))).filter(Boolean);
    },
    data: (lobby, key) => withTexts([key], (name) => textAt(getData(lobby, name))),
    setData: (lobby, key, value) =>
      withTexts([key, value ?? ""], (name, text) =>
        value === undefined ? deleteData(lobby, name) : setData(lobby, name, text),
      ) ?? false,
    memberData: (lobby, member, key) => withTexts([key], (name) => textAt(getMemberData(lobby, member, name))),
    setMemberData: (lobby, key, value) => withTexts([key, value], (name, text) => setMemberData(lobby, name, text)),
  };
}
