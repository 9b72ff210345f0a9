import { type Channel, currentOwner, type Feed, type Owner, runAs } from "@melange/core";
import type { Scheduler } from "./scheduler.ts";

const [maxValues, maxCharacters] = [2000, 1 << 20];

/** A value that goes to several clients is turned into JSON once. */
const texts = new WeakMap<object, string>();

function textOf(payload: unknown): string {
  if (typeof payload !== "object" || payload === null) return JSON.stringify(payload ?? null);
  const text = texts.get(payload) ?? JSON.stringify(payload);
  texts.set(payload, text);
  return text;
}

/** What one client has yet to be sent of one channel. It outlasts a change of filter, and a reload of a mod. */
export class Subscription implements Disposable {
  readonly #name: string;
  readonly #scheduler: Scheduler;
  readonly #onPending: () => void;
  #source = new DisposableStack();
  #values: string[] = [];
  #characters = 0;
  /** That of the next value to arrive. */
  #seq = 1;
  #dropped = { queue: 0, rate: 0 };

  constructor(name: string, scheduler: Scheduler, onPending: () => void) {
    this.#name = name;
    this.#scheduler = scheduler;
    this.#onPending = onPending;
  }

  /** Leaves the source that fed it before, if any. */
  open(channel: Channel, owner: Owner | undefined, filter: unknown): void {
    this.#source.dispose();
    const owned = new DisposableStack();
    this.#source = owned;
    const feed: Feed<unknown> = {
      owned,
      send: (payload) => void (owned.disposed || this.#add(textOf(payload), channel.overflow)),
      skip: (count) => void (owned.disposed || this.#skip(count)),
      every: (milliseconds, poll) => this.#every(milliseconds, poll, owned),
    };
    runAs(owner, () => channel.open(filter as never, feed));
  }

  /** The messages that are due, and how many values were dropped. */
  take(): { messages: string[]; dropped: number } {
    const ch = this.#name;
    const messages = Object.entries(this.#dropped).flatMap(([why, n]) =>
      n > 0 ? JSON.stringify({ t: "drop", ch, n, why }) : [],
    );
    const dropped = this.#dropped.queue + this.#dropped.rate;
    const { length } = this.#values;
    const body = length === 1 ? `"d":${this.#values[0]}` : `"b":[${this.#values.join()}]`;
    if (length > 0) messages.push(`{"t":"ev","ch":${JSON.stringify(ch)},"seq":${this.#seq - length},${body}}`);
    this.#dropped = { queue: 0, rate: 0 };
    this.clear();
    return { messages, dropped };
  }

  clear(): void {
    this.#values = [];
    this.#characters = 0;
  }

  /** Leaves the source. `open` can give it another. */
  [Symbol.dispose](): void {
    this.#source.dispose();
  }

  #add(text: string, overflow: Channel["overflow"]): void {
    if (overflow === "latest") this.clear();
    this.#values.push(text);
    this.#characters += text.length;
    this.#seq++;
    while (this.#values.length > maxValues || (this.#values.length > 1 && this.#characters > maxCharacters)) {
      this.#characters -= this.#values.shift()?.length ?? 0;
      this.#dropped.queue++;
    }
    this.#onPending();
  }

  /** A batch is numbered without gaps, so what still waits from before this one goes too. */
  #skip(count: number): void {
    if (count <= 0) return;
    this.#dropped.rate += count + this.#values.length;
    this.#seq += count;
    this.clear();
    this.#onPending();
  }

  #every(milliseconds: number, poll: () => void, owned: DisposableStack): () => void {
    const owner = currentOwner();
    const task = (): void => void (owned.disposed || runAs(owner, poll));
    const soon = (): void => this.#scheduler.add(task);
    soon();
    if (Number.isFinite(milliseconds)) owned.use(this.#scheduler.every(milliseconds, task));
    return soon;
  }
}
