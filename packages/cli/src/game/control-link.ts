import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Reply } from "@melange/core";

/** The stand-in's control link: one line out, one JSON line back, in order. */
export class ControlLink {
  readonly #socket: Socket;
  readonly #lines: AsyncIterator<string>;

  constructor(socket: Socket) {
    const lines = createInterface({ input: socket });
    this.#socket = socket.setNoDelay();
    this.#lines = lines[Symbol.asyncIterator]();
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

  ask(line: string): Promise<Reply | "closed"> {
    this.write(line);
    return this.next();
  }

  close(): void {
    this.#socket.destroy();
  }
}
