import { hex64 } from "@melange/core/hash64";
import type { Side } from "../difference.ts";
import { readHashes, tickRecord } from "../tick-record.ts";
import { valuesOf } from "./local-match.ts";
import { type Message, pieceBytes } from "./wire.ts";

/** How long each of a peer's two answers is waited for. */
const patienceMs = 3000;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Deeper JSON is no detail record, and could not be written out again. */
const isShallow = (value: unknown, levels = 6): boolean =>
  !isObject(value) || (levels > 0 && Object.values(value).every((member) => isShallow(member, levels - 1)));

/** Collects what a peer says about the first tick at which we disagree. */
export class Inquiry {
  readonly tick: number;
  readonly ours: Side;
  theirs: Side;
  /** Named, once what differs is known; settled, once the detail is too. A peer's silence also leads there. */
  stage: "asking" | "named" | "settled" = "asking";
  readonly #needsValues: boolean;
  #answered = false;
  #pieces: Buffer[] = [];
  #detailIsIn = false;
  #deadline: number;

  constructor(tick: number, ours: Side, theirPair: Uint8Array, modsCompared: boolean, now: number) {
    this.tick = tick;
    this.ours = ours;
    this.theirs = { engine: hex64(theirPair, tickRecord.engine), mods: hex64(theirPair, tickRecord.mods) };
    this.#needsValues = modsCompared && ours.mods !== this.theirs.mods;
    this.#deadline = now + patienceMs;
  }

  hear(message: Message): void {
    if (message.kind === "hello" || message.tick !== this.tick) return;
    if (message.kind === "flag" || message.kind === "components") {
      const components = message.hashes ? readHashes(message.hashes).components : this.theirs.components;
      const values = message.kind === "components" ? valuesOf(message.values) : this.theirs.values;
      this.theirs = { ...this.theirs, components, values };
      this.#answered ||= message.kind === "components" || !this.#needsValues;
    } else if (message.kind === "detail" && !this.#detailIsIn && message.index === this.#pieces.length) {
      // Reliable packets come in order.
      this.#pieces.push(Buffer.from(message.piece));
      if (this.#pieces.length * pieceBytes >= message.total) this.#takeDetail();
    }
  }

  /** Moves on by at most one stage, and says whether it has. */
  advance(now: number): boolean {
    const heard = this.stage === "asking" ? this.#answered : this.#detailIsIn;
    if (this.stage === "settled" || (!heard && now < this.#deadline)) return false;
    this.stage = this.stage === "asking" ? "named" : "settled";
    this.#deadline = now + patienceMs;
    return true;
  }

  #takeDetail(): void {
    this.#detailIsIn = true;
    try {
      const detail: unknown = JSON.parse(Buffer.concat(this.#pieces).toString());
      if (isObject(detail) && isShallow(detail)) this.theirs = { ...this.theirs, detail };
    } catch {
      // The bundle then says that their detail is missing.
    }
    this.#pieces = [];
  }
}
