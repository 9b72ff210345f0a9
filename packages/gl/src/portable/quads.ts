import { type Atlas, solidTexel } from "./atlas.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * A vertex is x and y in pixels, GL's z and w, and u and v in texels of the atlas, all floats, and then the bytes r, g,
 * b and a. Only a shape in perspective has a w other than 1, and its x and y are multiplied by that.
 */
export const vertexWords = 7;
const quadWords = 4 * vertexWords;
const capacity = 4096;

/** Where quads end up. It blends them in order, each with its colour's alpha times the atlas's. */
export interface Surface {
  /** `images` has, for each quad, 0 or the name of a texture that is to be used in place of the atlas. */
  draw(vertices: Float32Array<ArrayBuffer>, quadCount: number, atlas: Atlas, window: Size, images: Uint32Array): void;
}

/** 0xRRGGBBAA as the bytes of a vertex. */
export function vertexColour(rgba: number): number {
  return (rgba >>> 24) | ((rgba >>> 8) & 0xff00) | ((rgba & 0xff00) << 8) | (rgba << 24);
}

/** Collects quads, and hands them to a surface when it is full or flushed. */
export class Quads {
  window: Size = { width: 0, height: 0 };
  /** The z of the corners that follow, from -1 at the near plane to 1 at the far one. */
  depth = 0.5;
  readonly #images = new Uint32Array(capacity);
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
    this.#colour[0] = vertexColour(rgba);
  }

  /** Starts a quad, whose four corners must follow. Gives the place of the first. */
  open(image = 0): number {
    if (this.#count === capacity) this.flush();
    this.#images[this.#count] = image;
    return this.#count++ * quadWords;
  }

  /** Gives the place of the next corner. */
  corner(at: number, x: number, y: number, u: number, v: number): number {
    const floats = this.#floats;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = this.depth;
    floats[at + 3] = 1;
    floats[at + 4] = u;
    floats[at + 5] = v;
    this.#words[at + 6] = this.#colour[0] as number;
    return at + vertexWords;
  }

  addSolid(box: { x0: number; y0: number; x1: number; y1: number }): void {
    const floats = this.#floats;
    for (let at = this.open(), corner = 0; corner < 4; corner++, at += vertexWords) {
      floats[at] = corner === 0 || corner === 3 ? box.x0 : box.x1;
      floats[at + 1] = corner < 2 ? box.y0 : box.y1;
      floats[at + 2] = this.depth;
      floats[at + 3] = 1;
      floats[at + 4] = solidTexel.x;
      floats[at + 5] = solidTexel.y;
      this.#words[at + 6] = this.#colour[0] as number;
    }
  }

  /** `corners` holds x, y, z and w four times. */
  addInPerspective(corners: ArrayLike<number>): void {
    for (let at = this.open(), from = 0; from < 16; from += 4) {
      const next = this.corner(at, 0, 0, solidTexel.x, solidTexel.y);
      for (let word = 0; word < 4; word++) this.#floats[at + word] = corners[from + word] as number;
      at = next;
    }
  }

  flush(): void {
    const count = this.#count;
    this.#count = 0;
    if (count > 0) this.#surface.draw(this.#floats, count, this.#atlas, this.window, this.#images);
  }
}
