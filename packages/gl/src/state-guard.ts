import { addressOf } from "@melange/native";
import * as GL from "./constants.ts";
import { GlBatch, type GlContext } from "./context.ts";
import { recordNeutralState } from "./neutral-state.ts";

/** An object binding that the attribute stacks do not hold, or not on every driver. */
interface Binding {
  readonly query: number;
  bind(batch: GlBatch, name: number): void;
}

function binding(query: number, procedure: string, target?: number): Binding {
  return {
    query,
    bind: (batch, name) => (target === undefined ? batch.add(procedure, name) : batch.add(procedure, target, name)),
  };
}

function bindingsOf(gl: GlContext): Binding[] {
  const bindings = [
    binding(GL.CURRENT_PROGRAM, "glUseProgram"),
    binding(GL.ARRAY_BUFFER_BINDING, "glBindBuffer", GL.ARRAY_BUFFER),
    binding(GL.PIXEL_PACK_BUFFER_BINDING, "glBindBuffer", GL.PIXEL_PACK_BUFFER),
    binding(GL.PIXEL_UNPACK_BUFFER_BINDING, "glBindBuffer", GL.PIXEL_UNPACK_BUFFER),
  ];
  if (gl.has(3, "GL_ARB_framebuffer_object")) {
    bindings.push(
      binding(GL.DRAW_FRAMEBUFFER_BINDING, "glBindFramebuffer", GL.DRAW_FRAMEBUFFER),
      binding(GL.READ_FRAMEBUFFER_BINDING, "glBindFramebuffer", GL.READ_FRAMEBUFFER),
    );
  }
  if (gl.has(3, "GL_ARB_vertex_array_object")) bindings.push(binding(GL.VERTEX_ARRAY_BINDING, "glBindVertexArray"));
  if (gl.has(3.3, "GL_ARB_sampler_objects")) bindings.push(binding(GL.SAMPLER_BINDING, "glBindSampler", 0));
  return bindings;
}

/** Copied rather than pushed, since the projection and texture stacks may be only two deep. */
const matrices = [
  [GL.TEXTURE, GL.TEXTURE_MATRIX],
  [GL.PROJECTION, GL.PROJECTION_MATRIX],
  [GL.MODELVIEW, GL.MODELVIEW_MATRIX],
] as const;
const matrixBytes = 64;

const attributes =
  GL.COLOR_BUFFER_BIT |
  GL.CURRENT_BIT |
  GL.ENABLE_BIT |
  GL.FOG_BIT |
  GL.MULTISAMPLE_BIT |
  GL.PIXEL_MODE_BIT |
  GL.POLYGON_BIT |
  GL.SCISSOR_BIT |
  GL.TEXTURE_BIT |
  GL.TRANSFORM_BIT |
  GL.VIEWPORT_BIT;

/**
 * Lends us a context in a known state, and gives it back as the game left it. `glGetError` is never called, since that
 * would take the game's errors from it; so nothing is asked of GL that it has not said it offers.
 */
export class StateGuard {
  readonly #bindings: readonly Binding[];
  /** The depths of the two attribute stacks, the active texture unit, and then the bindings. */
  readonly #saved: Uint32Array<ArrayBuffer>;
  readonly #matrices = new Float32Array(16 * matrices.length);
  readonly #maxDepth: number;
  readonly #maxClientDepth: number;
  readonly #save: GlBatch;
  readonly #push: GlBatch;
  readonly #pop: GlBatch;
  readonly #rebind: GlBatch;
  readonly #gl: GlContext;
  #neutralise: GlBatch | undefined;

  constructor(gl: GlContext) {
    this.#gl = gl;
    this.#bindings = bindingsOf(gl);
    this.#saved = new Uint32Array(3 + this.#bindings.length);
    this.#maxDepth = gl.integer(GL.MAX_ATTRIB_STACK_DEPTH);
    this.#maxClientDepth = gl.integer(GL.MAX_CLIENT_ATTRIB_STACK_DEPTH);
    this.#save = this.#recordSave();
    this.#push = this.#recordPush();
    this.#pop = this.#recordPop();
    this.#rebind = new GlBatch(gl);
  }

  /**
   * Runs `body` on the window's back buffer, in the state that `recordNeutralState` describes. It may change what
   * `attributes` covers, client state and the three matrices. False if the game has left no room on a stack.
   */
  borrow(body: () => void): boolean {
    this.#save.run();
    try {
      if ((this.#saved[0] as number) >= this.#maxDepth) return false;
      if ((this.#saved[1] as number) >= this.#maxClientDepth) return false;
      this.#push.run();
      try {
        this.#neutralise ??= recordNeutralState(this.#gl);
        this.#neutralise.run();
        body();
      } finally {
        this.#pop.run();
      }
      return true;
    } finally {
      this.#restoreBindings();
    }
  }

  #recordSave(): GlBatch {
    const batch = new GlBatch(this.#gl);
    let slot = 0;
    const save = (query: number): unknown => batch.add("glGetIntegerv", query, addressOf(this.#saved) + 4 * slot++);
    for (const query of [GL.ATTRIB_STACK_DEPTH, GL.CLIENT_ATTRIB_STACK_DEPTH, GL.ACTIVE_TEXTURE]) save(query);
    batch.add("glActiveTexture", GL.TEXTURE0);
    for (const { query } of this.#bindings) save(query);
    return batch;
  }

  #recordPush(): GlBatch {
    const batch = new GlBatch(this.#gl);
    // Unbound first: a push saves the draw buffer and the arrays of whichever objects are bound.
    for (const { bind } of this.#bindings) bind(batch, 0);
    batch.add("glPushAttrib", attributes);
    batch.add("glPushClientAttrib", GL.CLIENT_PIXEL_STORE_BIT | GL.CLIENT_VERTEX_ARRAY_BIT);
    for (const [index, [mode, query]] of matrices.entries()) {
      batch.add("glGetFloatv", query, addressOf(this.#matrices) + index * matrixBytes);
      batch.add("glMatrixMode", mode);
      batch.add("glLoadIdentity");
    }
    return batch;
  }

  #recordPop(): GlBatch {
    const batch = new GlBatch(this.#gl);
    for (const [index, [mode]] of matrices.entries()) {
      batch.add("glMatrixMode", mode);
      batch.add("glLoadMatrixf", addressOf(this.#matrices) + index * matrixBytes);
    }
    batch.add("glPopClientAttrib");
    batch.add("glPopAttrib");
    return batch;
  }

  #restoreBindings(): void {
    const batch = this.#rebind.clear();
    for (let index = 0; index < this.#bindings.length; index++) {
      const name = this.#saved[3 + index] as number;
      if (name !== 0) (this.#bindings[index] as Binding).bind(batch, name);
    }
    batch.add("glActiveTexture", this.#saved[2] as number);
    batch.run();
  }
}
