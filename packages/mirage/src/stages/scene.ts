import { findPostProcess } from "@melange/engine";
import { GL, GlBatch, type GlContext, type Size, StateGuard } from "@melange/gl";
import { addressOf, memory } from "@melange/native";

export interface Attachments {
  /** Names of 2D textures. Both are 0 under hardware anti-aliasing, where the scene must be blitted to be read. */
  readonly colourTexture: number;
  readonly depthTexture: number;
  /** 0 unless the scene is multisampled. */
  readonly samples: number;
}

/** The framebuffer that the game draws its frame into, in one context. Valid during a stage's `draw`. */
export class Scene {
  /** In its own pixels: the window's, times the factors of true supersampling. */
  width = 0;
  height = 0;
  /** What it is copied to. */
  window: Size = { width: 0, height: 0 };
  readonly #gl: GlContext;
  readonly #guard: StateGuard;
  readonly #batch: GlBatch;
  readonly #answers = new Uint32Array(5);
  readonly #answersAddress = addressOf(this.#answers);

  constructor(gl: GlContext) {
    this.#gl = gl;
    this.#guard = new StateGuard(gl, "bound");
    this.#batch = new GlBatch(gl);
  }

  get framebuffer(): number {
    return this.#guard.framebuffer;
  }

  /** Asks GL, and binds the scene again. A name can come back at another size, so key what you keep on both. */
  attachments(): Attachments {
    const answers = this.#answers.fill(0);
    if (this.framebuffer !== 0) {
      const batch = this.#batch.clear();
      let at = this.#answersAddress;
      batch.add("glBindFramebuffer", GL.FRAMEBUFFER, this.framebuffer);
      batch.add("glGetIntegerv", GL.SAMPLES, at);
      for (const attachment of [GL.COLOR_ATTACHMENT0, GL.DEPTH_ATTACHMENT]) {
        for (const name of [GL.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, GL.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME]) {
          at += 4;
          batch.add("glGetFramebufferAttachmentParameteriv", GL.FRAMEBUFFER, attachment, name, at);
        }
      }
      batch.run();
    }
    const texture = (word: number): number => (answers[word] === GL.TEXTURE ? (answers[word + 1] as number) : 0);
    return { samples: answers[0] as number, colourTexture: texture(1), depthTexture: texture(3) };
  }

  /** For `Stages`. False while the game has no scene. */
  measure(): boolean {
    const source = findPostProcess(memory);
    if (!source) return false;
    const { viewportWidth: width, viewportHeight: height } = source;
    if (width !== this.window.width || height !== this.window.height) this.window = { width, height };
    this.width = source.sceneWidth;
    this.height = source.sceneHeight;
    return Math.min(width, height, this.width, this.height) > 0;
  }

  /** For `Stages`. */
  borrow(body: () => void): void {
    this.#guard.borrow(() => {
      this.#gl.call("glViewport", 0, 0, this.width, this.height);
      body();
    });
  }
}
