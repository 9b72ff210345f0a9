import { addressOf } from "@melange/native";
import * as GL from "./constants.ts";
import { GlBatch, type GlContext } from "./context.ts";

const inFlight = 4;

/**
 * Times a stretch of commands on the GPU, in one context. It never waits and makes no call of its own: its queries
 * ride in your batches, each of which must have run before the next `begin`. Where the driver has no timestamps, it
 * does nothing.
 */
export class GpuTimer {
  /** Of the latest stretch whose result has come back, which takes a few frames. */
  milliseconds: number | undefined;
  readonly #gl: GlContext;
  /** A start and an end for each measurement. */
  readonly #queries = new Uint32Array(2 * inFlight);
  readonly #stamps = new BigUint64Array(2 * inFlight);
  readonly #available = new Uint32Array(inFlight);
  readonly #addresses = { stamps: addressOf(this.#stamps), available: addressOf(this.#available) };
  readonly #states: ("free" | "open" | "waiting" | "fetched")[] = [];
  #open = -1;

  constructor(gl: GlContext) {
    this.#gl = gl;
    if (!gl.has(3.3, "GL_ARB_timer_query")) return;
    gl.call("glGenQueries", this.#queries.length, addressOf(this.#queries));
    for (let index = 0; index < inFlight; index++) this.#states.push("free");
  }

  begin(batch: GlBatch): void {
    const states = this.#states;
    for (let index = 0; index < states.length; index++) this.#collect(batch, index);
    this.#open = states.indexOf("free");
    if (this.#open < 0) return;
    states[this.#open] = "open";
    batch.add("glQueryCounter", this.#queries[2 * this.#open] as number, GL.TIMESTAMP);
  }

  end(batch: GlBatch): void {
    if (this.#open < 0) return;
    batch.add("glQueryCounter", this.#queries[2 * this.#open + 1] as number, GL.TIMESTAMP);
    this.#states[this.#open] = "waiting";
    this.#available[this.#open] = 0;
    this.#open = -1;
  }

  /** While its context is current. */
  release(): void {
    if (this.#states.splice(0).length === 0) return;
    this.#open = -1;
    new GlBatch(this.#gl).add("glDeleteQueries", this.#queries.length, addressOf(this.#queries)).run();
  }

  #collect(batch: GlBatch, index: number): void {
    const state = this.#states[index];
    const [start, end] = [2 * index, 2 * index + 1];
    if (state === "fetched") {
      this.milliseconds = Number((this.#stamps[end] as bigint) - (this.#stamps[start] as bigint)) / 1e6;
    }
    if (state !== "waiting") {
      this.#states[index] = "free";
    } else if (this.#available[index]) {
      for (let at = start; at <= end; at++) {
        batch.add(
          "glGetQueryObjectui64v",
          this.#queries[at] as number,
          GL.QUERY_RESULT,
          this.#addresses.stamps + 8 * at,
        );
      }
      this.#states[index] = "fetched";
    } else {
      const flag = this.#addresses.available + 4 * index;
      batch.add("glGetQueryObjectuiv", this.#queries[end] as number, GL.QUERY_RESULT_AVAILABLE, flag);
    }
  }
}
