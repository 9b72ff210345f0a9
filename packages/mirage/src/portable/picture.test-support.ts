import { Canvas, type Typeface, vertexWords } from "@melange/gl/portable";

/** Every character but the space is a block half an em wide, in a cell of 0.6. */
const blocks: Typeface = {
  render(codePoint: number, em: number): ReturnType<Typeface["render"]> {
    const [width, height] = [codePoint === 32 ? 0 : Math.round(em / 2), Math.round(0.7 * em)];
    const coverage = new Uint8Array(width * height).fill(255);
    return { advance: Math.round(0.6 * em), left: 0, top: -height, width, height, coverage };
  },
};

export interface DrawnQuad {
  /** Left, top, right and bottom. */
  readonly box: number[];
  /** As RRGGBBAA. */
  readonly colour: string;
  /** The name of its texture, or 0. */
  readonly image: number;
  /** GL's z at each corner. */
  readonly depths: number[];
}

/** A real canvas that lists its quads. */
export class Picture {
  quads: DrawnQuad[] = [];
  window = { width: 1280, height: 720 };
  readonly #canvas = new Canvas(
    { draw: (vertices, count, _atlas, _window, images) => this.#record(vertices, count, images) },
    blocks,
  );

  readonly present = (paint: (canvas: Canvas) => void): void => this.#canvas.paint(this.window, paint);

  #record(vertices: Float32Array<ArrayBuffer>, count: number, images: Uint32Array): void {
    for (let quad = 0; quad < count; quad++) {
      const first = 4 * vertexWords * quad;
      const word = (corner: number, index: number): number => vertices[first + corner * vertexWords + index] as number;
      const [xs, ys, depths] = [0, 1, 2].map((axis) =>
        [0, 1, 2, 3].map((corner) => word(corner, axis) / word(corner, 3)),
      ) as [number[], number[], number[]];
      const colour = Buffer.from(vertices.buffer, 4 * (first + vertexWords - 1), 4).toString("hex");
      const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
      this.quads.push({ box, colour, depths, image: images[quad] as number });
    }
  }
}
