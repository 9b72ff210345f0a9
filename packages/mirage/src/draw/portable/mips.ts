import type { Size } from "@melange/gl/portable";

export interface Level extends Size {
  /** Where its RGBA rows start in the chain. */
  readonly offset: number;
}

/** The levels of a full chain down to one texel, which lie one after the other. */
export function layOutMips({ width, height }: Size): { levels: Level[]; bytes: number } {
  const levels: Level[] = [];
  let bytes = 0;
  for (let shift = 0; Math.max(width, height) >> shift > 0; shift++) {
    const level = { width: Math.max(width >> shift, 1), height: Math.max(height >> shift, 1), offset: bytes };
    levels.push(level);
    bytes += 4 * level.width * level.height;
  }
  return { levels, bytes };
}

function looksPremultiplied(pixels: Uint8Array): boolean {
  for (let at = 0; at < pixels.length; at += 4) {
    const brightest = Math.max(pixels[at] as number, pixels[at + 1] as number, pixels[at + 2] as number);
    if (brightest > (pixels[at + 3] as number)) return false;
  }
  return true;
}

/** Averages blocks of two by two texels, or three where an odd side leaves one over. */
function shrink(chain: Uint8Array, from: Level, to: Level, byAlpha: boolean): void {
  for (let y = 0, out = to.offset; y < to.height; y++) {
    const lastRow = y === to.height - 1 ? from.height : 2 * y + 2;
    for (let x = 0; x < to.width; x++, out += 4) {
      const lastColumn = x === to.width - 1 ? from.width : 2 * x + 2;
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      let weights = 0;
      for (let row = 2 * y; row < lastRow; row++) {
        for (let column = 2 * x; column < lastColumn; column++) {
          const at = from.offset + 4 * (row * from.width + column);
          // Never quite 0, so that a wholly clear block keeps its colour for the filter to blend towards.
          const weight = byAlpha ? 4096 * (chain[at + 3] as number) + 1 : 1;
          red += weight * (chain[at] as number);
          green += weight * (chain[at + 1] as number);
          blue += weight * (chain[at + 2] as number);
          alpha += chain[at + 3] as number;
          weights += weight;
        }
      }
      chain[out] = red / weights + 0.5;
      chain[out + 1] = green / weights + 0.5;
      chain[out + 2] = blue / weights + 0.5;
      chain[out + 3] = alpha / ((lastRow - 2 * y) * (lastColumn - 2 * x)) + 0.5;
    }
  }
}

/** An image with all its smaller levels. By default colours are weighted by alpha, unless they already are. */
export function withMips(pixels: Uint8Array, size: Size, byAlpha: boolean = !looksPremultiplied(pixels)): Uint8Array {
  const { levels, bytes } = layOutMips(size);
  const chain = new Uint8Array(bytes);
  chain.set(pixels);
  for (let index = 1; index < levels.length; index++) {
    shrink(chain, levels[index - 1] as Level, levels[index] as Level, byAlpha);
  }
  return chain;
}
