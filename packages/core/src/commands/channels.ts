import { disposable } from "../disposable.ts";
import { currentOwner, type Owner } from "../owner.ts";
import { Signal } from "../signal.ts";
import type { ChannelDeclaration, Checked, PayloadOf } from "./declare.ts";

/** One client's subscription, as its source sees it. */
export interface Feed<Payload> {
  /** Undone when the client unsubscribes or leaves. */
  readonly owned: DisposableStack;
  /** The value is turned into JSON later, once for all clients, so it must not be changed afterwards. */
  send(payload: Payload): void;
  /** Counts values that the source itself had to leave out. */
  skip(count: number): void;
  /** Calls `poll` soon and then at this interval, within the frame's allowance. Gives a way to ask for a call early. */
  every(milliseconds: number, poll: () => void): () => void;
}

export interface Channel extends ChannelDeclaration {
  readonly name: string;
  /** Runs for each subscription, so a channel costs nothing while nobody listens. */
  open(filter: never, feed: Feed<unknown>): void;
}

export type Sources<Declared> = {
  readonly [Name in keyof Declared]: (filter: Checked<Declared[Name]>, feed: Feed<PayloadOf<Declared[Name]>>) => void;
};

/** The channels that these sources feed, to be registered. A channel without a source is left out. */
export function supply<Declared extends Record<string, ChannelDeclaration>>(
  declared: Declared,
  sources: NoInfer<Partial<Sources<Declared>>>,
): Channel[] {
  return Object.entries(declared).flatMap(([name, declaration]) => {
    const open = sources[name] as Channel["open"] | undefined;
    return open ? { ...declaration, name, open } : [];
  });
}

/** Sends `read()` on subscribing, and after each change. Changes that come together cost one read. */
export function sendOnChange<Payload>(
  feed: Feed<Payload>,
  signals: readonly Pick<Signal, "on">[],
  read: () => Payload,
  milliseconds = Number.POSITIVE_INFINITY,
): void {
  const refresh = feed.every(milliseconds, () => feed.send(read()));
  for (const signal of signals) feed.owned.use(signal.on(refresh));
}

export interface ChannelRegistration {
  readonly channel: Channel;
  readonly owner: Owner | undefined;
}

/** Every channel. A later one of the same name takes over, as a reloaded mod's does, until it leaves. */
export class Channels {
  readonly onChange: Signal<[name: string]> = new Signal();
  readonly #byName = new Map<string, ChannelRegistration[]>();

  get names(): string[] {
    return [...this.#byName.keys()].sort();
  }

  find(name: string): ChannelRegistration | undefined {
    return this.#byName.get(name)?.at(-1);
  }

  register(channel: Channel): Disposable {
    const { name } = channel;
    const registration = { channel, owner: currentOwner() };
    this.#byName.set(name, [...(this.#byName.get(name) ?? []), registration]);
    this.onChange.emit(name);
    return disposable(() => {
      const rest = this.#byName.get(name)?.filter((other) => other !== registration) ?? [];
      if (rest.length > 0) this.#byName.set(name, rest);
      else this.#byName.delete(name);
      this.onChange.emit(name);
    });
  }
}
