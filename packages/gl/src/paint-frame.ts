import { BackBuffer } from "./back-buffer.ts";
import { Canvas } from "./portable/index.ts";
import { systemTypeface } from "./system-typeface.ts";
import { windowSize } from "./window.ts";

let canvas: Canvas | undefined;

/** Shows what `body` draws over the frame that is about to be presented. GL is called only if something shows. */
export function paintFrame(deviceContext: number, body: (canvas: Canvas) => void): void {
  const window = windowSize(deviceContext);
  if (window.width === 0 || window.height === 0) return;
  canvas ??= new Canvas(new BackBuffer(), systemTypeface);
  canvas.paint(window, body);
}
