import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { closeCodes } from "../api/protocol.ts";
import { limits, type Traffic } from "./context.ts";
import type { Scheduler } from "./scheduler.ts";

/** Some 25 small messages, so that a flood cannot make one task long. */
const sliceBytes = 1024;
const [gatheredBytes, congestedBytes] = [16 << 10, 256 << 10];
const [pingAfterMs, silentForMs, lookEveryMs, closingMs] = [20_000, 60_000, 5000, 5000];

export interface LinkEvents {
  /** Undefined stands for a binary message. */
  onMessage(text: string | undefined): void;
  /** From then on nothing is sent or delivered. */
  onClosing(): void;
}

/** One WebSocket, which is read and written only by the scheduler's tasks, and buffers a bounded amount. */
export class Link {
  readonly #ws: WebSocket;
  readonly #socket: Duplex;
  readonly #scheduler: Scheduler;
  readonly #traffic: Traffic;
  readonly #events: LinkEvents;
  #timer: NodeJS.Timeout;
  #lastHeard = performance.now();
  #corked = false;
  #open = true;

  constructor(ws: WebSocket, socket: Duplex, scheduler: Scheduler, traffic: Traffic, events: LinkEvents) {
    this.#ws = ws;
    this.#socket = socket;
    this.#scheduler = scheduler;
    this.#traffic = traffic;
    this.#events = events;
    this.#timer = setInterval(() => this.#checkSilence(), lookEveryMs).unref();
    // With this listener the socket no longer flows, so `ws` sees only the bytes that `#read` takes.
    socket.on("readable", () => scheduler.add(this.#read));
    ws.on("message", (data, isBinary) => this.#open && events.onMessage(isBinary ? undefined : data.toString()));
    // `ws` has sent the close code that fits, such as 1009 for a message that is too long.
    ws.on("error", () => this.#leave());
    ws.on("close", () => {
      this.#leave();
      clearTimeout(this.#timer);
    });
  }

  get congested(): boolean {
    return this.#ws.bufferedAmount > congestedBytes;
  }

  send(text: string): void {
    if (!this.#hasRoom()) return;
    if (!this.#corked) this.#socket.cork();
    this.#corked = true;
    this.#scheduler.atEndOfTurn(this.#write);
    // As bytes, or `bufferedAmount` would count characters.
    const bytes = Buffer.from(text);
    this.#ws.send(bytes, { binary: false });
    this.#traffic.framesOut++;
    this.#traffic.bytesOut += bytes.length;
  }

  close(code: number, reason: string): void {
    if (!this.#open) return;
    this.#ws.close(code, reason);
    this.#uncork();
    this.#leave();
  }

  #leave(): void {
    if (!this.#open) return;
    this.#open = false;
    clearInterval(this.#timer);
    this.#timer = setTimeout(() => this.#ws.terminate(), closingMs).unref();
    this.#events.onClosing();
  }

  #hasRoom(): boolean {
    if (this.#ws.bufferedAmount > limits.maxQueueKB << 10) this.close(closeCodes.overflow, "Too much is unread.");
    return this.#open;
  }

  /** A write costs more than many calls do, so the answers to a flood are gathered first. */
  readonly #write = (): void => {
    if (this.#socket.readableLength <= sliceBytes || this.#socket.writableLength > gatheredBytes) this.#uncork();
  };

  #uncork(): void {
    if (this.#corked) this.#socket.uncork();
    this.#corked = false;
  }

  readonly #read = (): void => {
    const socket = this.#socket;
    const taken: Buffer | null = socket.read(socket.readableLength > sliceBytes ? sliceBytes : undefined);
    if (!taken) return;
    this.#traffic.bytesIn += taken.length;
    this.#lastHeard = performance.now();
    // Pongs can fill the buffer too.
    if (this.#hasRoom() && this.#corked) this.#scheduler.atEndOfTurn(this.#write);
    if (socket.readableLength > 0) this.#scheduler.add(this.#read);
  };

  #checkSilence(): void {
    const silence = performance.now() - this.#lastHeard;
    if (silence >= pingAfterMs + silentForMs) this.#ws.terminate();
    else if (silence >= pingAfterMs) this.#ws.ping();
  }
}
