// The lobby values that describe content. `mlg.ts`, `mlg.round` and `mlg.seen` are ours; the original has the rest.
import { type Lobby, maxValueBytes } from "../lobby.ts";
import type { Identity, ModIdentity } from "./identity.ts";

export const memberKeys = { mods: "mlg.mods", messages: "mlg.msg", weapons: "mlg.wpn", detail: "mlg.ts" } as const;
export const lobbyKeys = { verdict: "mlg.sim", required: "mlg.req", round: "mlg.round" } as const;
export const seenKey = "mlg.seen";

const cutMark = "…";

/** Whole entries only, and a mark if some did not fit. Entries are ASCII. */
function listWithin(entries: readonly string[], room = maxValueBytes): string | undefined {
  const whole = entries.join(",");
  if (whole.length <= room) return whole || undefined;
  return whole.slice(0, Math.max(0, whole.lastIndexOf(",", room - Buffer.byteLength(cutMark)))) + cutMark;
}

export function memberValues(
  identity: Identity | undefined,
  allowsOnline: boolean,
): Record<keyof typeof memberKeys, string | undefined> {
  const { mods = [], messages = [], clones, weaponHash } = identity ?? {};
  const files = mods.map((mod) => mod.files ?? "");
  return {
    mods: listWithin(mods.map(({ id, version }) => `${id}@${version}`)),
    messages: listWithin(messages.map(({ name, id }) => `${name}=${id}`)),
    weapons: weaponHash && `1;${weaponHash};${clones}`,
    detail: identity && `${Number(allowsOnline)};${listWithin(files, maxValueBytes - 2)}`,
  };
}

export interface PeerContent {
  readonly version: string;
  readonly hash: string | undefined;
  readonly mods: readonly ModIdentity[];
  /** Their list was too long to share whole. */
  readonly cut: boolean;
  /** They have content, and it is this product that runs it. */
  readonly votes: boolean;
  readonly allowsOnline: boolean;
}

/** Undefined for a member without Melange. Entries that are not well formed are left out. */
export function contentOf(lobby: Lobby, member: bigint): PeerContent | undefined {
  const presence = lobby.presenceOf(member);
  if (!presence) return undefined;
  const list = (presence.contentHash && lobby.memberData(member, memberKeys.mods)) || "";
  const [, online, digests = ""] = /^([01]);([\da-f,]*)/.exec(lobby.memberData(member, memberKeys.detail) ?? "") ?? [];
  const files = digests.split(",");
  const mods = list
    .replace(/…$/, "")
    .split(",")
    .flatMap((entry, index) => {
      const [, id, version] = /^([\w.-]{1,64})@([\w.+-]{1,64})$/.exec(entry) ?? [];
      return id && version ? { id, version, files: files[index] || undefined } : [];
    });
  return {
    version: presence.version,
    hash: presence.contentHash,
    mods,
    cut: list.endsWith(cutMark),
    votes: online !== undefined,
    allowsOnline: online !== "0",
  };
}

/** The host's decision on whether content runs, and for whom it was made. */
export interface Round {
  readonly serial: number;
  readonly host: bigint;
  readonly agreed: boolean;
  readonly members: readonly bigint[];
}

export const formatRound = ({ serial, host, agreed, members }: Round): string =>
  [serial, host, Number(agreed), members.join()].join(";");

export function parseRound(text = ""): Round | undefined {
  const [, serial, host, agreed, members] = /^(\d{1,9});(\d{1,20});([01]);(\d{1,20}(?:,\d{1,20})*)$/.exec(text) ?? [];
  if (!host || !members) return undefined;
  return {
    serial: Number(serial),
    host: BigInt(host),
    agreed: agreed === "1",
    members: members.split(",").map(BigInt),
  };
}

/** What a member publishes once it has read a round. */
export const receiptFor = ({ serial, host }: Round): string => `${serial};${host}`;
