import type { LogEvent } from "@melange/runtime/api";
import type { Connection } from "../../client/connection.ts";
import { firstSight } from "../../client/log-events.ts";
import { messageOf } from "../../ui/format.ts";
import { levels } from "../logs/records.ts";

const sharedChannels = ["state", "log"];
/** A frame shares the page's 16 queued calls, and must leave it some. */
const maxRunningCalls = 8;
const maxWaitingCalls = 256;
const maxSubscriptions = 64;

type Members = Readonly<Record<string, unknown>>;
const isObject = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The log's one subscription is shared with the Logs panel, so a frame's filter is applied here. */
function logTest({ minLevel, cats, text }: Members): (event: LogEvent) => boolean {
  const isNew = firstSight();
  return (event) =>
    isNew(event) &&
    levels.indexOf(event.lvl) >= levels.indexOf(String(minLevel)) &&
    (!Array.isArray(cats) || cats.length === 0 || cats.includes(event.cat)) &&
    (typeof text !== "string" || JSON.stringify(event.j).includes(text));
}

export interface BridgeOptions {
  readonly id: string;
  readonly connection: Pick<Connection, "callUntyped" | "subscribeUntyped">;
  post(message: object): void;
}

/** The shell's side of `OasisExt`: what one mod's frame may ask of the server. Trusts nothing in a message. */
export class Bridge {
  readonly #options: BridgeOptions;
  readonly #subscriptions = new Map<unknown, () => void>();
  readonly #waiting: Members[] = [];
  #running = 0;

  constructor(options: BridgeOptions) {
    this.#options = options;
  }

  receive(message: unknown): void {
    if (!isObject(message)) return;
    if (message.type === "call") this.#queue(message);
    else if (message.type === "subscribe") this.#subscribe(message);
    else if (message.type === "unsubscribe") this.#unsubscribe(message.subId);
  }

  close(): void {
    this.#waiting.length = 0;
    for (const subId of this.#subscriptions.keys()) this.#unsubscribe(subId);
  }

  #isOwn(name: unknown): name is string {
    return typeof name === "string" && name.startsWith(`mod.${this.#options.id}.`);
  }

  #queue(call: Members): void {
    const error = !this.#isOwn(call.m) ? "not allowed" : this.#waiting.length >= maxWaitingCalls && "busy";
    if (error) this.#options.post({ type: "res", id: call.id, ok: false, error });
    else this.#waiting.push(call);
    this.#runNext();
  }

  async #runNext(): Promise<void> {
    const call = this.#running < maxRunningCalls && this.#waiting.shift();
    if (!call) return;
    this.#running++;
    const outcome = await this.#options.connection.callUntyped(call.m as string, call.p).then(
      (result) => ({ ok: true, result }),
      (error) => ({ ok: false, error: messageOf(error) }),
    );
    this.#running--;
    this.#options.post({ type: "res", id: call.id, ...outcome });
    this.#runNext();
  }

  #subscribe({ subId, ch, filter: given }: Members): void {
    if (typeof ch !== "string" || !(sharedChannels.includes(ch) || this.#isOwn(ch))) return;
    this.#unsubscribe(subId);
    if (this.#subscriptions.size >= maxSubscriptions) return;
    const filter = isObject(given) ? given : {};
    const passes = ch === "log" ? (logTest(filter) as (value: unknown) => boolean) : undefined;
    const stop = this.#options.connection.subscribeUntyped(ch, {
      // Only a rate goes on, so that no filter of a frame's can spoil a subscription that others share.
      filter: ch === "state" && Number.isFinite(filter.hz) ? { hz: filter.hz } : undefined,
      onValues: (values, first) => {
        for (const [index, data] of values.entries()) {
          if (passes?.(data) ?? true) this.#options.post({ type: "ev", subId, data, seq: first + index });
        }
      },
    });
    this.#subscriptions.set(subId, stop);
  }

  #unsubscribe(subId: unknown): void {
    this.#subscriptions.get(subId)?.();
    this.#subscriptions.delete(subId);
  }
}
