import { GL, type GlContext } from "@melange/gl";
import { type Device, unwritten } from "./device.ts";
import type { Surface, Target } from "./targets.ts";
import { deleteName } from "./textures.ts";

const patienceMilliseconds = 3000;
/** Of one frame, no more than this counts, so that a pause or a spell of being switched off does not. */
const longestFrame = 250;

/**
 * A driver can accept a large shader and give a program that draws nothing. So until an effect has written a pixel,
 * it draws on a marked target, and the GPU counts the pixels that lost the mark. Nothing waits for that count.
 */
export class OutputCheck {
  verdict: "open" | "draws" | "draws-nothing" = "open";
  readonly #gl: GlContext;
  /** The pixels of our own plain copy, and those that the effect wrote. */
  readonly #control: number;
  readonly #written: number;
  #waiting = false;
  #emptyFor = 0;
  #lastRun = 0;

  constructor(gl: GlContext) {
    this.#gl = gl;
    this.#control = gl.fetch("glGenQueries", 1);
    this.#written = gl.fetch("glGenQueries", 1);
  }

  /** Records marking `probe`, for the effect to draw on. */
  mark({ batch }: Device, probe: Target): void {
    batch.bindSurface(probe);
    batch.add("glClearColor", ...unwritten);
    batch.add("glClear", GL.COLOR_BUFFER_BIT);
    batch.add("glClearColor", 0, 0, 0, 0);
  }

  /** Records putting what the effect wrote on `probe` over its `input`, into `out`. */
  merge(device: Device, input: number, probe: Target, out: Surface): void {
    const { batch } = device;
    this.#collect();
    const counted = (query: number, draw: () => void): void => {
      if (!this.#waiting) batch.add("glBeginQuery", GL.SAMPLES_PASSED, query);
      draw();
      if (!this.#waiting) batch.add("glEndQuery", GL.SAMPLES_PASSED);
    };
    counted(this.#control, () => device.copy(input, out));
    counted(this.#written, () => device.copyWritten(probe.texture, out));
    this.#waiting = true;
  }

  release(): void {
    for (const query of [this.#control, this.#written]) deleteName(this.#gl, "Queries", query);
  }

  #collect(): void {
    const ask = (query: number, what: number): number => this.#gl.fetch("glGetQueryObjectuiv", query, what);
    const now = performance.now();
    if (this.#waiting) this.#emptyFor += Math.min(now - this.#lastRun, longestFrame);
    this.#lastRun = now;
    if (!this.#waiting || !ask(this.#written, GL.QUERY_RESULT_AVAILABLE)) return;
    this.#waiting = false;
    // A driver that counts no pixel of our own copy cannot testify against the effect.
    if (ask(this.#written, GL.QUERY_RESULT) > 0 || ask(this.#control, GL.QUERY_RESULT) === 0) this.verdict = "draws";
    else if (this.#emptyFor >= patienceMilliseconds) this.verdict = "draws-nothing";
  }
}
