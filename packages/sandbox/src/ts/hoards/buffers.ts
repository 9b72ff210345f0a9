import type { Guard } from "@melange/core";
import { Pressure } from "./pressure.ts";

const callsPerAudit = 6;

interface Audit {
  calls: number;
  allocated: number;
  kept: number;
}

/** One mod's use of buffers. */
export class BufferAccount {
  /** Garbage included, since it was last found innocent. */
  allocated = 0;
  /** What its last audit says that it holds. */
  held = 0;
  audit: Audit | undefined;
}

/**
 * Tells how many bytes of buffers each mod holds, which the heap profiler cannot see. Calls show who allocates. When
 * live buffers pile up, a few calls of each heavy allocator run between two collections, to see what share it keeps.
 */
export class BufferAuditor {
  readonly #guard: Guard;
  readonly #limit: number;
  readonly #pressure: Pressure;
  #before = 0;

  constructor(guard: Guard, limit: number) {
    this.#guard = guard;
    this.#limit = limit;
    this.#pressure = new Pressure(guard.bufferBytes(), limit / 2);
  }

  beforeCall(account: BufferAccount): void {
    // What others have kept since the last collection must not count against this mod.
    this.#before = account.audit ? this.#collect() : this.#guard.bufferBytes();
  }

  afterCall(account: BufferAccount): void {
    const allocated = this.#guard.bufferBytes() - this.#before;
    if (allocated <= 0) return;
    account.allocated += allocated;
    const { audit } = account;
    if (!audit) return;
    audit.allocated += allocated;
    audit.kept += Math.min(allocated, this.#collect() - this.#before);
    if (++audit.calls < callsPerAudit && audit.kept <= this.#limit) return;
    account.held = (account.allocated * audit.kept) / audit.allocated;
    if (account.held <= this.#limit) account.allocated = Math.max(0, account.held);
    account.audit = undefined;
  }

  /** Once a frame. */
  check(accounts: Iterable<BufferAccount>): void {
    if (!this.#pressure.isHigh(this.#guard.bufferBytes()) || !this.#pressure.settle(this.#collect())) return;
    for (const account of accounts) {
      if (account.allocated > this.#limit) account.audit ??= { calls: 0, allocated: 0, kept: 0 };
    }
  }

  #collect(): number {
    this.#guard.collectGarbage();
    return this.#guard.bufferBytes();
  }
}
