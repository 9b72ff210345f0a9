import { addressOf } from "@melange/native";
import * as GL from "./constants.ts";
import { GlBatch, type GlContext } from "./context.ts";

/**
 * A context made anew can have the handle of the old one, and the game can then own our texture's name. So the texture
 * is marked with a border colour, which clamping to the edge never shows. Its last two levels tell ours apart.
 */
const mark = [77, 69];
let made = 0;

/** A smooth, clamped 2D texture in one context, which knows when it has been lost. */
export class OwnTexture {
  name = 0;
  readonly #gl: GlContext;
  readonly #batch: GlBatch;
  readonly #mark = [...mark, ++made & 0xff, (made >> 8) & 0xff];
  readonly #border = new Float32Array(4);
  readonly #borderAddress = addressOf(this.#border);

  constructor(gl: GlContext) {
    this.#gl = gl;
    this.#batch = new GlBatch(gl);
  }

  /** False if it must be created. */
  bindIfIntact(): boolean {
    if (this.name === 0 || !this.#gl.isTexture(this.name)) return false;
    const batch = this.#batch.clear();
    batch.add("glBindTexture", GL.TEXTURE_2D, this.name);
    batch.add("glGetTexParameterfv", GL.TEXTURE_2D, GL.TEXTURE_BORDER_COLOR, this.#borderAddress);
    batch.run();
    return this.#mark.every((level, index) => level === Math.round(255 * (this.#border[index] as number)));
  }

  /** Leaves it bound, with its texels not yet set. */
  create(internalFormat: number, format: number, width: number, height: number): void {
    this.name = this.#gl.fetch("glGenTextures", 1);
    this.#border.set(this.#mark.map((level) => level / 255));
    const batch = this.#batch.clear();
    batch.add("glBindTexture", GL.TEXTURE_2D, this.name);
    batch.add("glTexParameterfv", GL.TEXTURE_2D, GL.TEXTURE_BORDER_COLOR, this.#borderAddress);
    for (const filter of [GL.TEXTURE_MIN_FILTER, GL.TEXTURE_MAG_FILTER]) {
      batch.add("glTexParameteri", GL.TEXTURE_2D, filter, GL.LINEAR);
    }
    for (const axis of [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T]) {
      batch.add("glTexParameteri", GL.TEXTURE_2D, axis, GL.CLAMP_TO_EDGE);
    }
    batch.add("glTexImage2D", GL.TEXTURE_2D, 0, internalFormat, width, height, 0, format, GL.UNSIGNED_BYTE, 0);
    batch.run();
  }

  release(): void {
    if (this.bindIfIntact()) {
      const names = Uint32Array.of(this.name);
      this.#batch.clear().add("glDeleteTextures", 1, addressOf(names)).run();
    }
    this.name = 0;
  }
}
