import type { Logger } from "@melange/core";
import { ApiError, type Data, Float, float } from "../api/data.ts";
import { defineFunction, defineNamespace, type Namespace } from "../api/declare.ts";
import { Handles } from "../api/handles.ts";
import type { Callback, Mod } from "../api/mod.ts";
import { type Input, type Output, t } from "../api/types.ts";
import { melangeEvents } from "./melange-events.ts";

export interface EngineMessage {
  readonly fields: Readonly<Record<string, number | string | readonly number[]>>;
  /** The fields that Lua must see as floats. */
  readonly floats: readonly string[];
}

/** The engine's message bus. A message enters JavaScript only while something is subscribed to its name. */
export interface EngineEvents {
  on(name: string, listener: (message: EngineMessage) => void): Disposable;
}

type Handler = Omit<Callback<[payload: Data, name: string]>, "disabled" | "failure">;

/** The subscribers to one name. */
interface Topic {
  /** In mod load order, then oldest first. Replaced, not changed, so a delivery keeps its own list. */
  handlers: readonly Handler[];
  readonly engine: Disposable | undefined;
}

/** What one mod has emitted that is still waiting. */
interface Backlog {
  events: number;
  bytes: number;
}

interface Event {
  readonly name: string;
  readonly payload: Data;
  /** The id of the only mod that hears it. */
  readonly recipient?: string;
  readonly sender?: { readonly mod: Mod; readonly backlog: Backlog; readonly bytes: number };
}

const eventsPerFrame = 256;
const maxWaiting = 16_384;
const [maxWaitingPerMod, maxWaitingBytesPerMod] = [2048, 4 << 20];
const maxNameLength = 256;

const eventName: Input<string> = {
  ...t.string,
  string(name): string {
    if (!name || name.length > maxNameLength) throw new ApiError(`a name of 1 to ${maxNameLength} characters expected`);
    return name;
  },
};

const payloadIn: Input<{ payload: Data; bytes: number }> = {
  lua: "table",
  ts: "object",
  expected: "a table",
  nil: () => ({ payload: {}, bytes: 0 }),
  data(payload, bytes): { payload: Data; bytes: number } {
    const isTable = typeof payload === "object" && !(payload instanceof Float || payload instanceof Uint8Array);
    if (!isTable) throw new ApiError("a table expected");
    return { payload, bytes };
  },
};

const payloadOut: Output<Data> = { lua: "table", ts: "any", write: (payload) => payload };

function payloadOf({ fields, floats }: EngineMessage): Data {
  const payload: Record<string, Data> = { ...fields };
  for (const name of floats) {
    const value = fields[name];
    payload[name] = typeof value === "object" ? value.map(float) : float(value as number);
  }
  return payload;
}

export class Events {
  readonly #subscriptions = new Handles<Disposable>("subscriptions", 4096);
  readonly #topics = new Map<string, Topic>();
  readonly #backlogs = new WeakMap<Mod, Backlog>();
  readonly #waiting: Event[] = [];
  readonly #engine: EngineEvents | undefined;
  readonly #log: Logger;
  #overflowing = false;

  readonly namespace: Namespace = defineNamespace(
    "events",
    "Events of the game, of Melange and of other mods.",
    {
      on: defineFunction({
        doc: "Calls `fn` for each event of that name, in the frame after it happens. Returns a handle.",
        params: [
          ["name", eventName],
          [
            "fn",
            t.callback([
              ["payload", payloadOut],
              ["name", t.string],
            ]),
          ],
        ],
        returns: t.handle,
        typescript:
          "<Name extends wum.EventName>(name: Name, fn: (payload: wum.Payload<Name>, name: Name) => unknown): number",
        run: (mod, name, handler) => this.subscribe(mod, name, handler),
      }),
      next: defineFunction({
        doc: "Resolves with the payload of the next event of that name.",
        params: [
          ["name", eventName],
          ["resolve", t.callback([["payload", payloadOut]])],
        ],
        awaited: true,
        typescript: "<Name extends wum.EventName>(name: Name): Promise<wum.Payload<Name>>",
        run: (mod, name, resolve) => this.#once(mod, name, resolve),
      }),
      off: defineFunction({
        doc: "Ends a subscription. False if the handle is not one of this mod's.",
        params: [["handle", t.handle]],
        returns: t.boolean,
        run: (mod, handle) => this.#subscriptions.remove(mod, handle),
      }),
      emit: defineFunction({
        doc: "Sends a copy of `payload` to the subscribers of `mod.<id>.<name>`.",
        params: [
          ["name", eventName],
          ["payload", payloadIn],
        ],
        run: (mod, name, { payload, bytes }) => this.#emit(mod, name, payload, bytes),
      }),
    },
    { events: melangeEvents },
  );

  constructor(engine: EngineEvents | undefined, log: Logger) {
    this.#engine = engine;
    this.#log = log;
  }

  /** Gives the handle that `wum.events.off` takes. */
  subscribe(mod: Mod, name: string, handler: Handler): number {
    return this.#subscriptions.add(mod, this.#subscribe(name, handler));
  }

  post(name: string, payload: Data, recipient?: string): void {
    if (this.#waiting.length < maxWaiting) this.#waiting.push({ name, payload, recipient });
    else if (!this.#overflowing) {
      this.#overflowing = true;
      this.#log.warn(`${maxWaiting} events are waiting for mods, so ${name} and further ones are dropped.`);
    }
  }

  deliver(frame: number): void {
    if (this.#waiting.length > 0) this.#deliverWaiting();
    if (this.#topics.has("melange.frame")) this.#tell("melange.frame", { frame });
  }

  #deliverWaiting(): void {
    // Taken out first: what the handlers emit waits for the next frame. Events that nobody hears use up no turn.
    let [taken, heard] = [0, 0];
    for (; taken < this.#waiting.length && heard < eventsPerFrame; taken++) {
      if (this.#topics.has((this.#waiting[taken] as Event).name)) heard++;
    }
    for (const { name, payload, recipient, sender } of this.#waiting.splice(0, taken)) {
      if (sender) {
        sender.backlog.events--;
        sender.backlog.bytes -= sender.bytes;
      }
      if (sender?.mod.state !== "failed") this.#tell(name, payload, recipient);
    }
    if (this.#waiting.length === 0) this.#overflowing = false;
  }

  #tell(name: string, payload: Data, recipient?: string): void {
    for (const handler of this.#topics.get(name)?.handlers ?? []) {
      if (recipient === undefined || handler.mod.id === recipient) handler.call(payload, name);
    }
  }

  #emit(mod: Mod, name: string, payload: Data, bytes: number): void {
    const backlog = this.#backlogs.get(mod) ?? { events: 0, bytes: 0 };
    this.#backlogs.set(mod, backlog);
    if (backlog.events >= maxWaitingPerMod || backlog.bytes + bytes > maxWaitingBytesPerMod) {
      throw new ApiError(`at most ${maxWaitingPerMod} events or ${maxWaitingBytesPerMod >> 20} MB of a mod can wait`);
    }
    backlog.events++;
    backlog.bytes += bytes;
    const prefix = `mod.${mod.id}.`;
    this.#waiting.push({
      name: name.startsWith(prefix) ? name : prefix + name,
      payload,
      sender: { mod, backlog, bytes },
    });
  }

  #once(mod: Mod, name: string, resolve: Callback<[payload: Data]>): void {
    const call = (payload: Data): void => {
      resolve.call(payload);
      this.#subscriptions.remove(mod, handle);
    };
    const handler = { mod, call, [Symbol.dispose]: () => resolve[Symbol.dispose]() };
    const handle = this.#subscriptions.add(mod, this.#subscribe(name, handler));
  }

  #subscribe(name: string, handler: Handler): Disposable {
    const topic = this.#topics.get(name) ?? this.#openTopic(name);
    const place = topic.handlers.findLastIndex(({ mod }) => mod.order <= handler.mod.order) + 1;
    topic.handlers = topic.handlers.toSpliced(place, 0, handler);
    return {
      [Symbol.dispose]: () => {
        handler[Symbol.dispose]();
        topic.handlers = topic.handlers.filter((other) => other !== handler);
        if (topic.handlers.length > 0) return;
        this.#topics.delete(name);
        topic.engine?.[Symbol.dispose]();
      },
    };
  }

  #openTopic(name: string): Topic {
    const bus = /^(melange|mod)\./.test(name) ? undefined : this.#engine;
    const topic = { handlers: [], engine: bus?.on(name, (message) => this.post(name, payloadOf(message))) };
    this.#topics.set(name, topic);
    return topic;
  }
}
