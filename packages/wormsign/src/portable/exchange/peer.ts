import { version } from "@melange/core";
import { same64 } from "@melange/core/hash64";
import { engineHashVersion, tickRecord } from "../tick-record.ts";
import { Inquiry } from "./inquiry.ts";
import { describeTick, type LocalMatch, localSide } from "./local-match.ts";
import {
  type Hello,
  type Message,
  maxDetailBytes,
  maxHashesPerPacket,
  type Packet,
  pairBytes,
  pieceBytes,
  protocol,
} from "./wire.ts";

export type PeerState = "no exchange" | "version mismatch" | "waiting" | "exchanging" | "other match" | "diverged";

export interface PeerStatus {
  /** A SteamID in decimal. */
  readonly peer: string;
  readonly state: PeerState;
  readonly protocol: number;
  readonly melange: string;
  readonly content: string;
  readonly contributorsMatch: boolean;
  /** How many ticks. */
  readonly compared: number;
  readonly lastCommonTick: number;
  readonly theirTick: number;
  readonly divergedTick: number;
}

/** What is the same for every peer of a match. */
export interface Shared {
  readonly match: LocalMatch;
  readonly key: string;
  readonly listHash: string;
  /** 16 hex digits, or `v` without content mods. */
  readonly content: string;
  send(peer: bigint, message: Message): void;
}

const windowTicks = 4096;
const maxTicksApart = 3000;
/** A late greeting is followed by this many of the ticks that have passed. */
const maxBacklog = 1000;
const helloMs = { untilHeard: 1000, afterwards: 10_000 };
const answersPerMinute = { askComponents: 8, askDetail: 4 };

/** The exchange with one other player, for one match. */
export class Peer {
  readonly id: bigint;
  inquiry: Inquiry | undefined;
  readonly #shared: Shared;
  #hello: Hello | undefined;
  #otherProtocol: number | undefined;
  #isIncompatible = false;
  #isElsewhere = false;
  #hasOurHello = false;
  #greetedAt = Number.NEGATIVE_INFINITY;
  #owesGreeting = false;
  #sentThrough = 0;
  /** Their hashes. A slot's tick is negated once it has been compared. */
  readonly #ticks = new Int32Array(windowTicks);
  readonly #pairs = new Uint8Array(windowTicks * pairBytes);
  #compared = 0;
  #lastCommonTick = 0;
  #theirTick = 0;
  readonly #answeredAt = { askComponents: [] as number[], askDetail: [] as number[] };

  constructor(id: bigint, shared: Shared) {
    this.id = id;
    this.#shared = shared;
  }

  get modsCompared(): boolean {
    return this.#hello?.listHash === this.#shared.listHash;
  }

  get status(): PeerStatus {
    return {
      peer: String(this.id),
      state: this.#state,
      protocol: this.#otherProtocol ?? protocol,
      melange: this.#hello?.melange ?? "",
      content: this.#hello?.content ?? "",
      contributorsMatch: this.modsCompared,
      compared: this.#compared,
      lastCommonTick: this.#lastCommonTick,
      theirTick: this.#theirTick,
      divergedTick: this.inquiry?.tick ?? 0,
    };
  }

  get #state(): PeerState {
    if (this.inquiry) return "diverged";
    if (this.#isIncompatible) return "version mismatch";
    if (this.#hello) return "exchanging";
    return this.#isElsewhere ? "other match" : "waiting";
  }

  greetIfDue(now: number): void {
    const acquainted = this.#hello && this.#hasOurHello && !this.#owesGreeting;
    if (this.#isIncompatible || now - this.#greetedAt < (acquainted ? helloMs.afterwards : helloMs.untilHeard)) return;
    const { match, listHash, content } = this.#shared;
    this.#greetedAt = now;
    this.#owesGreeting = false;
    this.#send({
      ...{ kind: "hello", engineHash: engineHashVersion, melange: version, listHash, content },
      ...{ firstTick: match.firstTick, contributors: match.contributors, haveYours: this.#hello !== undefined },
    });
  }

  /** Each tick goes out twice, so that one lost packet hides nothing. */
  sendHashes(): void {
    if (!this.#hasOurHello || this.#isIncompatible) return;
    const { match } = this.#shared;
    const { firstTick, lastTick } = match;
    const wanted = Math.min(this.#sentThrough + 1, lastTick - maxHashesPerPacket + 1);
    for (let tick = Math.max(wanted, firstTick, lastTick - maxBacklog); tick <= lastTick; tick += maxHashesPerPacket) {
      const length = Math.min(maxHashesPerPacket, lastTick - tick + 1);
      this.#send({ kind: "hashes", tick, pairs: Array.from({ length }, (_, index) => match.record(tick + index)) });
    }
    this.#sentThrough = lastTick;
  }

  /** Compares the ticks from `first` to our latest with what the peer has sent ahead. */
  catchUp(first: number, now: number): void {
    for (let tick = first; tick <= this.#shared.match.lastTick; tick++) this.#compare(tick, now);
  }

  hear(packet: Packet, now: number): void {
    if (this.#isIncompatible) return;
    if ("otherProtocol" in packet) {
      this.#otherProtocol = packet.otherProtocol;
      this.#isIncompatible = true;
    } else if (packet.key !== this.#shared.key) this.#isElsewhere = true;
    else if (packet.message.kind === "hello") this.#hearHello(packet.message, now);
    else if (this.#hello) this.#hearAtTick(packet.message, now);
  }

  #hearHello(hello: Hello, now: number): void {
    this.#isIncompatible = hello.engineHash !== engineHashVersion;
    // The first is answered at once, so that the exchange starts with the match.
    if (!this.#hello) this.#greetedAt = Number.NEGATIVE_INFINITY;
    this.#owesGreeting ||= !this.#hello || !hello.haveYours;
    this.#hello = hello;
    this.greetIfDue(now);
    if (!hello.haveYours || this.#hasOurHello) return;
    this.#hasOurHello = true;
    this.sendHashes();
  }

  #hearAtTick(message: Exclude<Message, Hello>, now: number): void {
    const { tick } = message;
    const { match } = this.#shared;
    // They send nothing else until they have our greeting.
    this.#hasOurHello = true;
    if (message.kind === "hashes") {
      for (const [index, pair] of message.pairs.entries()) if (pair) this.#take(tick + index, pair, now);
    } else if (message.kind === "flag") this.#take(tick, message.hashes, now);
    else if (message.kind === "askComponents" && this.#mayAnswer(message.kind, now)) {
      this.#send({ kind: "components", tick, hashes: match.record(tick), values: match.values(tick) ?? Buffer.of() });
    } else if (message.kind === "askDetail" && this.#mayAnswer(message.kind, now)) this.#sendDetail(tick);
    this.inquiry?.hear(message);
  }

  #mayAnswer(kind: keyof typeof answersPerMinute, now: number): boolean {
    const recent = this.#answeredAt[kind].filter((time) => now - time < 60_000);
    const may = recent.length < answersPerMinute[kind];
    this.#answeredAt[kind] = may ? [...recent, now] : recent;
    return may;
  }

  #sendDetail(tick: number): void {
    // Our own inquiry may hold a tick that the match has forgotten.
    const kept = this.inquiry?.tick === tick ? this.inquiry.ours.detail : undefined;
    const whole = Buffer.from(JSON.stringify(kept ?? describeTick(this.#shared.match, tick)));
    const json = whole.length <= maxDetailBytes ? whole : Buffer.from(JSON.stringify({ tick }));
    for (let index = 0; index * pieceBytes < json.length; index++) {
      const piece = json.subarray(index * pieceBytes, (index + 1) * pieceBytes);
      this.#send({ kind: "detail", tick, index, total: json.length, piece });
    }
  }

  #take(tick: number, pair: Uint8Array, now: number): void {
    const { lastTick } = this.#shared.match;
    const slot = tick % windowTicks;
    if (tick < 1 || Math.abs(tick - lastTick) > maxTicksApart || this.#ticks[slot] === -tick) return;
    this.#theirTick = Math.max(this.#theirTick, tick);
    this.#ticks[slot] = tick;
    this.#pairs.set(pair.subarray(0, pairBytes), slot * pairBytes);
    if (tick <= lastTick) this.#compare(tick, now);
  }

  #compare(tick: number, now: number): void {
    const slot = tick % windowTicks;
    // Their flag can overtake the hashes of the ticks before it.
    if (this.#ticks[slot] !== tick || (this.inquiry && tick >= this.inquiry.tick)) return;
    this.#ticks[slot] = -tick;
    const ours = this.#shared.match.record(tick);
    if (!ours) return;
    const at = slot * pairBytes;
    const sameMods = !this.modsCompared || same64(ours, tickRecord.mods, this.#pairs, at + tickRecord.mods);
    this.#compared++;
    if (sameMods && same64(ours, tickRecord.engine, this.#pairs, at)) {
      this.#lastCommonTick = Math.max(this.#lastCommonTick, tick);
      return;
    }
    if (this.inquiry) return;
    const side = localSide(this.#shared.match, tick);
    this.inquiry = side && new Inquiry(tick, side, this.#pairs.subarray(at), this.modsCompared, now);
    this.#send({ kind: "flag", tick, hashes: ours });
    this.#send({ kind: "askComponents", tick });
    this.#send({ kind: "askDetail", tick });
  }

  #send(message: Message): void {
    this.#shared.send(this.id, message);
  }
}
