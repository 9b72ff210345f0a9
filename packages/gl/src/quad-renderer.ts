import { addressOf } from "@melange/native";
import { AtlasTexture } from "./atlas-texture.ts";
import * as GL from "./constants.ts";
import { GlBatch, type GlContext } from "./context.ts";
import { PixelSnap } from "./pixel-snap.ts";
import { type Atlas, atlasSide, type Size, vertexWords } from "./portable/index.ts";

/** A bound framebuffer that ends up filling the window. It is larger than that under true supersampling. */
export interface SceneTarget extends Size {
  readonly window: Size;
}

/** Draws a canvas's quads in one context, whose state has been borrowed. */
export class QuadRenderer {
  static #lastUsed: QuadRenderer | undefined;
  readonly #gl: GlContext;
  readonly #texture: AtlasTexture;
  readonly #batch: GlBatch;
  #snap: PixelSnap | undefined;
  /** From pixels to clip space, and from texels to texture space. */
  readonly #matrices = Float32Array.of(
    ...[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1],
    ...[1 / atlasSide, 0, 0, 0, 0, 1 / atlasSide, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  );
  readonly #matricesAddress = addressOf(this.#matrices);

  constructor(gl: GlContext) {
    this.#gl = gl;
    this.#texture = new AtlasTexture(gl);
    this.#batch = new GlBatch(gl);
  }

  draw(vertices: number, quadCount: number, atlas: Atlas, images: Uint32Array, target: SceneTarget): void {
    this.#texture.bind(atlas, this !== QuadRenderer.#lastUsed);
    QuadRenderer.#lastUsed = this;
    const { width, height, window } = target;
    const batch = this.#recordState(vertices, target);
    const supersampled = width > window.width || height > window.height;
    if (supersampled) this.#snap ??= new PixelSnap(this.#gl);
    const snap = supersampled ? this.#snap : undefined;
    snap?.recordUse(batch, width / window.width, height / window.height);
    for (let first = 0, end = 0; first < quadCount; first = end) {
      const image = images[first] as number;
      while (end < quadCount && images[end] === image) end++;
      batch.add("glBindTexture", GL.TEXTURE_2D, image || this.#texture.name);
      snap?.recordTexture(batch, image === 0);
      batch.add("glDrawArrays", GL.QUADS, 4 * first, 4 * (end - first));
    }
    if (snap) batch.add("glUseProgram", 0);
    batch.run();
  }

  #recordState(vertices: number, { width, height, window }: SceneTarget): GlBatch {
    this.#matrices[0] = 2 / window.width;
    this.#matrices[5] = -2 / window.height;
    const stride = 4 * vertexWords;
    const batch = this.#batch.clear();
    batch.add("glViewport", 0, 0, width, height);
    batch.add("glMatrixMode", GL.PROJECTION);
    batch.add("glLoadMatrixf", this.#matricesAddress);
    batch.add("glMatrixMode", GL.TEXTURE);
    batch.add("glLoadMatrixf", this.#matricesAddress + 64);
    batch.add("glEnable", GL.TEXTURE_2D);
    batch.add("glEnable", GL.BLEND);
    batch.add("glBlendFunc", GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA);
    batch.add("glEnableClientState", GL.VERTEX_ARRAY);
    batch.add("glEnableClientState", GL.TEXTURE_COORD_ARRAY);
    batch.add("glEnableClientState", GL.COLOR_ARRAY);
    batch.add("glVertexPointer", 4, GL.FLOAT, stride, vertices);
    batch.add("glTexCoordPointer", 2, GL.FLOAT, stride, vertices + 16);
    batch.add("glColorPointer", 4, GL.UNSIGNED_BYTE, stride, vertices + 24);
    return batch;
  }
}
