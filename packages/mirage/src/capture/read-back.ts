import { GlBatch, type GlContext, recordPlainPixels, type Size, StateGuard } from "@melange/gl";
import { allocateBlock, NoRoom, piecesOf } from "../trace/block.ts";
import type { CapturedTexture } from "./format.ts";
import type { RawPicture, RawTexture } from "./raw.ts";
import { enumValue, type Registry } from "./registry-format.ts";
import type { Spool } from "./spool.ts";

const mostLevels = 16;

/** Copies pictures from GL into a spool, one at a time. Use it inside `borrow`. */
export class ReadBack {
  readonly #gl: GlContext;
  readonly #registry: Registry;
  readonly #spool: Spool;
  #bytesLeft: number;

  constructor(gl: GlContext, registry: Registry, spool: Spool, maxTextureMB: number) {
    this.#gl = gl;
    this.#registry = registry;
    this.#spool = spool;
    this.#bytesLeft = maxTextureMB * 2 ** 20;
  }

  borrow(body: () => void): void {
    const lent = new StateGuard(this.#gl).borrow(() => {
      const batch = new GlBatch(this.#gl);
      recordPlainPixels(batch);
      batch.run();
      this.#gl.takeErrors();
      body();
    });
    if (!lent) throw new Error("the game has filled OpenGL's attribute stack");
  }

  backBuffer({ width, height }: Size): RawPicture | undefined {
    return this.#picture(width, height, "opaque", (pixels) =>
      this.#gl.call("glReadPixels", 0, 0, width, height, ...this.#enums("RGBA", "UNSIGNED_BYTE"), pixels),
    );
  }

  texture(gl: number): Omit<RawTexture, "name"> {
    const unread = { gl, w: 0, h: 0, internalFormat: 0, levels: 0, depth: false };
    if (!this.#gl.isTexture(gl)) return { ...unread, skipped: "deleted" };
    this.#gl.call("glBindTexture", ...this.#enums("TEXTURE_2D"), gl);
    if (this.#gl.takeErrors()) return { ...unread, skipped: "not a 2D texture" };

    const [w, h] = [this.#level(0, "TEXTURE_WIDTH"), this.#level(0, "TEXTURE_HEIGHT")];
    const internalFormat = this.#level(0, "TEXTURE_INTERNAL_FORMAT");
    const depth = /^DEPTH/.test(this.#registry.names[internalFormat] ?? "");
    // GL refuses to be asked about levels that no texture can have.
    const possible = Math.min(32 - Math.clz32(Math.max(w, h)), mostLevels);
    let levels = 0;
    while (levels < possible && this.#level(levels, "TEXTURE_WIDTH") > 0) levels++;
    return { ...unread, w, h, internalFormat, levels, depth, ...this.#pixels(w, h, depth) };
  }

  #pixels(w: number, h: number, depth: boolean): { picture: RawPicture } | Pick<CapturedTexture, "skipped"> {
    const bytes = w * h * (depth ? 2 : 4);
    if (bytes > this.#bytesLeft) return { skipped: "maxTextureMB reached" };
    const format = depth ? this.#enums("DEPTH_COMPONENT", "UNSIGNED_SHORT") : this.#enums("RGBA", "UNSIGNED_BYTE");
    const picture = this.#picture(w, h, depth ? "depth" : "rgba", (pixels) =>
      this.#gl.call("glGetTexImage", ...this.#enums("TEXTURE_2D"), 0, ...format, pixels),
    );
    if (picture) this.#bytesLeft -= bytes;
    return picture ? { picture } : { skipped: "glGetTexImage failed" };
  }

  #picture(
    width: number,
    height: number,
    layout: RawPicture["layout"],
    read: (pixels: number) => void,
  ): RawPicture | undefined {
    const bytes = width * height * (layout === "depth" ? 2 : 4);
    if (bytes === 0) return undefined;
    try {
      using block = allocateBlock(bytes);
      read(block.address);
      if (this.#gl.takeErrors()) return undefined;
      return { pixels: this.#spool.append(piecesOf(block.address, bytes)), width, height, layout };
    } catch (error) {
      if (error instanceof NoRoom) return undefined;
      throw error;
    }
  }

  #level(level: number, what: string): number {
    return this.#gl.fetch("glGetTexLevelParameteriv", ...this.#enums("TEXTURE_2D"), level, ...this.#enums(what));
  }

  #enums(...names: string[]): number[] {
    return names.map((name) => enumValue(this.#registry, name));
  }
}
