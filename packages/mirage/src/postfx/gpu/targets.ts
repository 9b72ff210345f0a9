import { GL, type GlContext } from "@melange/gl";
import type { TargetFormat } from "../portable/definition.ts";
import { createTexture, deleteName, hasRoomForTexture } from "./textures.ts";

/** Something to draw into. */
export interface Surface {
  readonly framebuffer: number;
  readonly width: number;
  readonly height: number;
}

type Format = TargetFormat | "depth";

export interface Target extends Surface {
  /** 0 if it could not be made, which is remembered so as not to try in every frame. */
  readonly texture: number;
  readonly format: Format;
  busy: boolean;
  usedAt: number;
}

const formats = {
  rgba8: { internal: GL.RGBA8, bytes: 4 },
  rgba16f: { internal: GL.RGBA16F, bytes: 8 },
  r8: { internal: GL.R8, bytes: 1 },
  rg8: { internal: GL.RG8, bytes: 2 },
  depth: { internal: GL.DEPTH24_STENCIL8, bytes: 4 },
};

/** Long enough that an effect which a mod switches on and off finds its targets again. */
const framesKept = 600;

/** The render targets of all effects. Nothing carries over between passes that do not read each other, so they share. */
export class Targets {
  readonly maxSide: number;
  readonly #gl: GlContext;
  readonly #drawable = new Map<Format, boolean>();
  #targets: Target[] = [];
  #frame = 0;
  #scene = { width: 0, height: 0 };

  constructor(gl: GlContext) {
    this.#gl = gl;
    this.maxSide = gl.integer(GL.MAX_TEXTURE_SIZE);
  }

  get empty(): boolean {
    return this.#targets.length === 0;
  }

  /** Whether some have gone unused for long enough that `begin` would free them. */
  hasStale(frame: number): boolean {
    return this.#targets.some(({ usedAt }) => frame - usedAt > framesKept);
  }

  /** Starts a stage, with every target free. */
  begin(frame: number, { width, height }: Surface): void {
    this.#frame = frame;
    for (const target of this.#targets) target.busy = false;
    if (width !== this.#scene.width || height !== this.#scene.height) {
      this.#scene = { width, height };
      this.release();
    } else if (this.hasStale(frame)) {
      this.#delete(({ usedAt }) => frame - usedAt > framesKept);
    }
  }

  canDrawTo(format: TargetFormat): boolean {
    if (!this.#drawable.has(format)) {
      const offered =
        format === "rgba8" || this.#gl.has(3, format === "rgba16f" ? "GL_ARB_texture_float" : "GL_ARB_texture_rg");
      const trial = offered ? this.take(1, 1, format) : undefined;
      if (trial) trial.busy = false;
      this.#drawable.set(format, trial !== undefined);
    }
    return this.#drawable.get(format) === true;
  }

  /** It is yours until you clear `busy`. Making one changes the bound texture and framebuffer at once. */
  take(width: number, height: number, format: Format): Target | undefined {
    let target: Target | undefined;
    for (const each of this.#targets) {
      if (each.busy || each.width !== width || each.height !== height || each.format !== format) continue;
      target = each;
      break;
    }
    if (!target) {
      target = { ...this.#create(width, height, format), width, height, format, busy: false, usedAt: this.#frame };
      this.#targets.push(target);
    }
    if (target.texture === 0) return undefined;
    target.busy = true;
    target.usedAt = this.#frame;
    return target;
  }

  release(): void {
    this.#delete(() => true);
  }

  #create(width: number, height: number, format: Format): { texture: number; framebuffer: number } {
    const gl = this.#gl;
    const none = { texture: 0, framebuffer: 0 };
    const { internal, bytes } = formats[format];
    if (Math.max(width, height) > this.maxSide || !hasRoomForTexture(width * height * bytes)) return none;
    const isDepth = format === "depth";
    const texture = createTexture(gl, isDepth ? GL.NEAREST : GL.LINEAR);
    const layout = isDepth ? [GL.DEPTH_STENCIL, GL.UNSIGNED_INT_24_8] : [GL.RGBA, GL.UNSIGNED_BYTE];
    gl.call("glTexImage2D", GL.TEXTURE_2D, 0, internal, width, height, 0, ...layout, 0);
    const framebuffer = gl.fetch("glGenFramebuffers", 1);
    gl.call("glBindFramebuffer", GL.FRAMEBUFFER, framebuffer);
    const attachment = isDepth ? GL.DEPTH_STENCIL_ATTACHMENT : GL.COLOR_ATTACHMENT0;
    gl.call("glFramebufferTexture2D", GL.FRAMEBUFFER, attachment, GL.TEXTURE_2D, texture, 0);
    if (isDepth) for (const name of ["glDrawBuffer", "glReadBuffer"]) gl.call(name, GL.NONE);
    if (gl.call("glCheckFramebufferStatus", GL.FRAMEBUFFER) === GL.FRAMEBUFFER_COMPLETE)
      return { texture, framebuffer };
    gl.takeErrors();
    this.#deleteNames({ texture, framebuffer });
    return none;
  }

  #delete(isDoomed: (target: Target) => boolean): void {
    for (const target of this.#targets.filter(isDoomed)) this.#deleteNames(target);
    this.#targets = this.#targets.filter((target) => !isDoomed(target));
  }

  #deleteNames({ texture, framebuffer }: Pick<Target, "texture" | "framebuffer">): void {
    deleteName(this.#gl, "Framebuffers", framebuffer);
    deleteName(this.#gl, "Textures", texture);
  }
}
