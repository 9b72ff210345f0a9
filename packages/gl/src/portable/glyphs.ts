import type { Atlas } from "./atlas.ts";

/** One character's coverage, 0 to 255. `left` and `top` lead from the pen, on the baseline, to its first pixel. */
export interface GlyphImage {
  readonly advance: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
}

export interface Typeface {
  /** `em` is a whole number of pixels, at most `maxEm`. */
  render(codePoint: number, em: number): GlyphImage;
}

/** A glyph in the atlas. Its box and advance are in pixels, at the size it was made for. */
export interface Glyph {
  readonly advance: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly u0: number;
  readonly v0: number;
  readonly u1: number;
  readonly v1: number;
}

/** A size is the distance between lines. These shares of it keep accents and tails of common fonts inside a line. */
const emPerSize = 0.875;
export const baselinePerSize = 0.8;

/** Up to this size, each whole size has glyphs of its own. Larger text is scaled from a few. */
const largestExact = 32;
const largerSizes = [40, 48, 64, 96];
export const maxEm = 2 * 96 * emPerSize;

/** Blank glyphs take no room in the atlas, so its filling up is not enough to bound them. */
const maxGlyphs = 16_384;
const newGlyphsPerAllowance = 256;

/** Unhinted stems are thin, and blending in sRGB thins them further. */
const strengthened = Uint8Array.from({ length: 256 }, (_, level) => Math.round(255 * (level / 255) ** 0.8));

export function madeSize(size: number): number {
  if (size <= largestExact) return Math.max(Math.round(size), 1);
  for (const larger of largerSizes) if (size <= larger) return larger;
  return largerSizes.at(-1) as number;
}

/**
 * Averages each `factor` by `factor` block of an image, at steps of `factor` down and 2 across. So small text has two
 * texels a pixel across, and stays even and sharp wherever the pen falls.
 */
function shrink(image: GlyphImage, factor: number): Omit<GlyphImage, "advance"> {
  const left = 2 * Math.floor((image.left - factor + 2) / 2);
  const top = factor * Math.floor(image.top / factor);
  const width = Math.ceil((image.left + image.width - left) / 2);
  const height = Math.ceil((image.top + image.height - top) / factor);
  const coverage = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const y0 = top + row * factor - image.top;
    const y1 = Math.min(y0 + factor, image.height);
    for (let column = 0; column < width; column++) {
      const x0 = left + 2 * column - image.left;
      const x1 = Math.min(x0 + factor, image.width);
      let sum = 0;
      for (let y = Math.max(y0, 0); y < y1; y++) {
        for (let x = Math.max(x0, 0); x < x1; x++) sum += image.coverage[y * image.width + x] as number;
      }
      coverage[row * width + column] = strengthened[Math.round(sum / (factor * factor))] as number;
    }
  }
  return { left: (left + factor / 2 - 1) / factor, top: top / factor, width, height, coverage };
}

/** Makes glyphs as they are first needed, and starts afresh when the atlas is full. */
export class Glyphs {
  readonly #typeface: Typeface;
  readonly #atlas: Atlas;
  readonly #beforeClearing: () => void;
  readonly #made = new Map<number, Glyph>();
  #allowance = 0;

  constructor(typeface: Typeface, atlas: Atlas, beforeClearing: () => void) {
    this.#typeface = typeface;
    this.#atlas = atlas;
    this.#beforeClearing = beforeClearing;
  }

  /** Making a glyph is slow, so only so many are made between two calls of this. */
  renewAllowance(): void {
    this.#allowance = newGlyphsPerAllowance;
  }

  /** `size` comes from `madeSize`. Undefined for a new glyph once the allowance is spent. */
  find(codePoint: number, size: number): Glyph | undefined {
    const key = (size << 21) | codePoint;
    return this.#made.get(key) ?? this.#make(key, codePoint, size);
  }

  #make(key: number, codePoint: number, size: number): Glyph | undefined {
    if (this.#allowance === 0) return undefined;
    this.#allowance--;
    if (this.#made.size >= maxGlyphs) this.#clear();
    // Rendered large and shrunk, so that the result does not depend on the system's hinting and smoothing settings.
    const factor = size <= largestExact ? 4 : 2;
    const image = this.#typeface.render(codePoint, Math.round(size * factor * emPerSize));
    const advance = image.advance / factor;
    const glyph = image.width > 0 ? this.#place(image, factor) : undefined;
    const { left = 0, top = 0, width = 0, height = 0, u0 = 0, v0 = 0, u1 = 0, v1 = 0 } = glyph ?? {};
    this.#made.set(key, { advance, left, top, width, height, u0, v0, u1, v1 });
    return this.#made.get(key);
  }

  #place(image: GlyphImage, factor: number): Omit<Glyph, "advance"> | undefined {
    const { left, top, width, height, coverage } = shrink(image, factor);
    let place = this.#atlas.add(coverage, width, height);
    if (!place) {
      this.#clear();
      place = this.#atlas.add(coverage, width, height);
    }
    if (!place) return undefined;
    // The box takes in some of the empty border, so that filtering fades out and is not cut off.
    const texelWidth = 2 / factor;
    return {
      left: left - 1.5 * texelWidth,
      top: top - 0.5,
      width: (width + 3) * texelWidth,
      height: height + 1,
      u0: place.x - 1.5,
      v0: place.y - 0.5,
      u1: place.x + width + 1.5,
      v1: place.y + height + 0.5,
    };
  }

  #clear(): void {
    this.#beforeClearing();
    this.#atlas.clear();
    this.#made.clear();
  }
}
