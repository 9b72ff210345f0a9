import { vertexColour } from "@melange/gl/portable";
import {
  AXIS_X,
  AXIS_Y,
  AXIS_Z,
  COLOUR,
  HALF_LENGTH,
  HALF_WIDTH,
  modeOf,
  PREMULTIPLIED,
  type SpriteList,
  STYLE,
  spriteWords,
  X,
  Y,
  Z,
} from "./sprite-list.ts";
import { SpriteOrder } from "./sprite-order.ts";

/** A vertex is x, y and z in the camera's space, the bytes r, g, b and a, and then u and v. */
export const spriteVertexWords = 6;
const quadWords = 4 * spriteVertexWords;
/** Tail left, tail right, head right, head left. */
const cornerUvs = [0, 0, 1, 0, 1, 1, 0, 1];
/** An axis that leans less than this from the line of sight has no direction on the screen. */
const leastLean = 1e-4;

function premultiplied(rgba: number): number {
  const alpha = rgba & 0xff;
  const scale = (shift: number): number => ((((rgba >>> shift) & 0xff) * alpha + 127) / 255) << shift;
  return scale(24) | scale(16) | scale(8) | alpha;
}

/** Turns a stage's sprites into sorted quads, in runs that each take one draw call. */
export class SpriteMesh {
  vertices = new Float32Array(0);
  quadCount = 0;
  runCount = 0;
  /** For each run: its first quad, and its style. One more entry ends the last. */
  runStarts = new Int32Array(0);
  runStyles = new Int32Array(0);
  #words = new Int32Array(0);
  readonly #sorter = new SpriteOrder();

  build(list: SpriteList, view: Float32Array): void {
    this.#sorter.sort(list, view);
    if (list.count >= this.runStarts.length) this.#grow(2 ** Math.ceil(Math.log2(list.count + 1)));
    this.#paint(list, this.#expand(list, view));
  }

  /**
   * Writes the quads' positions, in one loop over plain numbers: vectors in arrays take twice as long. Those that
   * cannot show are dropped from the order, and the rest counted.
   */
  #expand({ count, floats: sprites }: SpriteList, view: Float32Array): number {
    const { order } = this.#sorter;
    const { vertices } = this;
    const m0 = view[0] as number;
    const m1 = view[1] as number;
    const m2 = view[2] as number;
    const m4 = view[4] as number;
    const m5 = view[5] as number;
    const m6 = view[6] as number;
    const m8 = view[8] as number;
    const m9 = view[9] as number;
    const m10 = view[10] as number;
    const m12 = view[12] as number;
    const m13 = view[13] as number;
    const m14 = view[14] as number;
    let quads = 0;
    for (let place = 0; place < count; place++) {
      const from = (order[place] as number) * spriteWords;
      const to = quads * quadWords;
      const worldX = sprites[from + X] as number;
      const worldY = sprites[from + Y] as number;
      const worldZ = sprites[from + Z] as number;
      const x = m0 * worldX + m4 * worldY + m8 * worldZ + m12;
      const y = m1 * worldX + m5 * worldY + m9 * worldZ + m13;
      const z = m2 * worldX + m6 * worldY + m10 * worldZ + m14;
      const halfWidth = sprites[from + HALF_WIDTH] as number;
      const axisX = sprites[from + AXIS_X] as number;
      const axisY = sprites[from + AXIS_Y] as number;
      const axisZ = sprites[from + AXIS_Z] as number;
      const axisSquared = axisX * axisX + axisY * axisY + axisZ * axisZ;

      // From the centre to the head, and to the right side. These are a round billboard's.
      let headX = 0;
      let headY = -halfWidth;
      let headZ = 0;
      let sideX = halfWidth;
      let sideY = 0;
      let sideZ = 0;
      if (axisSquared > 0) {
        const halfLength = sprites[from + HALF_LENGTH] as number;
        const toHead = halfLength / Math.sqrt(axisSquared);
        headX = (m0 * axisX + m4 * axisY + m8 * axisZ) * toHead;
        headY = (m1 * axisX + m5 * axisY + m9 * axisZ) * toHead;
        headZ = (m2 * axisX + m6 * axisY + m10 * axisZ) * toHead;
        // The side is square to the axis and to the line of sight.
        sideX = headY * z - headZ * y;
        sideY = headZ * x - headX * z;
        sideZ = headX * y - headY * x;
        let sideSquared = sideX * sideX + sideY * sideY + sideZ * sideZ;
        const distanceSquared = x * x + y * y + z * z;
        const least = Math.min(halfWidth, Math.abs(halfLength));
        // The side's length over the distance is how long the half axis looks.
        if (sideSquared < least * least * distanceSquared) {
          if (sideSquared <= (leastLean * halfLength) ** 2 * distanceSquared) {
            sideX = z;
            sideY = 0;
            sideZ = -x;
            sideSquared = z * z + x * x;
          }
          const toLeast = least / Math.sqrt(sideSquared * distanceSquared);
          headX = (y * sideZ - z * sideY) * toLeast;
          headY = (z * sideX - x * sideZ) * toLeast;
          headZ = (x * sideY - y * sideX) * toLeast;
        }
        const toSide = halfWidth / Math.sqrt(sideSquared);
        sideX *= toSide;
        sideY *= toSide;
        sideZ *= toSide;
      }
      // Wholly behind the camera, or not finite.
      if (!(z < Math.abs(headZ) + Math.abs(sideZ) + 0 * (x + y + z + headX + headY + sideX + sideY))) continue;

      vertices[to] = x - headX - sideX;
      vertices[to + 1] = y - headY - sideY;
      vertices[to + 2] = z - headZ - sideZ;
      vertices[to + 6] = x - headX + sideX;
      vertices[to + 7] = y - headY + sideY;
      vertices[to + 8] = z - headZ + sideZ;
      vertices[to + 12] = x + headX + sideX;
      vertices[to + 13] = y + headY + sideY;
      vertices[to + 14] = z + headZ + sideZ;
      vertices[to + 18] = x + headX - sideX;
      vertices[to + 19] = y + headY - sideY;
      vertices[to + 20] = z + headZ - sideZ;
      order[quads++] = order[place] as number;
    }
    return quads;
  }

  /** Writes the quads' colours, and finds the runs. */
  #paint({ words }: SpriteList, quads: number): void {
    const { order } = this.#sorter;
    const { runStarts, runStyles } = this;
    const colours = this.#words;
    let runs = 0;
    for (let quad = 0, to = 0, running = -1; quad < quads; quad++, to += quadWords) {
      const from = (order[quad] as number) * spriteWords;
      const style = words[from + STYLE] as number;
      const rgba = words[from + COLOUR] as number;
      const colour = vertexColour(modeOf(style) === PREMULTIPLIED ? premultiplied(rgba) : rgba);
      colours[to + 3] = colours[to + 9] = colours[to + 15] = colours[to + 21] = colour;
      if (style === running) continue;
      runStarts[runs] = quad;
      runStyles[runs++] = running = style;
    }
    runStarts[runs] = quads;
    this.quadCount = quads;
    this.runCount = runs;
  }

  #grow(capacity: number): void {
    this.vertices = new Float32Array(capacity * quadWords);
    this.#words = new Int32Array(this.vertices.buffer);
    this.runStarts = new Int32Array(capacity);
    this.runStyles = new Int32Array(capacity);
    // The texture's corners never change.
    for (let vertex = 0; vertex < 4 * capacity; vertex++) {
      this.vertices[vertex * spriteVertexWords + 4] = cornerUvs[(2 * vertex) % 8] as number;
      this.vertices[vertex * spriteVertexWords + 5] = cornerUvs[((2 * vertex) % 8) + 1] as number;
    }
  }
}
