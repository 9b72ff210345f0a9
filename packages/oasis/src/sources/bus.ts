import { type Channel, type Command, disposable, type Feed, implement, supply } from "@melange/core";
import type { EngineMessage, MessageBus } from "@melange/engine";
import { type BusEvent, oasisChannels, oasisMethods } from "../api/methods.ts";

/** 4,000 a second. A client that asks for more gets the newest, and a count of the rest. */
const [messagesPerPoll, pollMs] = [400, 100];

export type Bus = Pick<MessageBus, "onMatching" | "hooked"> & { readonly names: Pick<MessageBus["names"], "list"> };

function nameMatcher(patterns: readonly string[]): (name: string) => boolean {
  const exact = new Set(patterns);
  const prefixes = patterns.flatMap((pattern) => (/(^|\.)\*$/.test(pattern) ? pattern.slice(0, -1) : []));
  return (name) => exact.has(name) || prefixes.some((prefix) => name.startsWith(prefix));
}

/** Counting brings every message into JavaScript, so it is done only while someone watches. */
class Tally {
  readonly totals = new Map<string, { post: number; deliver: number }>();
  readonly #bus: Bus;
  #watchers = 0;
  #counting: Disposable | undefined;

  constructor(bus: Bus) {
    this.#bus = bus;
  }

  watch(): Disposable {
    if (this.#watchers++ === 0) this.#counting = this.#bus.onMatching(() => true, this.#count);
    return disposable(() => --this.#watchers === 0 && this.#counting?.[Symbol.dispose]());
  }

  sums(): Map<string, number> {
    return new Map([...this.totals].map(([name, { post, deliver }]) => [name, post + deliver]));
  }

  readonly #count = ({ name, path }: EngineMessage): void => {
    const total = this.totals.get(name) ?? { post: 0, deliver: 0 };
    if (total.post + total.deliver === 0) this.totals.set(name, total);
    total[path]++;
  };
}

function feedCounts(tally: Tally, feed: Feed<Record<string, number>>): void {
  feed.owned.use(tally.watch());
  let before: Map<string, number> | undefined;
  feed.every(1000, () => {
    const now = tally.sums();
    const deltas = [...now].map(([name, sum]) => [name, sum - (before?.get(name) ?? 0)] as const);
    if (before) feed.send(Object.fromEntries(deltas.filter(([, delta]) => delta > 0)));
    before = now;
  });
}

/** Clients hear of a message one after another. They get the same event, and so share its JSON. */
function eventMaker(frames: { readonly count: number }, decode: boolean): (message: EngineMessage) => BusEvent {
  let latest: { message: EngineMessage; event: BusEvent } | undefined;
  return (message) => {
    if (latest?.message === message) return latest.event;
    const { name, className: cls = "", path, handle, fields } = message;
    const seq = (latest?.event.seq ?? 0) + 1;
    latest = { message, event: { seq, frame: frames.count, name, cls, path, handle, d: decode ? fields : undefined } };
    return latest.event;
  };
}

export function busSources(bus: Bus, frames: { readonly count: number }): { methods: Command[]; channels: Channel[] } {
  const tally = new Tally(bus);
  const [plain, decoded] = [eventMaker(frames, false), eventMaker(frames, true)];
  const methods = implement(oasisMethods, {
    "bus.names": () =>
      (bus.hooked ? bus.names.list() : []).map(({ id, name }) => {
        const { post = 0, deliver = 0 } = tally.totals.get(name) ?? {};
        return { id, name, posts: post, deliveries: deliver };
      }),
  });
  const channels = supply(oasisChannels, {
    "bus.counts": (_, feed) => feedCounts(tally, feed),
    bus({ names, path: wantedPath, decode }, feed) {
      const ring: BusEvent[] = [];
      let [kept, sent] = [0, 0];
      const eventOf = decode ? decoded : plain;
      const keep = (message: EngineMessage): void => {
        if (!wantedPath || message.path === wantedPath) ring[kept++ % messagesPerPoll] = eventOf(message);
      };
      if (names.length > 0) feed.owned.use(bus.onMatching(nameMatcher(names), keep));
      feed.every(pollMs, () => {
        const first = Math.max(sent, kept - messagesPerPoll);
        feed.skip(first - sent);
        for (sent = first; sent < kept; sent++) feed.send(ring[sent % messagesPerPoll] as BusEvent);
      });
    },
  });
  return { methods, channels };
}
