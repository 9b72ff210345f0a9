import { CallBatch, findExport } from "@melange/native";
import * as GL from "./constants.ts";
import { GlContext } from "./context.ts";

/** The game has two at a time, and makes new ones when the display changes. */
const maxContextsKept = 8;
/** A new context can have the handle of an old one. So each that we know holds an empty display list of this name. */
const markerList = 0xf1a7;

const byHandle = new Map<number, GlContext>();
let probe: { calls: CallBatch; handle: number; marked: number } | undefined;

function recordProbe(): typeof probe {
  const [getHandle, isList] = ["wglGetCurrentContext", "glIsList"].map((name) => findExport("opengl32.dll", name));
  if (!getHandle || !isList) return undefined;
  const calls = new CallBatch();
  return { calls, handle: calls.call(getHandle).lastCall, marked: calls.call(isList).int(markerList).lastCall };
}

/**
 * The context that is current, as the same object for as long as it lives: keep what you make in it in a `WeakMap` on
 * this. Not for use between `glBegin` and `glEnd`, or while the game compiles a display list.
 */
export function currentContext(): GlContext | undefined {
  probe ??= recordProbe();
  if (!probe) return undefined;
  const { calls } = probe;
  calls.run();
  const handle = calls.resultOf(probe.handle);
  if (handle === 0) return undefined;
  const known = byHandle.get(handle);
  if (known && (calls.resultOf(probe.marked) & 0xff) !== 0) return known;

  const gl = new GlContext();
  gl.call("glNewList", markerList, GL.COMPILE);
  gl.call("glEndList");
  byHandle.delete(handle);
  // The first is the game's own, which must outlast any number of screenshots.
  if (byHandle.size >= maxContextsKept) byHandle.delete([...byHandle.keys()][1] as number);
  byHandle.set(handle, gl);
  return gl;
}
