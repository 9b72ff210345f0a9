import { GL, GlBatch, GlContext, OwnTexture, recordPlainPixels, type Size, StateGuard, wgl } from "@melange/gl";
import { addressOf } from "@melange/native";
import { type DrawCall, type Texture, vertexBytes } from "./imgui/draw-data.ts";
import { heap } from "./imgui/library.ts";

/** The game has two at a time, and makes new ones when the display changes. */
const maxContextsKept = 8;
const framesBeforeRelease = 120;

interface Uploaded {
  readonly own: OwnTexture;
  revision: number;
  usedAt: number;
}

/** What drawing ImGui's triangles needs in one context. */
class ContextRenderer {
  readonly #gl = new GlContext();
  readonly #guard = new StateGuard(this.#gl);
  readonly #batch = new GlBatch(this.#gl);
  readonly #textures = new Map<Texture, Uploaded>();
  /** From pixels to clip space. */
  readonly #projection = Float32Array.of(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, -1, 1, 0, 1);
  readonly #viewport = new Int32Array(new ArrayBuffer(16));
  #frame = 0;

  draw(calls: readonly DrawCall[], window: Size): void {
    this.#frame++;
    this.#guard.borrow(() => {
      for (const { texture } of calls) this.#upload(texture);
      this.#record(calls, window).run();
      for (const [texture, { own, usedAt }] of this.#textures) {
        if (this.#frame - usedAt < framesBeforeRelease) continue;
        own.release();
        this.#textures.delete(texture);
      }
    });
  }

  #upload(texture: Texture): void {
    const uploaded = this.#textures.get(texture) ?? { own: new OwnTexture(this.#gl), revision: 0, usedAt: 0 };
    if (uploaded.usedAt === this.#frame) return;
    uploaded.usedAt = this.#frame;
    this.#textures.set(texture, uploaded);
    const { width, height, revision } = texture;
    const intact = uploaded.own.bindIfIntact();
    if (intact && uploaded.revision === revision) return;
    if (!intact) uploaded.own.create(GL.RGBA8, GL.RGBA, width, height);
    const [top, bottom] = intact && uploaded.revision === revision - 1 ? [texture.top, texture.bottom] : [0, height];
    const rows = addressOf(texture.pixels()) + 4 * width * top;
    const batch = this.#batch.clear();
    recordPlainPixels(batch);
    batch.add("glTexSubImage2D", GL.TEXTURE_2D, 0, 0, top, width, bottom - top, GL.RGBA, GL.UNSIGNED_BYTE, rows);
    batch.run();
    uploaded.revision = revision;
  }

  #record(calls: readonly DrawCall[], { width, height }: Size): GlBatch {
    this.#projection[0] = 2 / width;
    this.#projection[5] = -2 / height;
    const batch = this.#batch.clear();
    // Mesa's software drivers ask the X server for the window's size again after each `glViewport`.
    this.#gl.call("glGetIntegerv", GL.VIEWPORT, addressOf(this.#viewport));
    const [x, y, viewWidth, viewHeight] = this.#viewport;
    if (x || y || viewWidth !== width || viewHeight !== height) batch.add("glViewport", 0, 0, width, height);
    batch.add("glMatrixMode", GL.PROJECTION);
    batch.add("glLoadMatrixf", addressOf(this.#projection));
    batch.add("glBlendFunc", GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA);
    for (const capability of [GL.TEXTURE_2D, GL.BLEND, GL.SCISSOR_TEST]) batch.add("glEnable", capability);
    for (const array of [GL.VERTEX_ARRAY, GL.TEXTURE_COORD_ARRAY, GL.COLOR_ARRAY])
      batch.add("glEnableClientState", array);

    const base = addressOf(heap().buffer);
    let previous: DrawCall | undefined;
    for (const call of calls) {
      const { texture, left, top, right, bottom, vertices } = call;
      if (right <= left || bottom <= top) continue;
      if (texture !== previous?.texture)
        batch.add("glBindTexture", GL.TEXTURE_2D, this.#textures.get(texture)?.own.name ?? 0);
      if (vertices !== previous?.vertices) {
        batch.add("glVertexPointer", 2, GL.FLOAT, vertexBytes, base + vertices);
        batch.add("glTexCoordPointer", 2, GL.FLOAT, vertexBytes, base + vertices + 8);
        batch.add("glColorPointer", 4, GL.UNSIGNED_BYTE, vertexBytes, base + vertices + 16);
      }
      batch.add("glScissor", left, height - bottom, right - left, bottom - top);
      batch.add("glDrawElements", GL.TRIANGLES, call.count, GL.UNSIGNED_SHORT, base + call.indices);
      previous = call;
    }
    return batch;
  }
}

/** Draws ImGui's frames into the back buffer of whichever context is current, straight from ImGui's memory. */
export class Renderer {
  readonly #byContext = new Map<number, ContextRenderer>();

  draw(calls: readonly DrawCall[], window: Size): void {
    const context = calls.length > 0 ? wgl("wglGetCurrentContext") : 0;
    if (context === 0) return;
    let renderer = this.#byContext.get(context);
    if (!renderer) {
      if (this.#byContext.size >= maxContextsKept) this.#byContext.clear();
      renderer = new ContextRenderer();
      this.#byContext.set(context, renderer);
    }
    renderer.draw(calls, window);
  }
}
