import type { Duplex } from "node:stream";
import type { Channels } from "@melange/core";
import type { WebSocket } from "ws";
import { closeCodes, errorCodes, protocolVersion, type Welcome } from "../api/protocol.ts";
import { limits, type Traffic } from "./context.ts";
import { Link } from "./link.ts";
import { type Methods, type Outcome, refusalOf } from "./methods.ts";
import type { Scheduler } from "./scheduler.ts";
import { Subscriptions } from "./subscriptions.ts";

const [helloWithinMs, retryMs] = [10_000, 50];

type Members = Record<string, unknown>;

export interface ClientHost {
  readonly scheduler: Scheduler;
  readonly methods: Methods;
  readonly channels: Channels;
  readonly traffic: Traffic;
  welcome(): Welcome;
  onLeave(client: Client): void;
}

const isObject = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parse(text: string | undefined): Members | undefined {
  try {
    const message: unknown = JSON.parse(text ?? "");
    return isObject(message) ? message : undefined;
  } catch {
    return undefined;
  }
}

const badEnvelope = (msg: string): Outcome => ({ code: errorCodes.badEnvelope, msg });
const badParams = (msg: string): Outcome => ({ code: errorCodes.badParams, msg });

/** One connection's side of the protocol. */
export class Client {
  readonly number: number;
  /** What it calls itself; undefined until its `hello`. */
  name: string | undefined;
  readonly #host: ClientHost;
  readonly #link: Link;
  readonly #subscriptions: Subscriptions;
  #timer: NodeJS.Timeout;
  #queue: { readonly id: number; readonly method: string; readonly params: object }[] = [];
  /** Calls that have started and will answer later. */
  #awaited = 0;

  constructor(number: number, ws: WebSocket, socket: Duplex, host: ClientHost) {
    this.number = number;
    this.#host = host;
    const { scheduler, traffic } = host;
    const link = new Link(ws, socket, scheduler, traffic, {
      onMessage: (text) => this.#receive(parse(text)),
      onClosing: () => {
        clearTimeout(this.#timer);
        this.#queue = [];
        this.#subscriptions[Symbol.dispose]();
        host.onLeave(this);
      },
    });
    this.#link = link;
    this.#subscriptions = new Subscriptions(host.channels, scheduler, {
      get congested(): boolean {
        return link.congested;
      },
      send: (text) => link.send(text),
      countDropped(values) {
        traffic.dropped += values;
      },
    });
    this.#timer = setTimeout(() => this.#greet(undefined), helloWithinMs).unref();
  }

  close(code: number, reason: string): void {
    this.#link.close(code, reason);
  }

  #greet(message: Members | undefined): void {
    clearTimeout(this.#timer);
    if (message?.t !== "hello") {
      this.close(closeCodes.noHello, "The first message must be hello.");
    } else if (message.proto !== protocolVersion) {
      this.#link.send(JSON.stringify({ t: "bye", reason: "protocol", want: protocolVersion }));
      this.close(closeCodes.protocol, `This server speaks version ${protocolVersion}.`);
    } else {
      this.name = typeof message.client === "string" ? message.client.slice(0, 40).replace(/\p{C}/gu, " ") : "";
      this.#link.send(JSON.stringify(this.#host.welcome()));
    }
  }

  #receive(message: Members | undefined): void {
    const id = Number.isSafeInteger(message?.id) ? (message?.id as number) : null;
    if (this.name === undefined) this.#greet(message);
    else if (!message) this.#answer(null, badEnvelope("A message must be a JSON object, sent as text."));
    else if (message.t === "call") this.#enqueue(id, message);
    else if (message.t !== "sub" && message.t !== "unsub")
      this.#answer(id, badEnvelope("t must be call, sub or unsub."));
    else {
      const outcome = this.#changeSubscription(message);
      if (id !== null) this.#answer(id, outcome);
    }
  }

  #changeSubscription({ t, ch, filter }: Members): Outcome {
    const given = filter ?? {};
    if (typeof ch !== "string") return badEnvelope("ch must be a channel's name.");
    try {
      if (t === "unsub") this.#subscriptions.unsubscribe(ch);
      else if (isObject(given)) this.#subscriptions.subscribe(ch, given);
      else return badParams("filter must be an object.");
      return { json: "true" };
    } catch (error) {
      return refusalOf(error);
    }
  }

  #enqueue(id: number | null, { m, p }: Members): void {
    const params = p ?? {};
    if (id === null || typeof m !== "string")
      this.#answer(id, badEnvelope("A call needs an integer id and a method m."));
    else if (!isObject(params)) this.#answer(id, badParams("p must be an object."));
    else if (this.#queue.length + this.#awaited >= limits.maxQueuedCalls) {
      this.#answer(id, { code: errorCodes.busy, msg: `${limits.maxQueuedCalls} calls are waiting already.` });
    } else {
      this.#queue.push({ id, method: m, params });
      this.#host.scheduler.add(this.#runNext);
    }
  }

  readonly #runNext = (): void => {
    const { scheduler, methods, traffic } = this.#host;
    const [next] = this.#queue;
    if (!next) return;
    if (this.#link.congested) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => scheduler.add(this.#runNext), retryMs).unref();
      return;
    }
    if (methods.isHeavy(next.method) && !scheduler.admitsHeavy(this.#runNext)) return;
    this.#queue.shift();
    if (this.#queue.length > 0) scheduler.add(this.#runNext);
    traffic.rpcCalls++;
    const outcome = methods.call(next.method, next.params);
    if (outcome instanceof Promise) void this.#answerLater(next.id, outcome);
    else this.#answer(next.id, outcome);
  };

  async #answerLater(id: number, outcome: Promise<Outcome>): Promise<void> {
    this.#awaited++;
    this.#answer(id, await outcome);
    this.#awaited--;
  }

  #answer(id: number | null, outcome: Outcome): void {
    const isResult = "json" in outcome;
    this.#link.send(
      isResult ? `{"t":"res","id":${id},"r":${outcome.json}}` : JSON.stringify({ t: "err", id, ...outcome }),
    );
  }
}
