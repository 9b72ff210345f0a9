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
}

/** A real canvas that lists its quads. */
export class Picture {
  quads: DrawnQuad[] = [];
  window = { width: 1280, height: 720 };
  readonly #canvas = new Canvas({ draw: (vertices, count) => this.#record(vertices, count) }, blocks);

  readonly present = (paint: (canvas: Canvas) => void): void => this.#canvas.paint(this.window, paint);

  #record(vertices: Float32Array<ArrayBuffer>, count: number): void {
    for (let quad = 0; quad < count; quad++) {
      const first = 4 * vertexWords * quad;
      const [xs, ys] = [0, 1].map((axis) =>
        [0, 1, 2, 3].map((corner) => vertices[first + corner * vertexWords + axis] as number),
      ) as [number[], number[]];
      const colour = Buffer.from(vertices.buffer, 4 * (first + 4), 4).toString("hex");
      this.quads.push({ box: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)], colour });
    }
  }
}
