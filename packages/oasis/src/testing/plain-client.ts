// A client that knows the protocol from its description alone: it shares no code with the server.
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";

// biome-ignore lint/suspicious/noExplicitAny: whatever the server sends
export type Json = any;

export class PlainClient implements Disposable {
  readonly socket: WebSocket;
  /** All but the answers that were waited for, oldest first. */
  readonly messages: Json[] = [];
  /** Gives the close code. */
  readonly closed: Promise<number>;
  welcome: Json;
  readonly #news = new EventEmitter().setMaxListeners(0);
  #isClosed = false;
  #lastId = 0;

  /** Takes the launch link. */
  constructor(link: string) {
    const { host, search } = new URL(link);
    this.socket = new WebSocket(`ws://${host}/ws${search}`);
    this.socket.on("error", () => {});
    this.socket.on("message", (data) => {
      this.messages.push(JSON.parse(String(data)));
      this.#news.emit("news");
    });
    this.closed = new Promise((resolve) => {
      this.socket.on("close", (code) => {
        this.#isClosed = true;
        this.#news.emit("news");
        resolve(code);
      });
    });
  }

  /** Connected, before its `hello`. */
  static async open(link: string): Promise<PlainClient> {
    const client = new PlainClient(link);
    await once(client.socket, "open");
    return client;
  }

  static async greeted(link: string): Promise<PlainClient> {
    const client = await PlainClient.open(link);
    client.send({ t: "hello", proto: 1, build: "", client: "plain" });
    client.welcome = await client.take(({ t }) => t === "welcome");
    return client;
  }

  send(message: unknown): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Sends the message with a new id, and gives its `res` or `err`. */
  ask(message: object): Promise<Json> {
    const id = ++this.#lastId;
    this.send({ ...message, id });
    return this.take((answer) => answer.id === id);
  }

  /** Rejects with the code and the message of an `err`. */
  call(m: string, p?: unknown): Promise<Json> {
    return this.ask({ t: "call", m, p }).then(resultOf);
  }

  subscribe(ch: string, filter?: unknown): Promise<Json> {
    return this.ask({ t: "sub", ch, filter }).then(resultOf);
  }

  /** All that a channel has sent so far. */
  values(channel: string): Json[] {
    return this.messages.flatMap(({ t, ch, d, b }) => (t === "ev" && ch === channel ? (b ?? [d]) : []));
  }

  /** Waits for such a value on the channel. */
  async value(channel: string, wanted: (value: Json) => unknown = () => true): Promise<Json> {
    await this.until(() => this.values(channel).some(wanted));
    return this.values(channel).find(wanted);
  }

  /** Waits for such a message, and takes it from `messages`. */
  async take(wanted: (message: Json) => boolean): Promise<Json> {
    await this.until(() => this.messages.some(wanted));
    return this.messages.splice(this.messages.findIndex(wanted), 1)[0];
  }

  async until(holds: () => boolean): Promise<void> {
    while (!holds()) {
      if (this.#isClosed) throw new Error(`The connection closed with ${await this.closed}.`);
      await once(this.#news, "news");
    }
  }

  [Symbol.dispose](): void {
    this.socket.terminate();
  }
}

function resultOf({ t, r, code, msg }: Json): Json {
  if (t === "err") throw new Error(`${code}: ${msg}`);
  return r;
}
