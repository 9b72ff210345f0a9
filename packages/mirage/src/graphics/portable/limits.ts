export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the GPU and the game's process have room for. Ask only while the game's GL context is current. */
export interface Limits {
  /** Of a texture that can be drawn into. */
  longestSide(): number;
  /** Whether the address space has this many bytes free, with `inOnePiece` of them together. */
  hasRoom(bytes: number, inOnePiece: number): boolean;
  /** Whether GL has reported a lack of memory since it was last asked. */
  ranOutOfMemory(): boolean;
}

/** What the game must still have for itself afterwards. */
const spareBytes = 64 * 2 ** 20;
const bytesPerTexel = 4;

export const areaOf = ({ width, height }: Size): number => width * height;
export const describeSize = ({ width, height }: Size): string => `${width}x${height}`;

/** One kind of render target that can grow. */
export class Allowance {
  readonly #limits: Limits;
  readonly #bytesPerPixel: number;
  /** The fewest pixels for which the driver has had no memory. */
  #refusedArea = Number.POSITIVE_INFINITY;

  constructor(limits: Limits, bytesPerPixel: number) {
    this.#limits = limits;
    this.#bytesPerPixel = bytesPerPixel;
  }

  /** Why the target cannot go from its present size to another, worded to follow "because". */
  objection(from: Size, to: Size): string | undefined {
    const side = this.#limits.longestSide();
    if (Math.max(to.width, to.height) > side) {
      return `${describeSize(to)} is more than this GPU can draw into (${side} pixels a side)`;
    }
    if (areaOf(to) >= this.#refusedArea) return `the graphics driver has no memory for ${describeSize(to)}`;
    const growth = (areaOf(to) - areaOf(from)) * this.#bytesPerPixel;
    if (growth <= 0 || this.#limits.hasRoom(growth + spareBytes, areaOf(to) * bytesPerTexel)) return undefined;
    const megabytes = Math.ceil(growth / 2 ** 20);
    return `${describeSize(to)} needs about ${megabytes} MB more, and the game has too little address space left`;
  }

  /** Call it when the game has made the target. False if the driver could not, and that size is then refused. */
  confirm(size: Size): boolean {
    if (!this.#limits.ranOutOfMemory()) return true;
    this.#refusedArea = Math.min(this.#refusedArea, areaOf(size));
    return false;
  }
}
