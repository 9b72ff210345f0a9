export interface Listener<Value = unknown, Filter = object> {
  readonly filter?: Filter;
  /** `seq` is the first value's. */
  onValues(values: readonly Value[], seq: number): void;
  onDrop?(count: number): void;
}

type Request = { t: "sub" | "unsub"; ch: string; filter?: object };

/** The filter that serves all of a channel's listeners. Where they differ, each must pick its own from what comes. */
function widest(listeners: ReadonlySet<Listener>): object | undefined {
  const filters = [...listeners].map(({ filter }) => filter);
  if (new Set(filters.map((filter) => JSON.stringify(filter))).size === 1) return filters[0];
  const rates = filters.flatMap((filter) =>
    filter && "hz" in filter && typeof filter.hz === "number" ? filter.hz : [],
  );
  return rates.length > 0 ? { hz: Math.max(...rates) } : undefined;
}

/** Shares the one subscription that the protocol allows on a channel. */
export class Subscriptions {
  readonly #channels = new Map<string, Set<Listener>>();
  readonly #send: (request: Request) => void;

  constructor(send: (request: Request) => void) {
    this.#send = send;
  }

  add(ch: string, listener: Listener): () => void {
    const listeners = this.#channels.get(ch) ?? new Set();
    this.#channels.set(ch, listeners.add(listener));
    // Even with the same filter, since that brings the newcomer the channel's present value.
    this.#send({ t: "sub", ch, filter: widest(listeners) });
    return () => {
      const before = JSON.stringify(widest(listeners));
      if (!listeners.delete(listener)) return;
      if (listeners.size === 0) {
        this.#channels.delete(ch);
        this.#send({ t: "unsub", ch });
      } else if (JSON.stringify(widest(listeners)) !== before) this.#send({ t: "sub", ch, filter: widest(listeners) });
    };
  }

  renew(channels: readonly string[]): void {
    for (const [ch, listeners] of this.#channels) {
      if (channels.includes(ch)) this.#send({ t: "sub", ch, filter: widest(listeners) });
    }
  }

  deliver(ch: string, values: readonly unknown[], seq: number): void {
    for (const listener of this.#channels.get(ch) ?? []) listener.onValues(values, seq);
  }

  dropped(ch: string, count: number): void {
    for (const listener of this.#channels.get(ch) ?? []) listener.onDrop?.(count);
  }
}
