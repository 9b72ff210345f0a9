import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Reply } from "@melange/core";
import { within } from "./deadline.ts";

const signOfLife = '{"event":"alive"}';

/** The stand-in's control link: one line out, one JSON line back, in order. */
export class ControlLink {
  readonly #socket: Socket;
  readonly #lines: AsyncIterator<string>;
  #signsOfLife = 0;

  constructor(socket: Socket) {
    const lines = createInterface({ input: socket });
    this.#socket = socket.setNoDelay();
    this.#lines = this.#answersOf(lines[Symbol.asyncIterator]());
    // A reset is how a dying game closes the link.
    lines.on("error", () => {});
    socket.on("error", () => {}).on("close", () => lines.close());
  }

  /** The next line, or "closed". */
  async next(): Promise<Reply | "closed"> {
    const line = await this.#lines.next().catch(() => undefined);
    return !line || line.done ? "closed" : JSON.parse(line.value);
  }

  write(line: string): void {
    this.#socket.write(`${line}\n`);
  }

  /** Undefined once the game has been silent for `timeoutMs`. */
  async ask(line: string, timeoutMs: number): Promise<Reply | "closed" | undefined> {
    this.write(line);
    const answer = this.next();
    for (;;) {
      const before = this.#signsOfLife;
      const reply = await within(timeoutMs, answer);
      if (reply || this.#signsOfLife === before) return reply;
    }
  }

  close(): void {
    this.#socket.destroy();
  }

  async *#answersOf(lines: AsyncIterable<string>): AsyncGenerator<string> {
    for await (const line of lines) {
      if (line === signOfLife) this.#signsOfLife++;
      else yield line;
    }
  }
}
