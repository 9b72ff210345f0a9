import { field, host, memory, pointer, struct, u32, type ViewOf } from "@melange/native";
import type { GlHub } from "../hub/index.ts";
import { libraryExport } from "../hub/library.ts";
import { allocateBlock, type Block, piecesOf } from "./block.ts";
import { recordBytes } from "./records.ts";

/** `CallLog` in addons/gl-hub/call_log.c. */
const Shared = struct("CallLog", {
  ring: field(0, pointer),
  ringMask: field(4, u32),
  written: field(8, u32),
  thread: field(12, u32),
  pass: field(16, pointer),
  payloads: field(20, pointer),
  payloadRoom: field(24, u32),
  payloadUsed: field(28, u32),
  payloadsDropped: field(32, u32),
});

const payloadBudget = 32 * 2 ** 20;

export interface KeptPayloads extends Disposable {
  pieces(): Uint8Array[];
  readonly dropped: number;
}

/** Has the hub record every call of the game's thread in a ring, until disposed. There is one at a time. */
export class CallLog implements Disposable {
  readonly capacity: number;
  readonly #hub: GlHub;
  readonly #shared: ViewOf<typeof Shared> = Shared.at(memory, libraryExport("call_log"));
  readonly #ring: Block;

  /** Throws `NoRoom`. */
  constructor(hub: GlHub, capacityLog2: number) {
    this.capacity = 2 ** capacityLog2;
    this.#hub = hub;
    this.#ring = allocateBlock(this.capacity * recordBytes);
    const { address: ring } = this.#ring;
    Object.assign(this.#shared, { ring, ringMask: this.capacity - 1, written: 0, thread: host.gameThread });
    hub.setLogging(true);
  }

  /** Marks the present. It wraps round. */
  get position(): number {
    return this.#shared.written;
  }

  callsSince(position: number): number {
    return (this.position - position) >>> 0;
  }

  /** The address of the engine's number for its pass, which each record then holds. */
  set passAddress(address: number) {
    this.#shared.pass = address;
  }

  /** The records of the last `count` calls, which the ring must still hold. Valid until the next call. */
  latest(count: number): Uint8Array[] {
    const first = (this.position - count) & (this.capacity - 1);
    const beforeWrap = Math.min(count, this.capacity - first);
    return [
      ...piecesOf(this.#ring.address + first * recordBytes, beforeWrap * recordBytes),
      ...piecesOf(this.#ring.address, (count - beforeWrap) * recordBytes),
    ];
  }

  /** Copies the data behind pointers, by each function's rule, until disposed. Throws `NoRoom`. */
  keepPayloads(): KeptPayloads {
    const shared = this.#shared;
    const block = allocateBlock(payloadBudget);
    Object.assign(shared, { payloadRoom: payloadBudget, payloadUsed: 0, payloadsDropped: 0, payloads: block.address });
    return {
      pieces: () => piecesOf(block.address, shared.payloadUsed),
      get dropped(): number {
        return shared.payloadsDropped;
      },
      [Symbol.dispose](): void {
        shared.payloads = 0;
        block[Symbol.dispose]();
      },
    };
  }

  [Symbol.dispose](): void {
    this.#hub.setLogging(false);
    this.#ring[Symbol.dispose]();
  }
}
