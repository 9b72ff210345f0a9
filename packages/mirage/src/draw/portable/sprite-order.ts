import { ADDITIVE, modeOf, type SpriteList, STYLE, spriteWords, X, Y, Z } from "./sprite-list.ts";

const digitValues = 256;

/** Puts sprites in the order in which they are drawn. It allocates only when there are more than ever before. */
export class SpriteOrder {
  /** Indices into the list. */
  order = new Int32Array(0);
  #spare = new Int32Array(0);
  #depths = new Float32Array(0);
  #keys = new Int32Array(0);
  readonly #counts = new Int32Array(4 * digitValues);

  /** Back to front, and in the order of the calls at equal depth. Then each stretch of additive ones by texture. */
  sort(list: SpriteList, view: Float32Array): void {
    const { count, floats, words } = list;
    if (count > this.order.length) this.#grow(floats.length / spriteWords);
    const [depths, keys, order] = [this.#depths, this.#keys, this.order];
    const [perX, perY, perZ, base] = [view[2] as number, view[6] as number, view[10] as number, view[14] as number];
    for (let index = 0, at = 0; index < count; index++, at += spriteWords) {
      // The camera looks down its negative z, so the farthest is the lowest. Adding 0 turns -0 into 0.
      depths[index] =
        perX * (floats[at + X] as number) +
        perY * (floats[at + Y] as number) +
        perZ * (floats[at + Z] as number) +
        base +
        0;
      // A float's bits, changed so that they order as an unsigned integer does.
      const bits = keys[index] as number;
      keys[index] = bits ^ ((bits >> 31) | (1 << 31));
      order[index] = index;
    }
    this.#sortByKeys(0, count);

    const styleAt = (place: number): number => words[(order[place] as number) * spriteWords + STYLE] as number;
    for (let first = 0, end = 1; first < count; first = end++) {
      const style = styleAt(first);
      if (modeOf(style) !== ADDITIVE) continue;
      let mixed = false;
      for (; end < count && modeOf(styleAt(end)) === ADDITIVE; end++) mixed ||= styleAt(end) !== style;
      if (!mixed) continue;
      for (let place = first; place < end; place++) keys[order[place] as number] = styleAt(place);
      this.#sortByKeys(first, end);
    }
  }

  /** A stable radix sort of a part of `order`. The built-in sort, with a comparator, is ten times slower. */
  #sortByKeys(first: number, end: number): void {
    if (end - first <= 32) {
      this.#insertByKeys(first, end);
      return;
    }
    const keys = this.#keys;
    const counts = this.#counts.fill(0);
    let from = this.order;
    let to = this.#spare;
    for (let place = first; place < end; place++) {
      const key = keys[from[place] as number] as number;
      (counts[key & 0xff] as number)++;
      (counts[digitValues + ((key >> 8) & 0xff)] as number)++;
      (counts[2 * digitValues + ((key >> 16) & 0xff)] as number)++;
      (counts[3 * digitValues + (key >>> 24)] as number)++;
    }
    for (let shift = 0, row = 0; shift < 32; shift += 8, row += digitValues) {
      const allAlike = counts[row + (((keys[from[first] as number] as number) >> shift) & 0xff)] === end - first;
      if (allAlike) continue;
      for (let digit = row, next = first; digit < row + digitValues; digit++) {
        const many = counts[digit] as number;
        counts[digit] = next;
        next += many;
      }
      for (let place = first; place < end; place++) {
        const index = from[place] as number;
        to[(counts[row + (((keys[index] as number) >> shift) & 0xff)] as number)++] = index;
      }
      const sorted = to;
      to = from;
      from = sorted;
    }
    if (from !== this.order) this.order.set(from.subarray(first, end), first);
  }

  /** For a short part, where the counting would cost more than the sorting. */
  #insertByKeys(first: number, end: number): void {
    const [keys, order] = [this.#keys, this.order];
    for (let next = first + 1; next < end; next++) {
      const index = order[next] as number;
      const key = (keys[index] as number) >>> 0;
      let place = next;
      for (; place > first && (keys[order[place - 1] as number] as number) >>> 0 > key; place--) {
        order[place] = order[place - 1] as number;
      }
      order[place] = index;
    }
  }

  #grow(capacity: number): void {
    this.order = new Int32Array(capacity);
    this.#spare = new Int32Array(capacity);
    this.#depths = new Float32Array(capacity);
    this.#keys = new Int32Array(this.#depths.buffer);
  }
}
