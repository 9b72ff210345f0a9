import { type Atlas, solidTexel } from "./atlas.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A vertex is x and y in pixels and u and v in texels, all floats, and then the bytes r, g, b and a. */
export const vertexWords = 5;
const quadWords = 4 * vertexWords;
const capacity = 4096;

/** Where quads end up. It blends them in order, each with its colour's alpha times the atlas's. */
export interface Surface {
  draw(vertices: Float32Array<ArrayBuffer>, quadCount: number, atlas: Atlas, window: Size): void;
}

/** Collects quads, and hands them to a surface when it is full or flushed. */
export class Quads {
  window: Size = { width: 0, height: 0 };
  readonly #floats = new Float32Array(capacity * quadWords);
  readonly #words = new Int32Array(this.#floats.buffer);
  readonly #surface: Surface;
  readonly #atlas: Atlas;
  #count = 0;
  /** In a typed array, since a 32-bit V8 would box it in a field. */
  readonly #colour = new Int32Array(1);

  constructor(surface: Surface, atlas: Atlas) {
    this.#surface = surface;
    this.#atlas = atlas;
  }

  /** The colour of the quads that follow, as 0xRRGGBBAA. */
  setColour(rgba: number): void {
    this.#colour[0] = (rgba >>> 24) | ((rgba >>> 8) & 0xff00) | ((rgba & 0xff00) << 8) | (rgba << 24);
  }

  /** Starts a quad, whose four corners must follow. Gives the place of the first. */
  open(): number {
    if (this.#count === capacity) this.flush();
    return this.#count++ * quadWords;
  }

  /** Gives the place of the next corner. */
  corner(at: number, x: number, y: number, u: number, v: number): number {
    const floats = this.#floats;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
    this.#words[at + 4] = this.#colour[0] as number;
    return at + vertexWords;
  }

  addSolid(box: { x0: number; y0: number; x1: number; y1: number }): void {
    const floats = this.#floats;
    for (let at = this.open(), corner = 0; corner < 4; corner++, at += vertexWords) {
      floats[at] = corner === 0 || corner === 3 ? box.x0 : box.x1;
      floats[at + 1] = corner < 2 ? box.y0 : box.y1;
      floats[at + 2] = solidTexel.x;
      floats[at + 3] = solidTexel.y;
      this.#words[at + 4] = this.#colour[0] as number;
    }
  }

  flush(): void {
    const count = this.#count;
    this.#count = 0;
    if (count > 0) this.#surface.draw(this.#floats, count, this.#atlas, this.window);
  }
}
