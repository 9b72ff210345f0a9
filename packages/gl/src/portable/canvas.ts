import { Atlas, atlasSide, maxSmoothWidth, solidTexel } from "./atlas.ts";
import { baselinePerSize, Glyphs, madeSize, type Typeface } from "./glyphs.ts";
import { Quads, type Size, type Surface } from "./quads.ts";

const maxTextSize = 1024;
/** Past this, 32-bit floats no longer tell pixels apart. */
const maxCoordinate = 1e7;
const [newline, space, tab] = [0x0a, 0x20, 0x09];

/**
 * Draws in window pixels, from the top left, with colours as 0xRRGGBBAA. A shape with a coordinate that is not finite
 * is left out.
 */
export class Canvas {
  /** Roughly how many pixels the current layer has painted. */
  area = 0;
  readonly #quads: Quads;
  readonly #glyphs: Glyphs;
  readonly #shape = { x0: 0.5, y0: 0.5, x1: 0.5, y1: 0.5, width: 0.5, endDepth: 0.5 };
  #width = 0;
  #height = 0;

  constructor(surface: Surface, typeface: Typeface) {
    const atlas = new Atlas();
    this.#quads = new Quads(surface, atlas);
    this.#glyphs = new Glyphs(typeface, atlas, () => this.#quads.flush());
  }

  get window(): Size {
    return this.#quads.window;
  }

  /** Shows what `body` draws. The surface is not touched if that is nothing. */
  paint(window: Size, body: (canvas: Canvas) => void): void {
    this.#quads.window = window;
    this.#width = window.width;
    this.#height = window.height;
    this.startLayer();
    try {
      body(this);
    } finally {
      this.#quads.flush();
    }
  }

  /** Starts the work of another owner, who gets an `area` and an allowance of new glyphs of their own. */
  startLayer(): void {
    this.area = 0;
    this.#quads.depth = 0;
    this.#glyphs.renewAllowance();
  }

  /** GL's z for the shapes that follow in this layer. It matters only on a surface that tests depth. */
  set depth(z: number) {
    this.#quads.depth = z;
  }

  /** The whole of a GL texture, top row at `y0`, times a colour. */
  image(x0: number, y0: number, x1: number, y1: number, texture: number, rgba: number): void {
    if (!(Math.abs(x0) + Math.abs(y0) + Math.abs(x1) + Math.abs(y1) < maxCoordinate)) return;
    const quads = this.#quads;
    quads.setColour(rgba);
    let at = quads.open(texture);
    at = quads.corner(at, x0, y0, 0, 0);
    at = quads.corner(at, x1, y0, atlasSide, 0);
    at = quads.corner(at, x1, y1, atlasSide, atlasSide);
    quads.corner(at, x0, y1, 0, atlasSide);
    this.area += Math.min(Math.abs(x1 - x0), this.#width) * Math.min(Math.abs(y1 - y0), this.#height);
  }

  /** A filled quad whose corners are each x, y, z and w, as a vertex has them. The caller answers for its `area`. */
  fillInPerspective(corners: ArrayLike<number>, rgba: number): void {
    this.#quads.setColour(rgba);
    this.#quads.addInPerspective(corners);
  }

  /** A smooth line that starts at `depth` and ends at `endDepth`. It is not moved to whole pixels. */
  lineInDepth(x0: number, y0: number, x1: number, y1: number, endDepth: number, rgba: number, width: number): void {
    this.#shape.endDepth = endDepth;
    if (this.#aim(x0, y0, x1, y1, rgba, width)) this.#slantedLine(false);
  }

  fillRect(x0: number, y0: number, x1: number, y1: number, rgba: number): void {
    if (this.#aim(x0, y0, x1, y1, rgba, 1)) this.#fillRect();
  }

  /** The sides lie where `line` would put them, and do not overlap. */
  strokeRect(x0: number, y0: number, x1: number, y1: number, rgba: number, width: number): void {
    if (this.#aim(x0, y0, x1, y1, rgba, width)) this.#strokeRect();
  }

  /** Level and upright lines cover whole pixels; the others have smooth edges. */
  line(x0: number, y0: number, x1: number, y1: number, rgba: number, width: number): void {
    if (!this.#aim(x0, y0, x1, y1, rgba, width)) return;
    if (x0 === x1 || y0 === y1) this.#straightLine();
    else this.#slantedLine(true);
  }

  /** `x` and `y` are the top left of the first line, and `size` the distance from one line to the next. */
  text(x: number, y: number, text: string, rgba: number, size: number): void {
    if (!Number.isFinite(x + y + size) || size <= 0) return;
    const quads = this.#quads;
    quads.setColour(rgba);
    const lineHeight = Math.min(size, maxTextSize);
    const made = madeSize(lineHeight);
    const scale = lineHeight / made;
    const start = Math.round(x);
    let top = y;
    let pen = start;
    let baseline = Math.round(top + lineHeight * baselinePerSize);
    for (let index = 0; index < text.length; index++) {
      const codePoint = text.codePointAt(index) as number;
      if (codePoint > 0xffff) index++;
      if (codePoint === newline) {
        top += lineHeight;
        pen = start;
        baseline = Math.round(top + lineHeight * baselinePerSize);
      }
      if (codePoint < space && codePoint !== tab) continue;
      if (pen > this.#width + lineHeight || top > this.#height + lineHeight || top < -2 * lineHeight) continue;
      const glyph = this.#glyphs.find(codePoint === tab ? space : codePoint, made);
      if (!glyph) return;
      const left = pen + glyph.left * scale;
      const right = left + glyph.width * scale;
      pen += glyph.advance * scale;
      if (glyph.width === 0 || right < 0) continue;
      const upper = baseline + glyph.top * scale;
      const lower = upper + glyph.height * scale;
      let at = quads.open();
      at = quads.corner(at, left, upper, glyph.u0, glyph.v0);
      at = quads.corner(at, right, upper, glyph.u1, glyph.v0);
      at = quads.corner(at, right, lower, glyph.u1, glyph.v1);
      quads.corner(at, left, lower, glyph.u0, glyph.v1);
      this.area += (right - left) * (lower - upper);
    }
  }

  /** The width of one line. It falls short while the layer may make no more glyphs. */
  measure(line: string, size: number): number {
    const made = madeSize(size);
    let width = 0;
    for (const character of line) width += this.#glyphs.find(character.codePointAt(0) as number, made)?.advance ?? 0;
    return (width * size) / made;
  }

  /**
   * Fractions passed to a call that V8 does not inline are boxed on the heap. So the public methods are tiny, and hand
   * their numbers on in fields. False if the shape is to be left out.
   */
  #aim(x0: number, y0: number, x1: number, y1: number, rgba: number, width: number): boolean {
    const shape = this.#shape;
    shape.x0 = x0;
    shape.y0 = y0;
    shape.x1 = x1;
    shape.y1 = y1;
    shape.width = Math.max(width, 1);
    this.#quads.setColour(rgba);
    return Number.isFinite(x0 + y0 + x1 + y1 + width);
  }

  #fillRect(): void {
    const shape = this.#shape;
    const { x0, y0, x1, y1 } = shape;
    const left = Math.max(Math.min(x0, x1), 0);
    const top = Math.max(Math.min(y0, y1), 0);
    const right = Math.min(Math.max(x0, x1), this.#width);
    const bottom = Math.min(Math.max(y0, y1), this.#height);
    if (!(left < right && top < bottom)) return;
    shape.x0 = left;
    shape.y0 = top;
    shape.x1 = right;
    shape.y1 = bottom;
    this.#quads.addSolid(shape);
    this.area += (right - left) * (bottom - top);
  }

  #fillPixels(left: number, top: number, right: number, bottom: number): void {
    const shape = this.#shape;
    shape.x0 = left;
    shape.y0 = top;
    shape.x1 = right;
    shape.y1 = bottom;
    if (left < right && top < bottom) this.#fillRect();
  }

  #strokeRect(): void {
    const { x0, y0, x1, y1, width } = this.#shape;
    const pen = Math.round(width);
    const left = Math.round(Math.min(x0, x1) - pen / 2);
    const top = Math.round(Math.min(y0, y1) - pen / 2);
    const right = Math.round(Math.max(x0, x1) - pen / 2);
    const bottom = Math.round(Math.max(y0, y1) - pen / 2);
    this.#fillPixels(left, top, right + pen, top + pen);
    this.#fillPixels(left, Math.max(bottom, top + pen), right + pen, bottom + pen);
    this.#fillPixels(left, top + pen, left + pen, bottom);
    this.#fillPixels(Math.max(right, left + pen), top + pen, right + pen, bottom);
  }

  #straightLine(): void {
    const shape = this.#shape;
    const pen = Math.round(shape.width);
    if (shape.y0 === shape.y1) {
      shape.y0 = Math.round(shape.y0 - pen / 2);
      shape.y1 = shape.y0 + pen;
    } else {
      shape.x0 = Math.round(shape.x0 - pen / 2);
      shape.x1 = shape.x0 + pen;
    }
    this.#fillRect();
  }

  #slantedLine(flat: boolean): void {
    const { x0, y0, x1, y1, width, endDepth } = this.#shape;
    const pen = Math.round(width);
    const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
    if (length === 0 || Math.abs(x0) + Math.abs(y0) + length + pen > maxCoordinate) return;
    const smooth = pen <= maxSmoothWidth;
    const reach = (width + (smooth ? 1 : 0)) / 2 / length;
    const acrossX = (y0 - y1) * reach;
    const acrossY = (x1 - x0) * reach;
    // An odd width runs through the centres of pixels, as it does when level.
    const shift = flat ? (pen & 1) / 2 : 0;
    const u0 = smooth ? 0.5 : solidTexel.x;
    const u1 = smooth ? pen + 1.5 : solidTexel.x;
    const v = smooth ? pen + 0.5 : solidTexel.y;
    const quads = this.#quads;
    const { depth } = quads;
    let at = quads.open();
    at = quads.corner(at, x0 + shift - acrossX, y0 + shift - acrossY, u0, v);
    if (!flat) quads.depth = endDepth;
    at = quads.corner(at, x1 + shift - acrossX, y1 + shift - acrossY, u0, v);
    at = quads.corner(at, x1 + shift + acrossX, y1 + shift + acrossY, u1, v);
    quads.depth = depth;
    quads.corner(at, x0 + shift + acrossX, y0 + shift + acrossY, u1, v);
    this.area += Math.min(Math.min(length, this.#width + this.#height) * pen, this.#width * this.#height);
  }
}
