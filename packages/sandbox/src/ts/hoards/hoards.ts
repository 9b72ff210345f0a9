import { Fault } from "../../fault.ts";
import type { Services, Version } from "../../version.ts";
import { BufferAccount, BufferAuditor } from "./buffers.ts";
import { type Holding, ObjectSampler } from "./objects.ts";
import { Pressure } from "./pressure.ts";

const megabyte = 1 << 20;
const samplesPerLimit = 64;
/** Four standard deviations of that many samples, so that a mod within its limit is not taken for one over it. */
const samplingAllowance = 1.5;
/** For what a call needs only while it runs, and for what Melange makes on its behalf. */
const roomInOneCall = 32 * megabyte;

/**
 * Stops a TypeScript mod that keeps too much memory, long before the heap that all share is full and whoever happens
 * to be running gets the blame.
 */
export class Hoards {
  readonly #services: Services;
  readonly #limit: number;
  readonly #accounts = new Map<Version, BufferAccount>();
  readonly #buffers: BufferAuditor;
  readonly #heap: Pressure;
  /** As of the last measurement, which is made only on request or when the heap has grown. */
  #objects: ReadonlyMap<string, Holding> | undefined;
  #sampler: ObjectSampler | undefined;

  constructor(services: Services) {
    this.#services = services;
    this.#limit = services.settings.ModMemoryMB * megabyte;
    this.#buffers = new BufferAuditor(services.guard, this.#limit);
    this.#heap = new Pressure(services.guard.heapBytes(), this.#limit);
    services.guard.limitGrowth(this.#limit + roomInOneCall);
  }

  watch(mod: Version): void {
    this.#sampler ??= new ObjectSampler(this.#limit / samplesPerLimit);
    this.#accounts.set(mod, new BufferAccount());
    mod.onDispose(() => {
      this.#accounts.delete(mod);
      if (this.#accounts.size > 0) return;
      this.#sampler?.[Symbol.dispose]();
      this.#sampler = undefined;
    });
  }

  heldBy(mod: Version): number {
    return (this.#accounts.get(mod)?.held ?? 0) + (this.#objects?.get(mod.id)?.bytes ?? 0);
  }

  beforeCall(mod: Version): void {
    const account = this.#accounts.get(mod);
    if (account) this.#buffers.beforeCall(account);
  }

  afterCall(mod: Version): void {
    const account = this.#accounts.get(mod);
    if (account) this.#buffers.afterCall(account);
  }

  /** It makes a full collection. */
  measure(): ReadonlyMap<string, Holding> | undefined {
    this.#objects = this.#sampler?.holdings();
    return this.#objects;
  }

  /** Once a frame. */
  check(): void {
    if (!this.#sampler) return;
    for (const [mod, { held }] of this.#accounts) {
      if (held > this.#limit) this.#stop(mod, mod.entry, held, "buffers");
    }
    this.#buffers.check(this.#accounts.values());
    const { guard } = this.#services;
    if (!this.#heap.isHigh(guard.heapBytes())) return;
    const holdings = this.measure();
    for (const mod of [...this.#accounts.keys()]) {
      const held = holdings?.get(mod.id);
      if (held && held.bytes > this.#limit * samplingAllowance) this.#stop(mod, held.place, held.bytes, "objects");
    }
    this.#heap.settle(guard.heapBytes());
  }

  #stop(mod: Version, place: string, bytes: number, what: string): void {
    const [held, limit] = [Math.ceil(bytes / megabyte), this.#limit / megabyte];
    const detail = `${place}: it holds about ${held} MB of memory in ${what}, and a mod may use ${limit} MB`;
    mod.fault(new Fault(detail, { fatal: true, limit: "ModMemoryMB" }));
  }
}
