import { decodeGameText } from "@melange/engine/bindings";

/** A longer line is passed on in parts of this size. */
export const maxLineBytes = 4096;
/** Threads that have a line open. One that ends in the middle of a line never closes it. */
const maxOpenLines = 64;

/** The frame number and marker with which the engine begins a line. */
const prefix = /^ *\d+ \| (\+ )?/;

/** Makes lines of the fragments that the engine logs. Threads interleave, and a character may span two fragments. */
export class LineJoiner {
  /** By thread, a byte to each character. */
  readonly #open = new Map<number, string>();
  readonly #onLine: (line: string) => void;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  add(thread: number, fragment: Uint8Array): void {
    const lines = ((this.#open.get(thread) ?? "") + Buffer.from(fragment).toString("latin1")).split("\n");
    const rest = lines.pop() as string;
    for (const line of lines) this.#emit(line);
    const parts = rest.length - (rest.length % maxLineBytes);
    this.#emit(rest.slice(0, parts));
    if (parts === rest.length) this.#open.delete(thread);
    else this.#open.set(thread, rest.slice(parts));
    if (this.#open.size > maxOpenLines) this.finish();
  }

  /** Passes on the lines that have not ended. */
  finish(): void {
    for (const line of this.#open.values()) this.#emit(line);
    this.#open.clear();
  }

  #emit(bytes: string): void {
    const line = bytes.replaceAll("\r", "").replace(prefix, "").trimEnd();
    if (line) this.#onLine(decodeGameText(Buffer.from(line, "latin1")));
  }
}
