import { closeSync, mkdirSync, openSync, write, writeSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { deflateRaw } from "node:zlib";
import { describeError } from "@melange/core";
import {
  deflateOptions,
  encodeChunk,
  encodeEnding,
  type IndexEntry,
  magic,
  maxFileBytes,
  packChunk,
  worthDeflating,
} from "./container.ts";

const deflateLater = promisify(deflateRaw);
const writeLater = promisify(write);
/** About half an hour of a busy match. */
const maxWaitingBytes = 32 * 2 ** 20;

interface Waiting extends Omit<IndexEntry, "offset"> {
  readonly payload: Uint8Array;
}

/** A .wsr being written. Compression and writes happen on Node's pool thread; a failure ends the file and no more. */
export class ChunkFile {
  readonly path: string;
  readonly #descriptor: number;
  readonly #onFailure: (reason: string) => void;
  readonly #index: IndexEntry[] = [];
  #waiting: Waiting[] = [];
  #size = magic.length;
  /** Encoded bytes that end at `#size` and may not be in the file yet. */
  #unwritten: Buffer = magic;
  #working: Promise<void> | undefined;
  #ended = false;

  /** Throws if the file cannot be made. */
  constructor(path: string, onFailure: (reason: string) => void) {
    mkdirSync(dirname(path), { recursive: true });
    this.path = path;
    this.#descriptor = openSync(path, "wx");
    this.#onFailure = onFailure;
  }

  get ended(): boolean {
    return this.#ended;
  }

  /** The payload must not be changed afterwards. */
  add(type: string, payload: Uint8Array, firstTick = 0, lastTick = 0): void {
    if (this.#ended) return;
    this.#waiting.push({ type, payload, firstTick, lastTick });
    const waitingBytes = this.#waiting.reduce((sum, chunk) => sum + chunk.payload.length, 0);
    if (waitingBytes > maxWaitingBytes) this.#fail("the disk cannot keep up");
    else if (this.#size + waitingBytes > maxFileBytes - 2 ** 20) this.#fail("it has reached 1 GB");
    else this.#working ??= this.#work();
  }

  /** Settles once all that was added is in the file, or the file has failed. */
  async written(): Promise<void> {
    while (this.#working) await this.#working;
  }

  /** Writes what is waiting without the event loop, for when the process is about to end. */
  writeNow(): void {
    if (this.#ended) return;
    try {
      const waiting = this.#waiting;
      this.#place(waiting.map(({ type, payload }) => packChunk(type, payload)));
      // A write that is under way puts the same bytes in the same place.
      while (this.#unwritten.length > 0) {
        const bytes = this.#unwritten;
        this.#unwritten = bytes.subarray(
          writeSync(this.#descriptor, bytes, 0, bytes.length, this.#size - bytes.length),
        );
      }
    } catch (error) {
      this.#fail(describeError(error));
    }
  }

  /** Without its index the file reads as incomplete. */
  closeNow({ indexed }: { indexed: boolean }): void {
    this.writeNow();
    if (indexed && !this.#ended) {
      this.#append([encodeEnding(this.#index, this.#size)]);
      this.writeNow();
    }
    this.#end();
  }

  async #work(): Promise<void> {
    try {
      // The chunks that are added in one go are written in one go.
      await undefined;
      while (!this.#ended && this.#waiting.length + this.#unwritten.length > 0) {
        await this.#encodeWaiting();
        const bytes = this.#unwritten;
        if (this.#ended || bytes.length === 0) continue;
        const { bytesWritten } = await writeLater(this.#descriptor, bytes, 0, bytes.length, this.#size - bytes.length);
        if (this.#unwritten === bytes) this.#unwritten = bytes.subarray(bytesWritten);
      }
    } catch (error) {
      this.#fail(describeError(error));
    }
    this.#working = undefined;
    if (this.#ended) this.#release();
  }

  async #encodeWaiting(): Promise<void> {
    const batch = [...this.#waiting];
    const encoded = await Promise.all(
      batch.map(async ({ type, payload }) => {
        if (payload.length < worthDeflating) return encodeChunk(type, payload);
        // One trip to the pool thread, since each takes a frame.
        const chunkSize = Math.max(payload.length + 64, 1024);
        return encodeChunk(type, payload, await deflateLater(payload, { ...deflateOptions, chunkSize }));
      }),
    );
    // Unless `writeNow` has taken them meanwhile.
    if (this.#waiting[0] === batch[0]) this.#place(encoded);
  }

  /** Gives the first waiting chunks their place in the file. */
  #place(encoded: readonly Buffer[]): void {
    let offset = this.#size;
    encoded.forEach((bytes, position) => {
      const { type, firstTick, lastTick } = this.#waiting[position] as Waiting;
      this.#index.push({ type, offset, firstTick, lastTick });
      offset += bytes.length;
    });
    this.#waiting = this.#waiting.slice(encoded.length);
    this.#append(encoded);
  }

  #append(parts: readonly Buffer[]): void {
    this.#unwritten = Buffer.concat([this.#unwritten, ...parts]);
    for (const part of parts) this.#size += part.length;
  }

  #fail(reason: string): void {
    if (this.#ended) return;
    this.#end();
    this.#onFailure(reason);
  }

  #end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#waiting = [];
    // A descriptor that is closed under a queued write may be another file's by the time that runs.
    if (!this.#working) this.#release();
  }

  #release(): void {
    try {
      closeSync(this.#descriptor);
    } catch (error) {
      this.#onFailure(describeError(error));
    }
  }
}
