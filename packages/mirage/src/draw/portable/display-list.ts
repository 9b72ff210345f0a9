import { type excesses, limits } from "./limits.ts";

/** A record, by word. `SIZE` is a line's width or a text's height. `REFERENCE` is a texture's id or a text's index. */
export const [SHAPE, RGBA, SIZE, FRAMES, REFERENCE, PLACE] = [0, 1, 2, 3, 4, 5];

/** The one shape that every list knows. */
export const textShape = 0;

/**
 * What one mod has asked to be drawn at one stage, in the order of its calls. A record is filled in before it is
 * counted, so the list stays whole wherever the mod is stopped.
 */
export class DisplayList {
  /** The limit that last made something be left out. */
  exceeded: keyof typeof excesses | undefined;
  readonly recordLength: number;
  records: Float64Array;
  /** In words. */
  length = 0;
  readonly texts: string[] = [];
  #textCount = 0;
  #characters = 0;

  /** `coordinates` is how many numbers a record has from `PLACE` on. */
  constructor(coordinates: number) {
    this.recordLength = PLACE + coordinates;
    this.records = new Float64Array(16 * this.recordLength);
  }

  /** Starts a record at `length`, for the caller to place and then `close`. False if there is no room. */
  open(shape: number, rgba: number, size: number, frames: number): boolean {
    const at = this.length;
    if (at === this.records.length && !this.#grow()) return false;
    const { records } = this;
    records[at + SHAPE] = shape;
    records[at + RGBA] = rgba;
    records[at + SIZE] = size;
    records[at + FRAMES] = frames;
    return true;
  }

  openText(text: string, rgba: number, size: number, frames: number): boolean {
    if (this.#characters + text.length > limits.characters) this.exceeded = "characters";
    else if (text !== "" && this.open(textShape, rgba, size, frames)) {
      this.#characters += text.length;
      this.texts[this.#textCount] = text;
      this.records[this.length + REFERENCE] = this.#textCount++;
      return true;
    }
    return false;
  }

  close(): void {
    this.length += this.recordLength;
  }

  /** Counts one frame off each record, and keeps those that have more. */
  age(): void {
    const { records, texts, recordLength } = this;
    let length = 0;
    let textCount = 0;
    this.#characters = 0;
    for (let at = 0; at < this.length; at += recordLength) {
      const frames = records[at + FRAMES] as number;
      if (!(frames >= 2)) continue;
      for (let word = 0; word < recordLength; word++) records[length + word] = records[at + word] as number;
      records[length + FRAMES] = Math.min(frames, limits.frames) - 1;
      if (records[length + SHAPE] === textShape) {
        const text = texts[records[length + REFERENCE] as number] as string;
        this.#characters += text.length;
        texts[textCount] = text;
        records[length + REFERENCE] = textCount++;
      }
      length += recordLength;
    }
    if (textCount < this.#textCount) texts.fill("", textCount, this.#textCount);
    this.length = length;
    this.#textCount = textCount;
  }

  #grow(): boolean {
    if (this.length >= limits.shapes * this.recordLength) {
      this.exceeded = "shapes";
      return false;
    }
    const grown = new Float64Array(2 * this.records.length);
    grown.set(this.records);
    this.records = grown;
    return true;
  }
}
