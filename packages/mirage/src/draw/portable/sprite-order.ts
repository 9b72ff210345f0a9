import { ADDITIVE, modeOf, type SpriteList, STYLE, spriteWords, X, Y, Z } from "./sprite-list.ts";

const mostBucketBits = 12;
/** Up to this many are sorted by insertion. */
const few = 16;

/** Puts sprites in the order in which they are drawn. It allocates only when there are more than ever before. */
export class SpriteOrder {
  /** Indices into the list. */
  order = new Int32Array(0);
  #spare = new Int32Array(0);
  #depths = new Float32Array(0);
  /** By index. They share their memory with the depths. */
  #keys = new Int32Array(0);
  /** For each level of `#spread`. */
  readonly #buckets: Int32Array[] = [];

  /** Back to front, and in the order of the calls at equal depth. Then each stretch of additive ones by texture. */
  sort(list: SpriteList, view: Float32Array): void {
    const { count, floats, words } = list;
    if (count > this.order.length) this.#grow(floats.length / spriteWords);
    const [depths, keys, order] = [this.#depths, this.#keys, this.order];
    const [perX, perY, perZ, base] = [view[2] as number, view[6] as number, view[10] as number, view[14] as number];
    let modes = 0;
    for (let index = 0, at = 0; index < count; index++, at += spriteWords) {
      // The camera looks down its negative z, so the farthest is the lowest.
      const depth = perX * (floats[at + X] as number) + perY * (floats[at + Y] as number);
      depths[index] = depth + perZ * (floats[at + Z] as number) + base;
      // A float's bits, changed so that they order as an integer does.
      const bits = keys[index] as number;
      keys[index] = bits ^ ((bits >> 31) >>> 1);
      order[index] = index;
      modes |= words[at + STYLE] as number;
    }
    this.#sortByKeys(0, count);
    if (modes & ADDITIVE) this.#groupAdditive(list);
  }

  #groupAdditive({ count, words }: SpriteList): void {
    const [keys, order] = [this.#keys, this.order];
    for (let first = 0, place = 0; place <= count; place++) {
      const style = place < count ? (words[(order[place] as number) * spriteWords + STYLE] as number) : 0;
      if (modeOf(style) === ADDITIVE) {
        keys[order[place] as number] = style;
        continue;
      }
      if (place - first > 1) this.#sortByKeys(first, place);
      first = place + 1;
    }
  }

  /** A stable sort of a part of `order`, in linear time. The built-in sort, with a comparator, is ten times slower. */
  #sortByKeys(first: number, end: number): void {
    if (end - first > few) this.#spread(first, end, 0);
    const [keys, order] = [this.#keys, this.order];
    for (let next = first + 1; next < end; next++) {
      const index = order[next] as number;
      const key = keys[index] as number;
      let place = next;
      for (; place > first && (keys[order[place - 1] as number] as number) > key; place--) {
        order[place] = order[place - 1] as number;
      }
      order[place] = index;
    }
  }

  /** Deals a part out into buckets by key, and each crowded bucket again, until none is far from its place. */
  #spread(first: number, end: number, level: number): void {
    const [keys, order, spare] = [this.#keys, this.order, this.#spare];
    let lowest = keys[order[first] as number] as number;
    let highest = lowest;
    for (let place = first; place < end; place++) {
      const index = order[place] as number;
      const key = keys[index] as number;
      spare[place] = index;
      if (key < lowest) lowest = key;
      if (key > highest) highest = key;
    }
    if (lowest === highest) return;
    const bucketBits = Math.min(32 - Math.clz32(end - first), mostBucketBits);
    const shift = Math.max(32 - Math.clz32(highest - lowest) - bucketBits, 0);
    const bucketCount = ((highest - lowest) >>> shift) + 1;
    this.#buckets[level] ??= new Int32Array(1 << mostBucketBits);
    const buckets = this.#buckets[level].fill(0, 0, bucketCount);
    for (let place = first; place < end; place++) {
      (buckets[((keys[spare[place] as number] as number) - lowest) >>> shift] as number)++;
    }
    let crowded = false;
    for (let bucket = 0, start = first; bucket < bucketCount; bucket++) {
      const size = buckets[bucket] as number;
      buckets[bucket] = start;
      start += size;
      if (size > few) crowded = true;
    }
    for (let place = first; place < end; place++) {
      const index = spare[place] as number;
      order[(buckets[((keys[index] as number) - lowest) >>> shift] as number)++] = index;
    }
    for (let bucket = 0, start = first; crowded && bucket < bucketCount; start = buckets[bucket++] as number) {
      if ((buckets[bucket] as number) - start > few) this.#spread(start, buckets[bucket] as number, level + 1);
    }
  }

  #grow(capacity: number): void {
    this.order = new Int32Array(capacity);
    this.#spare = new Int32Array(capacity);
    this.#depths = new Float32Array(capacity);
    this.#keys = new Int32Array(this.#depths.buffer);
  }
}
