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

const hasFramebuffers = (gl: GlContext): boolean => gl.has(3, "GL_ARB_framebuffer_object");

function bindingsOf(gl: GlContext): Binding[] {
  const bindings = [
    binding(GL.CURRENT_PROGRAM, "glUseProgram"),
    binding(GL.ARRAY_BUFFER_BINDING, "glBindBuffer", GL.ARRAY_BUFFER),
    binding(GL.PIXEL_PACK_BUFFER_BINDING, "glBindBuffer", GL.PIXEL_PACK_BUFFER),
    binding(GL.PIXEL_UNPACK_BUFFER_BINDING, "glBindBuffer", GL.PIXEL_UNPACK_BUFFER),
  ];
  if (hasFramebuffers(gl)) bindings.push(binding(GL.RENDERBUFFER_BINDING, "glBindRenderbuffer", GL.RENDERBUFFER));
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
  GL.DEPTH_BUFFER_BIT |
  GL.ENABLE_BIT |
  GL.FOG_BIT |
  GL.MULTISAMPLE_BIT |
  GL.PIXEL_MODE_BIT |
  GL.POLYGON_BIT |
  GL.SCISSOR_BIT |
  GL.TEXTURE_BIT |
  GL.TRANSFORM_BIT |
  GL.VIEWPORT_BIT;

// What is read before anything is changed, by word. The bindings follow.
const queries = [GL.ATTRIB_STACK_DEPTH, GL.CLIENT_ATTRIB_STACK_DEPTH, GL.ACTIVE_TEXTURE, GL.SHADE_MODEL];
const [DEPTH, CLIENT_DEPTH, UNIT, SHADING, DRAW_TARGET, READ_TARGET, BINDINGS] = [0, 1, 2, 3, 4, 5, 6];

/**
 * Lends us a context in a known state, and gives it back as the game left it, in three switches to the game's fiber.
 * `glGetError` is never called, since that would take the game's errors from it; so nothing is asked of GL that it has
 * not said it offers.
 */
export class StateGuard {
  readonly #gl: GlContext;
  readonly #onWindow: boolean;
  readonly #hasFramebuffers: boolean;
  readonly #bindings: readonly Binding[];
  readonly #saved: Uint32Array<ArrayBuffer>;
  readonly #matrices = new Float32Array(16 * matrices.length);
  readonly #maxDepth: number;
  readonly #maxClientDepth: number;
  readonly #save: GlBatch;
  #enter: GlBatch | undefined;
  readonly #leave: GlBatch;
  /** The values of `#saved` that `#leave` was recorded for. They seldom change. */
  readonly #leavesTo: Uint32Array;

  /** It draws on the window's back buffer, or on whichever framebuffer the game has bound. */
  constructor(gl: GlContext, target: "window" | "bound" = "window") {
    this.#gl = gl;
    this.#onWindow = target === "window";
    this.#hasFramebuffers = hasFramebuffers(gl);
    this.#bindings = bindingsOf(gl);
    this.#saved = new Uint32Array(BINDINGS + this.#bindings.length);
    this.#leavesTo = new Uint32Array(this.#saved.length);
    this.#maxDepth = gl.integer(GL.MAX_ATTRIB_STACK_DEPTH);
    this.#maxClientDepth = gl.integer(GL.MAX_CLIENT_ATTRIB_STACK_DEPTH);
    this.#save = this.#recordSave();
    this.#leave = new GlBatch(gl);
  }

  /** During `borrow`, the framebuffer that the game had bound for drawing. */
  get framebuffer(): number {
    return this.#saved[DRAW_TARGET] as number;
  }

  /**
   * Runs `body` in the state that `recordNeutralState` describes. It may change what `attributes` covers, client state,
   * the three matrices, and the bound program, buffers and framebuffers. False if the game has left no room on a stack.
   */
  borrow(body: () => void): boolean {
    const saved = this.#saved;
    this.#save.run();
    if ((saved[DEPTH] as number) >= this.#maxDepth || (saved[CLIENT_DEPTH] as number) >= this.#maxClientDepth) {
      this.#gl.call("glActiveTexture", saved[UNIT] as number);
      return false;
    }
    this.#enter ??= this.#recordEnter();
    this.#enter.run();
    try {
      body();
    } finally {
      for (let word = UNIT; word < saved.length; word++) if (saved[word] !== this.#leavesTo[word]) this.#recordLeave();
      this.#leave.run();
    }
    return true;
  }

  #recordSave(): GlBatch {
    const batch = new GlBatch(this.#gl);
    const save = (query: number, word: number): unknown =>
      batch.add("glGetIntegerv", query, addressOf(this.#saved) + 4 * word);
    queries.forEach(save);
    batch.add("glActiveTexture", GL.TEXTURE0);
    if (this.#hasFramebuffers) {
      save(GL.DRAW_FRAMEBUFFER_BINDING, DRAW_TARGET);
      save(GL.READ_FRAMEBUFFER_BINDING, READ_TARGET);
    }
    for (const [index, { query }] of this.#bindings.entries()) save(query, BINDINGS + index);
    return batch;
  }

  #recordEnter(): GlBatch {
    const gl = this.#gl;
    const batch = new GlBatch(gl);
    // Unbound first: a push saves the draw buffer and the arrays of whichever objects are bound.
    for (const { bind } of this.#bindings) bind(batch, 0);
    if (this.#onWindow && this.#hasFramebuffers) batch.add("glBindFramebuffer", GL.FRAMEBUFFER, 0);
    batch.add("glPushAttrib", attributes);
    batch.add("glPushClientAttrib", GL.CLIENT_PIXEL_STORE_BIT | GL.CLIENT_VERTEX_ARRAY_BIT);
    for (const [index, [mode, query]] of matrices.entries()) {
      batch.add("glGetFloatv", query, addressOf(this.#matrices) + index * matrixBytes);
      batch.add("glMatrixMode", mode);
      batch.add("glLoadIdentity");
    }
    recordNeutralState(gl, batch);
    if (this.#onWindow) {
      const buffer = this.#windowBuffer();
      batch.add("glDrawBuffer", buffer);
      batch.add("glReadBuffer", buffer);
    }
    return batch;
  }

  #windowBuffer(): number {
    const gl = this.#gl;
    // The answer is that of the bound framebuffer, which is put back on leaving.
    if (this.#hasFramebuffers) gl.call("glBindFramebuffer", GL.FRAMEBUFFER, 0);
    return gl.integer(GL.DOUBLEBUFFER) ? GL.BACK : GL.FRONT;
  }

  #recordLeave(): void {
    const saved = this.#saved;
    const batch = this.#leave.clear();
    const bindTargets = (draw: number, read: number): void => {
      if (!this.#hasFramebuffers) return;
      batch.add("glBindFramebuffer", GL.DRAW_FRAMEBUFFER, draw);
      batch.add("glBindFramebuffer", GL.READ_FRAMEBUFFER, read);
    };
    const [draw, read] = [saved[DRAW_TARGET] as number, saved[READ_TARGET] as number];

    // A pop must find the objects that the push did.
    if (this.#onWindow) bindTargets(0, 0);
    else bindTargets(draw, read);
    if (this.#gl.has(3, "GL_ARB_vertex_array_object")) batch.add("glBindVertexArray", 0);
    batch.add("glActiveTexture", GL.TEXTURE0);
    for (const [index, [mode]] of matrices.entries()) {
      batch.add("glMatrixMode", mode);
      batch.add("glLoadMatrixf", addressOf(this.#matrices) + index * matrixBytes);
    }
    batch.add("glPopClientAttrib");
    batch.add("glPopAttrib");

    if (this.#onWindow) bindTargets(draw, read);
    for (const [index, { bind }] of this.#bindings.entries()) bind(batch, saved[BINDINGS + index] as number);
    // Not pushed, since that would save every light with it.
    batch.add("glShadeModel", saved[SHADING] as number);
    batch.add("glActiveTexture", saved[UNIT] as number);
    this.#leavesTo.set(saved);
  }
}

const windowGuards = new WeakMap<GlContext, StateGuard>();

/** The guard of a context's window, made once. It may not be borrowed twice at a time. */
export function windowGuard(gl: GlContext): StateGuard {
  const guard = windowGuards.get(gl) ?? new StateGuard(gl);
  windowGuards.set(gl, guard);
  return guard;
}
