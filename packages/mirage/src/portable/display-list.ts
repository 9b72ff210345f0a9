import type { Canvas } from "@melange/gl/portable";

export const shape = { line: 0, outline: 1, fill: 2, text: 3 } as const;
type Shape = (typeof shape)[keyof typeof shape];

export const limits = {
  shapes: 32_768,
  characters: 65_536,
  frames: 600,
  /** How many times over a mod may paint the window in a frame. Unbounded, it could stall the graphics driver. */
  overdraw: 128,
} as const;

// A record. For text, X1 is the index of its string.
const [SHAPE, X0, Y0, X1, Y1, RGBA, SIZE, FRAMES] = [0, 1, 2, 3, 4, 5, 6, 7];
const recordLength = 8;

/**
 * What one mod has asked to be drawn, in the order of its calls. A record is filled in before it is counted, so the
 * list stays whole wherever the mod is stopped.
 */
export class DisplayList {
  /** The limit that last made something be left out. */
  exceeded: "shapes" | "characters" | "overdraw" | undefined;
  #records = new Float64Array(64 * recordLength);
  #length = 0;
  readonly #texts: string[] = [];
  #textCount = 0;
  #characters = 0;

  get empty(): boolean {
    return this.#length === 0;
  }

  /** `size` is a line's width or a text's height. */
  add(kind: Shape, x0: number, y0: number, x1: number, y1: number, rgba: number, size: number, frames: number): void {
    const at = this.#length;
    if (at === this.#records.length && !this.#grow()) return;
    const records = this.#records;
    records[at + SHAPE] = kind;
    records[at + X0] = x0;
    records[at + Y0] = y0;
    records[at + X1] = x1;
    records[at + Y1] = y1;
    records[at + RGBA] = rgba;
    records[at + SIZE] = size;
    records[at + FRAMES] = frames;
    this.#length = at + recordLength;
  }

  addText(x: number, y: number, text: string, rgba: number, size: number, frames: number): void {
    if (text === "") return;
    if (this.#characters + text.length > limits.characters) {
      this.exceeded = "characters";
      return;
    }
    this.#characters += text.length;
    this.#texts[this.#textCount] = text;
    this.add(shape.text, x, y, this.#textCount++, 0, rgba, size, frames);
  }

  paint(canvas: Canvas): void {
    canvas.startLayer();
    const maxArea = limits.overdraw * canvas.window.width * canvas.window.height;
    const records = this.#records;
    for (let at = 0; at < this.#length; at += recordLength) {
      if (canvas.area > maxArea) {
        this.exceeded = "overdraw";
        return;
      }
      const kind = records[at + SHAPE];
      const x0 = records[at + X0] as number;
      const y0 = records[at + Y0] as number;
      const x1 = records[at + X1] as number;
      const y1 = records[at + Y1] as number;
      const rgba = (records[at + RGBA] as number) | 0;
      const size = records[at + SIZE] as number;
      if (kind === shape.fill) canvas.fillRect(x0, y0, x1, y1, rgba);
      else if (kind === shape.line) canvas.line(x0, y0, x1, y1, rgba, size);
      else if (kind === shape.outline) canvas.strokeRect(x0, y0, x1, y1, rgba, size);
      else canvas.text(x0, y0, this.#texts[x1] as string, rgba, size);
    }
  }

  /** Counts one frame off each record, and keeps those that have more. */
  age(): void {
    const records = this.#records;
    const texts = this.#texts;
    let length = 0;
    let textCount = 0;
    this.#characters = 0;
    for (let at = 0; at < this.#length; at += recordLength) {
      const frames = records[at + FRAMES] as number;
      if (!(frames >= 2)) continue;
      for (let word = 0; word < recordLength; word++) records[length + word] = records[at + word] as number;
      records[length + FRAMES] = Math.min(frames, limits.frames) - 1;
      if (records[length + SHAPE] === shape.text) {
        const text = texts[records[length + X1] as number] as string;
        this.#characters += text.length;
        texts[textCount] = text;
        records[length + X1] = textCount++;
      }
      length += recordLength;
    }
    texts.fill("", textCount, this.#textCount);
    this.#length = length;
    this.#textCount = textCount;
  }

  #grow(): boolean {
    if (this.#length >= limits.shapes * recordLength) {
      this.exceeded = "shapes";
      return false;
    }
    const grown = new Float64Array(2 * this.#records.length);
    grown.set(this.#records);
    this.#records = grown;
    return true;
  }
}
