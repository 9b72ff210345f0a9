import { addressOf } from "@melange/native";
import { AtlasTexture } from "./atlas-texture.ts";
import * as GL from "./constants.ts";
import { GlBatch, GlContext, wgl } from "./context.ts";
import { type Atlas, atlasSide, type Size, type Surface, vertexWords } from "./portable/index.ts";
import { StateGuard } from "./state-guard.ts";

/** The game has two at a time, and makes new ones when the display changes. */
const maxContextsKept = 8;

/** What drawing quads needs in one context. */
class QuadRenderer {
  readonly #guard: StateGuard;
  readonly #texture: AtlasTexture;
  readonly #batch: GlBatch;
  /** From pixels to clip space, and from texels to texture space. */
  readonly #matrices = Float32Array.of(
    ...[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1],
    ...[1 / atlasSide, 0, 0, 0, 0, 1 / atlasSide, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  );

  constructor(gl: GlContext) {
    this.#guard = new StateGuard(gl);
    this.#texture = new AtlasTexture(gl);
    this.#batch = new GlBatch(gl);
  }

  /** False if the game has left no room to save its state. */
  draw(vertices: number, quadCount: number, atlas: Atlas, window: Size, missedChanges: boolean): boolean {
    this.#record(vertices, quadCount, window);
    return this.#guard.borrow(() => {
      this.#texture.bind(atlas, missedChanges);
      this.#batch.run();
    });
  }

  #record(vertices: number, quadCount: number, { width, height }: Size): void {
    this.#matrices[0] = 2 / width;
    this.#matrices[5] = -2 / height;
    const matrices = addressOf(this.#matrices);
    const stride = 4 * vertexWords;
    const batch = this.#batch.clear();
    batch.add("glViewport", 0, 0, width, height);
    batch.add("glMatrixMode", GL.PROJECTION);
    batch.add("glLoadMatrixf", matrices);
    batch.add("glMatrixMode", GL.TEXTURE);
    batch.add("glLoadMatrixf", matrices + 64);
    batch.add("glEnable", GL.TEXTURE_2D);
    batch.add("glEnable", GL.BLEND);
    batch.add("glBlendFunc", GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA);
    batch.add("glEnableClientState", GL.VERTEX_ARRAY);
    batch.add("glEnableClientState", GL.TEXTURE_COORD_ARRAY);
    batch.add("glEnableClientState", GL.COLOR_ARRAY);
    batch.add("glVertexPointer", 2, GL.FLOAT, stride, vertices);
    batch.add("glTexCoordPointer", 2, GL.FLOAT, stride, vertices + 8);
    batch.add("glColorPointer", 4, GL.UNSIGNED_BYTE, stride, vertices + 16);
    batch.add("glDrawArrays", GL.QUADS, 0, 4 * quadCount);
  }
}

/** The back buffer of whichever context is current. */
export class BackBuffer implements Surface {
  readonly #renderers = new Map<number, QuadRenderer>();
  #lastUsed: QuadRenderer | undefined;

  draw(vertices: Float32Array<ArrayBuffer>, quadCount: number, atlas: Atlas, window: Size): void {
    const context = wgl("wglGetCurrentContext");
    if (context === 0) return;
    const renderer = this.#renderers.get(context) ?? this.#adopt(context);
    if (renderer.draw(addressOf(vertices), quadCount, atlas, window, renderer !== this.#lastUsed)) {
      this.#lastUsed = renderer;
    }
  }

  #adopt(context: number): QuadRenderer {
    if (this.#renderers.size >= maxContextsKept) this.#renderers.clear();
    const renderer = new QuadRenderer(new GlContext());
    this.#renderers.set(context, renderer);
    return renderer;
  }
}
