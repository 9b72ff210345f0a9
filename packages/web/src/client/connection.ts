import { closeCodes, type Offer, protocolVersion, type ServerMessage, type Welcome } from "@melange/oasis/protocol";
import type { ChannelName, Filter, MethodName, Params, Payload, Result } from "@melange/runtime/api";
import { Store } from "../ui/store.ts";
import { type Listener, Subscriptions } from "./subscriptions.ts";

export class CallError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

export interface Link {
  /** `lost` keeps trying, and `refused` does not. */
  readonly state: "connecting" | "open" | "lost" | "refused";
  /** The last one, which outlives its connection so that panels keep what they show. */
  readonly welcome?: Welcome;
  readonly closeCode?: number;
}

interface Call {
  resolve(result: unknown): void;
  reject(error: CallError): void;
}

const callTimeoutMs = 10_000;
const [firstDelayMs, longestDelayMs] = [500, 5000];
const finalCloseCodes: number[] = [closeCodes.protocol, closeCodes.auth];
const [timedOut, disconnected] = [-1, -2];

/** The app's one WebSocket: calls, subscriptions, and coming back after it is lost. */
export class Connection {
  readonly link: Store<Link> = new Store<Link>({ state: "connecting" });
  readonly #url: string;
  readonly #build: string;
  readonly #calls = new Map<number, Call>();
  readonly #subscriptions = new Subscriptions((message) => {
    const { state, welcome } = this.link.get();
    if (state === "open" && welcome?.channels.includes(message.ch)) this.#send(message);
  });
  #socket: WebSocket | undefined;
  #nextId = 1;
  #delayMs = firstDelayMs;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, build: string) {
    this.#url = url;
    this.#build = build;
    this.subscribe("web", { onValues: (offers) => this.#offered(offers.at(-1) as Offer) });
  }

  /** Does nothing while there is a socket. */
  connect(): void {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    this.#socket = new WebSocket(this.#url);
    this.#socket.onopen = () =>
      this.#send({ t: "hello", proto: protocolVersion, build: this.#build, client: "oasis-web" });
    this.#socket.onmessage = ({ data }) => typeof data === "string" && this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ code }) => this.#closed(code);
  }

  /** Starts over on a new socket, for a server that now offers something else. Resolves once that is open or lost. */
  reconnect(): Promise<void> {
    Object.assign(this.#socket ?? {}, { onclose: null, onmessage: null });
    this.#socket?.close();
    this.#socket = undefined;
    this.link.set({ ...this.link.get(), state: "connecting" });
    this.#failCalls();
    this.connect();
    return new Promise((resolve) => {
      const stop = this.link.watch(() => {
        stop();
        resolve();
      });
    });
  }

  call<Name extends MethodName>(method: Name, params?: Params<Name>): Promise<Result<Name>> {
    return this.callUntyped(method, params) as Promise<Result<Name>>;
  }

  /** For the methods that mods add. */
  callUntyped(method: string, params?: unknown): Promise<unknown> {
    if (this.link.get().state !== "open") return Promise.reject(new CallError(disconnected, "Oasis is not connected."));
    const id = this.#nextId++;
    const { promise, resolve, reject } = Promise.withResolvers();
    const late = "No answer came in 10 seconds. The game may be loading or frozen.";
    // With no game, a call may wait for an install or for the player. In the game, only a dialog does.
    const isPatient = this.link.get().welcome?.server === "standalone" || method.endsWith(".browse");
    const timer = isPatient ? undefined : setTimeout(() => reject(new CallError(timedOut, late)), callTimeoutMs);
    this.#calls.set(id, { resolve, reject });
    try {
      this.#send({ t: "call", id, m: method, p: params });
    } catch (error) {
      reject(error);
    }
    return promise.finally(() => {
      clearTimeout(timer);
      this.#calls.delete(id);
    });
  }

  /** Lasts across connections, until the result is called. */
  subscribe<Name extends ChannelName>(channel: Name, listener: Listener<Payload<Name>, Filter<Name>>): () => void {
    return this.subscribeUntyped(channel, listener as Listener);
  }

  subscribeUntyped(channel: string, listener: Listener): () => void {
    return this.#subscriptions.add(channel, listener);
  }

  #send(message: object): void {
    const text = JSON.stringify(message);
    // The server would answer a longer one by closing the connection.
    const limitKB = this.link.get().welcome?.limits.maxMessageKB ?? 1024;
    if (new Blob([text]).size > limitKB * 1024) throw new Error(`The message is over ${limitKB} KB.`);
    this.#socket?.send(text);
  }

  #receive(message: ServerMessage): void {
    if (message.t === "welcome") {
      this.#delayMs = firstDelayMs;
      this.link.set({ state: "open", welcome: message });
      this.#subscriptions.renew(message.channels);
    } else if (message.t === "res") this.#calls.get(message.id)?.resolve(message.r);
    else if (message.t === "err") this.#calls.get(message.id ?? 0)?.reject(new CallError(message.code, message.msg));
    else if (message.t === "ev") this.#subscriptions.deliver(message.ch, message.b ?? [message.d], message.seq);
    else if (message.t === "drop") this.#subscriptions.dropped(message.ch, message.n);
  }

  /** A mod that reloads makes its channels anew, so subscriptions to those are sent again. */
  #offered(offer: Offer): void {
    const link = this.link.get();
    const before = link.welcome as Welcome;
    this.link.set({ ...link, welcome: { ...before, ...offer } });
    this.#subscriptions.renew(
      offer.channels.filter((name) => name.startsWith("mod.") || !before.channels.includes(name)),
    );
  }

  #failCalls(): void {
    for (const call of this.#calls.values()) call.reject(new CallError(disconnected, "The connection was lost."));
  }

  #closed(closeCode: number): void {
    this.#socket = undefined;
    const final = finalCloseCodes.includes(closeCode);
    this.link.set({ ...this.link.get(), state: final ? "refused" : "lost", closeCode });
    this.#failCalls();
    if (final) return;
    this.#retry = setTimeout(() => this.connect(), this.#delayMs);
    this.#delayMs = Math.min(2 * this.#delayMs, longestDelayMs);
  }
}
