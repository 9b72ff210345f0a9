import { addressOf } from "@melange/native";
import * as GL from "./constants.ts";
import { GlBatch, GlContext, wgl } from "./context.ts";
import { recordPlainPixels } from "./neutral-state.ts";
import { StateGuard } from "./state-guard.ts";
import { windowSize } from "./window.ts";

/** GL's rows run upwards, and a window's alpha means nothing. */
function asPicture(pixels: Uint8Array, rowBytes: number): Uint8Array {
  const spare = new Uint8Array(rowBytes);
  for (let top = 0, bottom = pixels.length - rowBytes; top < bottom; top += rowBytes, bottom -= rowBytes) {
    spare.set(pixels.subarray(top, top + rowBytes));
    pixels.copyWithin(top, bottom, bottom + rowBytes);
    pixels.set(spare, bottom);
  }
  for (let alpha = 3; alpha < pixels.length; alpha += 4) pixels[alpha] = 255;
  return pixels;
}

/**
 * Opaque RGBA rows of the back buffer, top row first, with the origin at the top left. Call it just before the frame is
 * presented. Throws a `RangeError` for an area that is not inside the window.
 */
export function readFrame(x: number, y: number, width: number, height: number): Uint8Array {
  if (wgl("wglGetCurrentContext") === 0) throw new Error("The game has no OpenGL context at the moment.");
  const window = windowSize(wgl("wglGetCurrentDC"));
  const margins = [x, y, width - 1, height - 1, window.width - x - width, window.height - y - height];
  if (!margins.every((margin) => Number.isInteger(margin) && margin >= 0)) {
    throw new RangeError(`${width}x${height} at ${x}, ${y} is not inside the ${window.width}x${window.height} window.`);
  }

  // Nothing is kept between calls, so nothing can belong to an earlier context.
  const gl = new GlContext();
  const pixels = new Uint8Array(4 * width * height);
  const batch = new GlBatch(gl);
  recordPlainPixels(batch);
  const bottom = window.height - y - height;
  batch.add("glReadPixels", x, bottom, width, height, GL.RGBA, GL.UNSIGNED_BYTE, addressOf(pixels));
  if (!new StateGuard(gl).borrow(() => batch.run())) throw new Error("The game has filled OpenGL's attribute stack.");
  return asPicture(pixels, 4 * width);
}
