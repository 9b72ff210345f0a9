import type { Canvas } from "@melange/gl/portable";

const label = "Deep Desert active";
const colours = { back: 0x141a_26d8, accent: 0xff8a_3cff };

/** Tells the player, in the bottom right corner, that a mod is running outside the sandbox. */
export function paintMarker(canvas: Canvas): void {
  const { width, height } = canvas.window;
  const scale = Math.max(height / 720, 1);
  const [size, padding, margin] = [14, 6, 8].map((length) => Math.round(length * scale)) as [number, number, number];
  const [right, bottom] = [width - margin, height - margin];
  const [left, top] = [right - Math.ceil(canvas.measure(label, size)) - 3 * padding, bottom - size - 2 * padding];
  canvas.fillRect(left, top, right, bottom, colours.back);
  canvas.fillRect(left, top, left + padding / 2, bottom, colours.accent);
  canvas.text(left + 1.75 * padding, top + padding, label, colours.accent, size);
}
