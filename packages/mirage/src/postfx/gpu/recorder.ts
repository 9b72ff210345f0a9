import { GL, GlBatch } from "@melange/gl";
import type { Surface } from "./targets.ts";

/** A batch that leaves out a binding which it has just made. Passes share most of their inputs and sizes. */
export class Recorder extends GlBatch {
  readonly #textures: number[] = [];
  #unit = -1;
  #width = -1;
  #height = -1;

  bindSurface({ framebuffer, width, height }: Surface): void {
    this.add("glBindFramebuffer", GL.FRAMEBUFFER, framebuffer);
    if (width === this.#width && height === this.#height) return;
    this.#width = width;
    this.#height = height;
    this.add("glViewport", 0, 0, width, height);
  }

  bindTexture(unit: number, texture: number): void {
    if (this.#textures[unit] !== texture) this.selectTexture(unit, texture);
  }

  /** Binds it on the active unit, for calls that act on it. */
  selectTexture(unit: number, texture: number): void {
    if (unit !== this.#unit) this.add("glActiveTexture", GL.TEXTURE0 + unit);
    this.add("glBindTexture", GL.TEXTURE_2D, texture);
    this.#unit = unit;
    this.#textures[unit] = texture;
  }

  drawTriangle(): void {
    this.add("glDrawArrays", GL.TRIANGLES, 0, 3);
  }

  /** Runs what has been recorded. Others may then change anything. */
  flush(): void {
    try {
      this.run();
    } finally {
      this.clear();
      this.#textures.fill(-1);
      this.#unit = this.#width = -1;
    }
  }
}
