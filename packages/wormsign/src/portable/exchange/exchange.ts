import { Signal } from "@melange/core";
import { Hash64 } from "@melange/core/hash64";
import type { Lobby, PeerChannel } from "@melange/lobby/portable";
import { ByteWriter } from "../bytes.ts";
import { hashOfList } from "../contributors.ts";
import { type Difference, differenceAt, type Side } from "../difference.ts";
import type { Inquiry } from "./inquiry.ts";
import type { LocalMatch } from "./local-match.ts";
import { exchangeKey, exchangeVersion, originalKey } from "./opt-in.ts";
import { Peer, type PeerStatus, type Shared } from "./peer.ts";
import { decodePacket, encodePacket } from "./wire.ts";

/** A disagreement with a peer, as far as it is known. */
export interface Finding {
  readonly peer: bigint;
  readonly sides: readonly [Side, Side];
  readonly difference: Difference;
}

export interface ExchangeOptions {
  readonly lobby: Pick<Lobby, "id" | "owner" | "peers" | "memberData" | "presence">;
  readonly channel: PeerChannel;
  /** It has had its first tick, so its contributors are known. */
  readonly match: LocalMatch;
}

const maxPeers = 16;
const maxPacketsPerPoll = 128;
const ticksBetweenSends = 25;
const memberCheckMs = 1000;

const silent = {
  protocol: 0,
  melange: "",
  content: "",
  contributorsMatch: false,
  compared: 0,
  lastCommonTick: 0,
  theirTick: 0,
  divergedTick: 0,
};

export function matchKey(owner: bigint, lobby: bigint): string {
  const key = new Hash64().bytes(new ByteWriter().u64(owner).u64(lobby).take()).hex;
  return /^0+$/.test(key) ? "1".padStart(16, "0") : key;
}

/** Compares one match's tick hashes with every other player who offers them. It only ever reads the match. */
export class Exchange {
  /** Once for each peer, when it is known what differs. */
  readonly onNamed: Signal<[Finding]> = new Signal();
  /** After that, when the peer's fields have come or are no longer waited for. */
  readonly onSettled: Signal<[Finding]> = new Signal();
  /** Malformed packets, and those of strangers. */
  dropped = 0;
  readonly #options: ExchangeOptions;
  readonly #shared: Shared;
  /** With those who have left, whose last packets may still explain a desync. */
  readonly #peers = new Map<bigint, Peer>();
  #present: readonly Peer[] = [];
  #checkedAt = Number.NEGATIVE_INFINITY;
  #comparedThrough = 0;
  #sentAt = 0;

  constructor(options: ExchangeOptions) {
    const { lobby, channel, match } = options;
    const key = matchKey(lobby.owner ?? 0n, lobby.id ?? 0n);
    this.#options = options;
    this.#shared = {
      match,
      key,
      listHash: hashOfList(match.contributors),
      content: lobby.presence.contentHash ?? "v",
      send(peer, message): void {
        const reliable = message.kind !== "hello" && message.kind !== "hashes";
        channel.send(peer, encodePacket(key, message), reliable);
      },
    };
    // A lobby's matches share one key, so what is left from the last would read as a desync. Peers greet us again.
    channel.discard();
  }

  get peers(): PeerStatus[] {
    const { lobby } = this.#options;
    return [...new Set([...lobby.peers, ...this.#peers.keys()])].map((id) => {
      const known = this.#peers.get(id);
      if (known) return known.status;
      const offered = lobby.memberData(id, exchangeKey) ?? lobby.memberData(id, originalKey);
      return { ...silent, peer: String(id), state: offered ? "version mismatch" : "no exchange" };
    });
  }

  /** Whether a peer's answers are awaited. */
  get isAsking(): boolean {
    for (const { inquiry } of this.#peers.values()) if (inquiry && inquiry.stage !== "settled") return true;
    return false;
  }

  /** Does all that is due. Call it every few frames, with the time in milliseconds. */
  poll(now: number): void {
    const { channel, match } = this.#options;
    if (now - this.#checkedAt >= memberCheckMs) this.#checkMembers(now);
    for (const peer of this.#peers.values()) peer.catchUp(this.#comparedThrough + 1, now);
    this.#comparedThrough = match.lastTick;
    for (let count = 0; count < maxPacketsPerPoll; count++) {
      const received = channel.receive();
      if (!received) break;
      const peer = this.#peers.get(received.from);
      const packet = peer && decodePacket(received.bytes);
      if (packet) peer.hear(packet, now);
      else this.dropped++;
    }
    for (const peer of this.#present) peer.greetIfDue(now);
    if (match.lastTick - this.#sentAt >= ticksBetweenSends) this.sendHashes();
    for (const peer of this.#peers.values()) this.#advance(peer, now);
  }

  /** Also for the end of the match, whose last ticks would otherwise never go out. */
  sendHashes(): void {
    const { lastTick } = this.#options.match;
    this.#sentAt = lastTick - (lastTick % ticksBetweenSends);
    for (const peer of this.#present) peer.sendHashes();
  }

  /** Reports what is known without waiting for more. */
  finish(): void {
    for (const peer of this.#peers.values()) this.#advance(peer, Number.POSITIVE_INFINITY);
  }

  #checkMembers(now: number): void {
    const { lobby } = this.#options;
    this.#checkedAt = now;
    const offering = lobby.peers.filter((id) => lobby.memberData(id, exchangeKey) === exchangeVersion);
    for (const id of offering) {
      if (!this.#peers.has(id) && this.#peers.size < maxPeers) this.#peers.set(id, new Peer(id, this.#shared));
    }
    this.#present = offering.flatMap((id) => this.#peers.get(id) ?? []);
  }

  #advance(peer: Peer, now: number): void {
    const { inquiry } = peer;
    while (inquiry?.advance(now)) {
      (inquiry.stage === "named" ? this.onNamed : this.onSettled).emit(this.#findingOf(peer, inquiry));
    }
  }

  #findingOf({ id, modsCompared }: Peer, { tick, ours, theirs }: Inquiry): Finding {
    const sides = [ours, theirs] as const;
    return { peer: id, sides, difference: differenceAt(tick, sides, this.#options.match.contributors, modsCompared) };
  }
}
