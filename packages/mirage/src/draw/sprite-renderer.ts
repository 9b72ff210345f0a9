import { GL, GlBatch, type GlContext } from "@melange/gl";
import { addressOf } from "@melange/native";
import { mat4 } from "gl-matrix";
import type { Camera } from "../stages/index.ts";
import type { TextureNames } from "./portable/hud-list.ts";
import { ADDITIVE, modeBits, modeOf, PREMULTIPLIED } from "./portable/sprite-list.ts";
import { type SpriteMesh, spriteVertexWords } from "./portable/sprite-mesh.ts";

/** Submits sprites in one context, in one switch to the game's fiber. */
export class SpriteRenderer {
  readonly #batch: GlBatch;
  readonly #matrix = new Float32Array(16);
  readonly #matrixAddress = addressOf(this.#matrix);

  constructor(gl: GlContext) {
    this.#batch = new GlBatch(gl);
  }

  /** Gives the number of draw calls. */
  draw(mesh: SpriteMesh, camera: Camera, nameOf: TextureNames): number {
    const { runCount, runStarts, runStyles } = mesh;
    const vertices = addressOf(mesh.vertices);
    const stride = 4 * spriteVertexWords;
    // The vertices are already relative to the camera, so the view only turns them.
    mat4.copy(this.#matrix, camera.view);
    mat4.multiply(this.#matrix, camera.projection, this.#matrix.fill(0, 12, 15));
    const batch = this.#batch.clear();
    batch.add("glMatrixMode", GL.TEXTURE);
    batch.add("glLoadIdentity");
    batch.add("glMatrixMode", GL.PROJECTION);
    batch.add("glLoadMatrixf", this.#matrixAddress);
    batch.add("glEnable", GL.TEXTURE_2D);
    batch.add("glEnable", GL.BLEND);
    batch.add("glEnableClientState", GL.VERTEX_ARRAY);
    batch.add("glEnableClientState", GL.COLOR_ARRAY);
    batch.add("glEnableClientState", GL.TEXTURE_COORD_ARRAY);
    batch.add("glVertexPointer", 3, GL.FLOAT, stride, vertices);
    batch.add("glColorPointer", 4, GL.UNSIGNED_BYTE, stride, vertices + 12);
    batch.add("glTexCoordPointer", 2, GL.FLOAT, stride, vertices + 16);
    let [blending, calls] = [-1, 0];
    for (let run = 0; run < runCount; run++) {
      const style = runStyles[run] as number;
      const name = nameOf(style >> modeBits);
      if (name === 0) continue;
      if (modeOf(style) !== blending) {
        blending = modeOf(style);
        const source = blending === PREMULTIPLIED ? GL.ONE : GL.SRC_ALPHA;
        batch.add("glBlendFunc", source, blending === ADDITIVE ? GL.ONE : GL.ONE_MINUS_SRC_ALPHA);
      }
      const first = runStarts[run] as number;
      batch.add("glBindTexture", GL.TEXTURE_2D, name);
      batch.add("glDrawArrays", GL.QUADS, 4 * first, 4 * ((runStarts[run + 1] as number) - first));
      calls++;
    }
    batch.run();
    return calls;
  }
}
