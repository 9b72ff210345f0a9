import { addressOf } from "@melange/native";
import * as GL from "./constants.ts";
import { GlBatch, type GlContext } from "./context.ts";
import { recordPlainPixels } from "./neutral-state.ts";
import { OwnTexture } from "./own-texture.ts";
import { type Atlas, atlasSide } from "./portable/index.ts";

/** The copy of the atlas in one context. */
export class AtlasTexture {
  readonly #texture: OwnTexture;
  readonly #batch: GlBatch;

  constructor(gl: GlContext) {
    this.#texture = new OwnTexture(gl);
    this.#batch = new GlBatch(gl);
  }

  get name(): number {
    return this.#texture.name;
  }

  /** Binds the texture, brought up to date. `missedChanges` says that another context has had some of the uploads. */
  bind(atlas: Atlas, missedChanges: boolean): void {
    const intact = this.#texture.bindIfIntact();
    if (!intact) this.#texture.create(GL.ALPHA8, GL.ALPHA, atlasSide, atlasSide);
    if (!intact || missedChanges) this.#upload(atlas, 0, atlasSide);
    else if (atlas.changedTop < atlas.changedBottom) this.#upload(atlas, atlas.changedTop, atlas.changedBottom);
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
