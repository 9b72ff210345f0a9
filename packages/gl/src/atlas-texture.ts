import { addressOf } from "@melange/native";
import * as GL from "./constants.ts";
import { GlBatch, type GlContext } from "./context.ts";
import { recordPlainPixels } from "./neutral-state.ts";
import { type Atlas, atlasSide } from "./portable/index.ts";

/**
 * A context made anew can have the handle of the old one, and the game can then own our texture's name. So the texture
 * is marked with a border colour, which clamping to the edge never shows.
 */
const mark = [0.302, 0.271, 0.298, 0.278];
const markTolerance = 1 / 255;

/** The copy of the atlas in one context. */
export class AtlasTexture {
  readonly #gl: GlContext;
  readonly #batch: GlBatch;
  readonly #border = new Float32Array(4);
  readonly #borderAddress = addressOf(this.#border);
  #name = 0;

  constructor(gl: GlContext) {
    this.#gl = gl;
    this.#batch = new GlBatch(gl);
  }

  /** Binds the texture, brought up to date. `missedChanges` says that another context has had some of the uploads. */
  bind(atlas: Atlas, missedChanges: boolean): void {
    const intact = this.#bindIfOurs();
    if (!intact) this.#create();
    if (!intact || missedChanges) this.#upload(atlas, 0, atlasSide);
    else if (atlas.changedTop < atlas.changedBottom) this.#upload(atlas, atlas.changedTop, atlas.changedBottom);
  }

  #bindIfOurs(): boolean {
    if (this.#name === 0 || !this.#gl.isTexture(this.#name)) return false;
    const batch = this.#batch.clear();
    batch.add("glBindTexture", GL.TEXTURE_2D, this.#name);
    batch.add("glGetTexParameterfv", GL.TEXTURE_2D, GL.TEXTURE_BORDER_COLOR, this.#borderAddress);
    batch.run();
    return mark.every((level, index) => Math.abs(level - (this.#border[index] as number)) < markTolerance);
  }

  #create(): void {
    this.#name = this.#gl.fetch("glGenTextures", 1);
    this.#border.set(mark);
    const batch = this.#batch.clear();
    batch.add("glBindTexture", GL.TEXTURE_2D, this.#name);
    batch.add("glTexParameterfv", GL.TEXTURE_2D, GL.TEXTURE_BORDER_COLOR, this.#borderAddress);
    for (const filter of [GL.TEXTURE_MIN_FILTER, GL.TEXTURE_MAG_FILTER]) {
      batch.add("glTexParameteri", GL.TEXTURE_2D, filter, GL.LINEAR);
    }
    for (const axis of [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T]) {
      batch.add("glTexParameteri", GL.TEXTURE_2D, axis, GL.CLAMP_TO_EDGE);
    }
    batch.add("glTexImage2D", GL.TEXTURE_2D, 0, GL.ALPHA8, atlasSide, atlasSide, 0, GL.ALPHA, GL.UNSIGNED_BYTE, 0);
    batch.run();
  }

  #upload(atlas: Atlas, top: number, bottom: number): void {
    const batch = this.#batch.clear();
    recordPlainPixels(batch);
    const rows = addressOf(atlas.texels) + top * atlasSide;
    batch.add("glTexSubImage2D", GL.TEXTURE_2D, 0, 0, top, atlasSide, bottom - top, GL.ALPHA, GL.UNSIGNED_BYTE, rows);
    batch.run();
    atlas.markUploaded();
  }
}
