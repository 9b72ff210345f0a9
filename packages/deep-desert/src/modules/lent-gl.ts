import type { Guard } from "@melange/core";
import type { GlContext } from "@melange/gl";
import { addressOf } from "@melange/native";
import * as v from "valibot";
import { checked } from "../portable/checked.ts";

type Argument = number | boolean | string | ArrayBufferView;

const objectKinds = {
  ...{ buffer: 0x82e0, shader: 0x82e1, program: 0x82e2 },
  ...{ texture: 0x1702, framebuffer: 0x8d40, renderbuffer: 0x8d41 },
};
const kindSchema = v.picklist(Object.keys(objectKinds) as (keyof typeof objectKinds)[]);

export interface LentGlCalls {
  gl(name: string, ...args: Argument[]): number;
  has(version: number, extension: string): boolean;
  group<Result>(label: string, body: () => Result): Result;
  marker(text: string): void;
  label(kind: keyof typeof objectKinds, name: number, label: string): void;
}

const closers = new Map([
  ["glBegin", "glEnd"],
  ["glPushAttrib", "glPopAttrib"],
  ["glPushClientAttrib", "glPopClientAttrib"],
  ["glPushMatrix", "glPopMatrix"],
  ["glPushDebugGroup", "glPopDebugGroup"],
]);
const openers = new Map([...closers].map(([opener, closer]) => [closer, opener]));

const [matrixMode, application, marker, notification] = [0x0ba0, 0x824a, 0x8268, 0x826b];
/**
 * A stage saves only what Melange's own drawing changes. Pushing just the rest will not do: with Mesa, what changes
 * inside a narrower push is not restored by the pop outside it.
 */
const allAttributes = 0xffff_ffff;

/** Every driver takes 255 bytes. */
const short = (text: string): string => String(text).slice(0, 85);

/** GL, for one call of a mod. Whatever the mod leaves open is closed, since it may throw or be stopped at any point. */
export class LentGl {
  readonly calls: LentGlCalls;
  readonly #gl: GlContext;
  readonly #open: { closer: string; mode: number }[] = [];
  #lent = true;

  constructor(gl: GlContext, guard: Guard) {
    this.#gl = gl;
    gl.takeErrors();
    gl.call("glPushAttrib", allAttributes);
    const lent = <Result>(body: () => Result): Result => {
      if (!this.#lent) throw new Error("a frame can be used only while its stage is being drawn");
      return guard.shield(body);
    };
    const call: LentGlCalls["gl"] = (name, ...args) => {
      const data = args.map((value) => (typeof value === "string" ? Buffer.from(`${value}\0`) : value));
      const values = data.map((value) => (ArrayBuffer.isView(value) ? value : Number(value)));
      return lent(() => this.#call(name, values));
    };
    const has: LentGlCalls["has"] = (version, extension) => lent(() => gl.has(version, extension));
    const debug = (name: string, ...args: Argument[]): void => void (has(4.3, "GL_KHR_debug") && call(name, ...args));
    this.calls = {
      gl: call,
      has,
      group<Result>(label: string, body: () => Result): Result {
        debug("glPushDebugGroup", application, 0, -1, short(label));
        const result = body();
        debug("glPopDebugGroup");
        return result;
      },
      marker: (text) => debug("glDebugMessageInsert", application, marker, 0, notification, -1, short(text)),
      label: (kind, name, label) =>
        debug("glObjectLabel", objectKinds[checked("label", kindSchema, kind)], name, -1, short(label)),
    };
  }

  /** Gives the first GL error that the mod has caused, or 0. */
  takeBack(framebuffer: number): number {
    const gl = this.#gl;
    this.#lent = false;
    for (const { closer, mode } of this.#open.reverse()) {
      if (mode) gl.call("glMatrixMode", mode);
      gl.call(closer);
    }
    // A pop must find the framebuffer that the push did.
    if (gl.has(3, "GL_ARB_framebuffer_object")) gl.call("glBindFramebuffer", objectKinds.framebuffer, framebuffer);
    gl.call("glPopAttrib");
    return gl.takeErrors();
  }

  #call(name: string, args: readonly (number | ArrayBufferView)[]): number {
    const gl = this.#gl;
    const mode = name === "glPushMatrix" || name === "glPopMatrix" ? gl.integer(matrixMode) : 0;
    if (openers.has(name)) {
      const place = this.#open.findLastIndex((open) => open.closer === name && open.mode === mode);
      if (place < 0) throw new Error(`${name} has no ${openers.get(name)} of this mod's before it`);
      this.#open.splice(place, 1);
    }
    const result = gl.call(
      name,
      ...args.map((value) => (typeof value === "number" ? value : addressOf(value as never))),
    );
    const closer = closers.get(name);
    if (closer) this.#open.push({ closer, mode });
    return result;
  }
}
