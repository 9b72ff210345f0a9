export const atlasSide = 1024;

/** Row n has n opaque texels from column 1. Stretched across a line, it gives smooth edges with a single quad. */
export const maxSmoothWidth = 32;
/** Empty texels beside an image. Under supersampling a pixel is filtered at its centre, which may be off its quad. */
const gapAcross = 3;
const firstShelf = maxSmoothWidth + 2;

/** A point among opaque texels, for plain shapes. */
export const solidTexel = { x: 4.5, y: 16.5 } as const;

/** The one alpha texture that everything is drawn with, filled shelf by shelf. */
export class Atlas {
  readonly texels = new Uint8Array(atlasSide * atlasSide);
  /** The rows changed since `markUploaded`. None if the top is not above the bottom. */
  changedTop = 0;
  changedBottom = atlasSide;
  #shelves: { readonly y: number; readonly height: number; x: number }[] = [];
  #freeRow = firstShelf;

  constructor() {
    for (let row = 1; row <= maxSmoothWidth; row++) {
      this.texels.fill(255, row * atlasSide + 1, row * atlasSide + 1 + row);
    }
  }

  /** Copies an image in, with an empty border for filtering. Undefined if there is no room. */
  add(image: Uint8Array, width: number, height: number): { x: number; y: number } | undefined {
    const shelfHeight = 4 * Math.ceil((height + 1) / 4);
    let shelf = this.#shelves.find((other) => other.height === shelfHeight && other.x + width + gapAcross <= atlasSide);
    if (!shelf) {
      if (this.#freeRow + shelfHeight > atlasSide) return undefined;
      shelf = { y: this.#freeRow, height: shelfHeight, x: gapAcross };
      this.#shelves.push(shelf);
      this.#freeRow += shelfHeight;
    }
    const { x, y } = shelf;
    shelf.x += width + gapAcross;
    for (let row = 0; row < height; row++) {
      this.texels.set(image.subarray(row * width, (row + 1) * width), (y + row) * atlasSide + x);
    }
    this.#markChanged(y, y + height);
    return { x, y };
  }

  /** Removes what `add` put in. */
  clear(): void {
    this.texels.fill(0, firstShelf * atlasSide);
    this.#markChanged(firstShelf, this.#freeRow);
    this.#shelves = [];
    this.#freeRow = firstShelf;
  }

  markUploaded(): void {
    this.changedTop = atlasSide;
    this.changedBottom = 0;
  }

  #markChanged(top: number, bottom: number): void {
    this.changedTop = Math.min(this.changedTop, top);
    this.changedBottom = Math.max(this.changedBottom, bottom);
  }
}
