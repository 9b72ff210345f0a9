import { GL, GlBatch, type GlContext } from "@melange/gl";
import { addressOf } from "@melange/native";

/** The engine never touches these two. */
export const sceneUnits = { mg_scene: 15, mg_depth: 14 } as const;

const textures = [
  { unit: sceneUnits.mg_scene, at: GL.COLOR_ATTACHMENT0, format: [GL.RGBA8, GL.RGBA, GL.UNSIGNED_BYTE] },
  {
    unit: sceneUnits.mg_depth,
    at: GL.DEPTH_STENCIL_ATTACHMENT,
    format: [GL.DEPTH24_STENCIL8, GL.DEPTH_STENCIL, GL.UNSIGNED_INT_24_8],
  },
] as const;

/** The colour and depth that the game has drawn so far, in two textures. A blit also resolves hardware anti-aliasing. */
export class SceneCopy {
  readonly #gl: GlContext;
  readonly #batch: GlBatch;
  /** The framebuffer, and then the textures. */
  readonly #names = new Uint32Array(3);
  readonly #saved = new Uint32Array(4);
  readonly #query: GlBatch;
  #size = "";
  /** Whether a copy has worked, by the framebuffer that it was from. Asking GL for errors may stall it. */
  readonly #verdicts = new Map<number, boolean>();

  constructor(gl: GlContext) {
    this.#gl = gl;
    this.#batch = new GlBatch(gl);
    this.#query = new GlBatch(gl);
    const saved = [GL.DRAW_FRAMEBUFFER_BINDING, GL.READ_FRAMEBUFFER_BINDING, GL.ACTIVE_TEXTURE, GL.SCISSOR_TEST];
    for (const [index, name] of saved.entries())
      this.#query.add("glGetIntegerv", name, addressOf(this.#saved) + 4 * index);
  }

  /** Copies the bound framebuffer and leaves the copies on their units, and all else as it was. False if GL refuses. */
  take(width: number, height: number): boolean {
    this.#query.run();
    const [source = 0, read = 0, unit = 0, scissors] = this.#saved;
    const isNewSize = this.#size !== `${width} ${height}`;
    if (isNewSize) this.#verdicts.clear();
    const verdict = this.#verdicts.get(source);
    if (verdict === false) return false;
    if (verdict === undefined) this.#gl.takeErrors();
    if (this.#names[0] === 0) {
      this.#gl.call("glGenFramebuffers", 1, addressOf(this.#names));
      this.#gl.call("glGenTextures", 2, addressOf(this.#names) + 4);
    }

    const batch = this.#batch.clear();
    batch.add("glBindFramebuffer", GL.DRAW_FRAMEBUFFER, this.#names[0] as number);
    batch.add("glBindFramebuffer", GL.READ_FRAMEBUFFER, source);
    for (const [index, texture] of textures.entries()) {
      const name = this.#names[index + 1] as number;
      batch.add("glActiveTexture", GL.TEXTURE0 + texture.unit);
      batch.add("glBindTexture", GL.TEXTURE_2D, name);
      if (isNewSize) this.#recordStorage(texture, name, width, height);
    }
    if (scissors) batch.add("glDisable", GL.SCISSOR_TEST);
    const both = GL.COLOR_BUFFER_BIT | GL.DEPTH_BUFFER_BIT;
    batch.add("glBlitFramebuffer", 0, 0, width, height, 0, 0, width, height, both, GL.NEAREST);
    if (scissors) batch.add("glEnable", GL.SCISSOR_TEST);
    batch.add("glActiveTexture", unit);
    batch.add("glBindFramebuffer", GL.DRAW_FRAMEBUFFER, source);
    batch.add("glBindFramebuffer", GL.READ_FRAMEBUFFER, read);
    batch.run();
    this.#size = `${width} ${height}`;
    if (verdict === undefined) this.#verdicts.set(source, !this.#gl.takeErrors());
    return this.#verdicts.get(source) as boolean;
  }

  /** The context must be current. */
  release(): void {
    if (this.#names[0] === 0) return;
    this.#gl.call("glDeleteFramebuffers", 1, addressOf(this.#names));
    this.#gl.call("glDeleteTextures", 2, addressOf(this.#names) + 4);
    this.#names.fill(0);
    this.#size = "";
  }

  #recordStorage({ at, format }: (typeof textures)[number], name: number, width: number, height: number): void {
    const batch = this.#batch;
    for (const filter of [GL.TEXTURE_MIN_FILTER, GL.TEXTURE_MAG_FILTER]) {
      batch.add("glTexParameteri", GL.TEXTURE_2D, filter, GL.NEAREST);
    }
    for (const axis of [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T]) {
      batch.add("glTexParameteri", GL.TEXTURE_2D, axis, GL.CLAMP_TO_EDGE);
    }
    batch.add("glTexImage2D", GL.TEXTURE_2D, 0, format[0], width, height, 0, format[1], format[2], 0);
    batch.add("glFramebufferTexture2D", GL.DRAW_FRAMEBUFFER, at, GL.TEXTURE_2D, name, 0);
  }
}
