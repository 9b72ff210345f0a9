import { vertexColour } from "@melange/gl/portable";
import type { Camera } from "../../stages/portable/camera.ts";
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

/** A vertex is x, y and z from the camera along the world's axes, the bytes r, g, b and a, and then u and v. */
export const spriteVertexWords = 6;
const quadWords = 4 * spriteVertexWords;
/** Tail left, tail right, head right, head left. */
const cornerUvs = [0, 0, 1, 0, 1, 1, 0, 1];
/** An axis that leans less than this from the line of sight has no direction on the screen. */
const leastLean = 1e-4;

/** Columns of the inverse view. */
const [RIGHT, UP, EYE] = [0, 4, 12];

/** One coordinate of each of a quad's corners. */
function writeCorners(vertices: Float32Array, at: number, centre: number, head: number, side: number): void {
  vertices[at] = centre - head - side;
  vertices[at + spriteVertexWords] = centre - head + side;
  vertices[at + 2 * spriteVertexWords] = centre + head + side;
  vertices[at + 3 * spriteVertexWords] = centre + head - side;
}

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

  build(list: SpriteList, camera: Camera): void {
    this.#sorter.sort(list, camera.view);
    if (list.count >= this.runStarts.length) this.#grow(2 ** Math.ceil(Math.log2(list.count + 1)));
    this.#paint(list, this.#expand(list, camera.inverseView));
  }

  /**
   * Writes the quads' positions, in one loop over plain numbers: vectors in arrays take twice as long. Those that are
   * not finite are dropped from the order, and the rest counted.
   */
  #expand({ count, floats: sprites }: SpriteList, camera: Float32Array): number {
    const { order } = this.#sorter;
    const { vertices } = this;
    const eyeX = camera[EYE] as number;
    const eyeY = camera[EYE + 1] as number;
    const eyeZ = camera[EYE + 2] as number;
    let quads = 0;
    for (let place = 0; place < count; place++) {
      const index = order[place] as number;
      const from = index * spriteWords;
      const x = (sprites[from + X] as number) - eyeX;
      const y = (sprites[from + Y] as number) - eyeY;
      const z = (sprites[from + Z] as number) - eyeZ;
      const halfWidth = sprites[from + HALF_WIDTH] as number;
      // From the centre to the head, and to the right side.
      let headX = sprites[from + AXIS_X] as number;
      let headY = sprites[from + AXIS_Y] as number;
      let headZ = sprites[from + AXIS_Z] as number;
      let sideX: number;
      let sideY: number;
      let sideZ: number;
      let toHead = -halfWidth;
      let toSide = halfWidth;
      const axisSquared = headX * headX + headY * headY + headZ * headZ;
      if (axisSquared > 0) {
        // The side is square to the axis and to the line of sight.
        sideX = headY * z - headZ * y;
        sideY = headZ * x - headX * z;
        sideZ = headX * y - headY * x;
        let sideSquared = sideX * sideX + sideY * sideY + sideZ * sideZ;
        const distanceSquared = x * x + y * y + z * z;
        const halfLength = sprites[from + HALF_LENGTH] as number;
        // What `sideSquared` would be if the axis were seen at its full length.
        const broadside = axisSquared * distanceSquared;
        toHead = halfLength / Math.sqrt(axisSquared);
        const least = halfLength * halfLength < halfWidth * halfWidth ? Math.abs(halfLength) : halfWidth;
        if (sideSquared * halfLength * halfLength < least * least * broadside) {
          if (sideSquared <= leastLean * leastLean * broadside) {
            sideX = (camera[UP + 1] as number) * z - (camera[UP + 2] as number) * y;
            sideY = (camera[UP + 2] as number) * x - (camera[UP] as number) * z;
            sideZ = (camera[UP] as number) * y - (camera[UP + 1] as number) * x;
            sideSquared = sideX * sideX + sideY * sideY + sideZ * sideZ;
          }
          headX = y * sideZ - z * sideY;
          headY = z * sideX - x * sideZ;
          headZ = x * sideY - y * sideX;
          toHead = (halfLength < 0 ? -least : least) / Math.sqrt(sideSquared * distanceSquared);
        }
        toSide /= Math.sqrt(sideSquared);
      } else {
        headX = camera[UP] as number;
        headY = camera[UP + 1] as number;
        headZ = camera[UP + 2] as number;
        sideX = camera[RIGHT] as number;
        sideY = camera[RIGHT + 1] as number;
        sideZ = camera[RIGHT + 2] as number;
      }
      if (!(0 * (x + y + z + axisSquared + toHead + toSide) === 0)) continue;

      const to = quads * quadWords;
      writeCorners(vertices, to, x, headX * toHead, sideX * toSide);
      writeCorners(vertices, to + 1, y, headY * toHead, sideY * toSide);
      writeCorners(vertices, to + 2, z, headZ * toHead, sideZ * toSide);
      order[quads++] = index;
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
