import { type Channels, CommandError, checkParams } from "@melange/core";
import type { Scheduler } from "./scheduler.ts";
import { Subscription } from "./subscription.ts";

const batchMs = 50;
/** Twice the channels there can be, since a subscription waits for a channel that has left to come back. */
const maxSubscriptions = 512;

export interface Outlet {
  /** Whether the client has left much unread. */
  readonly congested: boolean;
  send(text: string): void;
  countDropped(values: number): void;
}

/** One client's subscriptions. Their values go out together, in one write. */
export class Subscriptions implements Disposable {
  readonly #channels: Channels;
  readonly #scheduler: Scheduler;
  readonly #outlet: Outlet;
  readonly #all = new Map<string, { readonly subscription: Subscription; readonly filter: unknown }>();
  readonly #pending = new Set<Subscription>();
  readonly #following: Disposable;
  #timer: NodeJS.Timeout | undefined;
  #lastBatch = Number.NEGATIVE_INFINITY;

  constructor(channels: Channels, scheduler: Scheduler, outlet: Outlet) {
    this.#channels = channels;
    this.#scheduler = scheduler;
    this.#outlet = outlet;
    this.#following = channels.onChange.on((name) => this.#reopen(name));
  }

  /** Throws a `CommandError`, and then leaves an earlier subscription as it was. */
  subscribe(name: string, given: object): void {
    const found = this.#channels.find(name);
    if (!found) throw unknownChannel(name);
    const filter = found.channel.filter ? checkParams(found.channel.filter, given) : {};
    const earlier = this.#all.get(name)?.subscription;
    if (!earlier && this.#all.size >= maxSubscriptions) throw new CommandError("Too many subscriptions.", "busy");
    const subscription: Subscription =
      earlier ?? new Subscription(name, this.#scheduler, () => this.#notePending(subscription));
    subscription.clear();
    this.#all.set(name, { subscription, filter });
    this.#reopen(name);
  }

  unsubscribe(name: string): void {
    const subscription = this.#all.get(name)?.subscription;
    if (!subscription && !this.#channels.find(name)) throw unknownChannel(name);
    this.#all.delete(name);
    if (subscription) this.#pending.delete(subscription);
    subscription?.[Symbol.dispose]();
  }

  [Symbol.dispose](): void {
    this.#following[Symbol.dispose]();
    clearTimeout(this.#timer);
    for (const name of this.#all.keys()) this.unsubscribe(name);
  }

  #reopen(name: string): void {
    const { subscription, filter } = this.#all.get(name) ?? {};
    const found = this.#channels.find(name);
    if (found) subscription?.open(found.channel, found.owner, filter);
    else subscription?.[Symbol.dispose]();
  }

  #notePending(subscription: Subscription): void {
    if (this.#pending.size === 0) this.#scheduler.add(this.#sendBatch);
    this.#pending.add(subscription);
  }

  readonly #sendBatch = (): void => {
    if (this.#pending.size === 0) return;
    const wait = this.#outlet.congested ? batchMs : this.#lastBatch + batchMs - performance.now();
    if (wait > 0) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#scheduler.add(this.#sendBatch), Math.ceil(wait)).unref();
      return;
    }
    this.#lastBatch = performance.now();
    for (const subscription of this.#pending) {
      if (this.#outlet.congested) break;
      this.#pending.delete(subscription);
      const { messages, dropped } = subscription.take();
      this.#outlet.countDropped(dropped);
      for (const message of messages) this.#outlet.send(message);
    }
    if (this.#pending.size > 0) this.#scheduler.add(this.#sendBatch);
  };
}

function unknownChannel(name: string): CommandError {
  return new CommandError(`There is no channel "${name.slice(0, 80)}".`, "badParams");
}
