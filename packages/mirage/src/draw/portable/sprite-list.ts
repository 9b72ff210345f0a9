import { limits } from "./limits.ts";

export const blendModes = ["alpha", "premul", "additive"] as const;
export const [ALPHA, PREMULTIPLIED, ADDITIVE] = [0, 1, 2];

/** A record, by word: eight floats and two integers. Its `STYLE` is its texture's id and its blend mode. */
export const [X, Y, Z, HALF_WIDTH, HALF_LENGTH, AXIS_X, AXIS_Y, AXIS_Z, COLOUR, STYLE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const spriteWords = 10;
export const modeBits = 2;
export const modeOf = (style: number): number => style & ((1 << modeBits) - 1);

/** The sprites of all mods at the stage that is running. */
export class SpriteList {
  floats = new Float32Array(0);
  words = new Int32Array(0);
  count = 0;
  /** The count at which the running mod has used up its allowance, or the stage is full. */
  end = 0;

  /** Makes room for a mod's sprites before it runs, so that adding one never allocates. */
  allow(sprites: number): void {
    this.end = Math.min(this.count + sprites, limits.spritesPerStage);
    if (this.end * spriteWords <= this.words.length) return;
    const words = new Int32Array(Math.min(2 * this.end, limits.spritesPerStage) * spriteWords);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }

  /** False if there is no room. A sprite that cannot show takes none. */
  add(
    style: number,
    x: number,
    y: number,
    z: number,
    halfWidth: number,
    halfLength: number,
    axisX: number,
    axisY: number,
    axisZ: number,
    rgba: number,
  ): boolean {
    const { count, floats, words } = this;
    if (count >= this.end) return false;
    // Anything that is not finite makes this NaN.
    if (!(halfWidth > 0 * (x + y + z + halfWidth + halfLength + axisX + axisY + axisZ))) return true;
    if (halfLength === 0 && (axisX !== 0 || axisY !== 0 || axisZ !== 0)) return true;
    const at = count * spriteWords;
    floats[at + X] = x;
    floats[at + Y] = y;
    floats[at + Z] = z;
    floats[at + HALF_WIDTH] = halfWidth;
    floats[at + HALF_LENGTH] = halfLength;
    floats[at + AXIS_X] = axisX;
    floats[at + AXIS_Y] = axisY;
    floats[at + AXIS_Z] = axisZ;
    words[at + COLOUR] = rgba;
    words[at + STYLE] = style;
    this.count = count + 1;
    return true;
  }
}
