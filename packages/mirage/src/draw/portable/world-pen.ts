import type { Canvas, Size } from "@melange/gl/portable";
import { type ReadonlyVec3, vec4 } from "gl-matrix";
import type { Camera } from "../../stages/portable/camera.ts";

const nearestW = 1e-6;
/** Lines are cut off this far out, in half windows, so that a wide one's end is not seen. */
const sideMargin = 1.25;
const maxTextSize = 1024;

const [start, end, spare] = [new Float64Array(4), new Float64Array(4), new Float64Array(4)];
const corners = new Float64Array(16);

function toClip(out: Float64Array, point: ReadonlyVec3, camera: Camera): void {
  for (let axis = 0; axis < 3; axis++) out[axis] = point[axis] as number;
  out[3] = 1;
  vec4.transformMat4(out, out, camera.viewProjection);
}

const xOf = (clip: Float64Array, { width }: Size): number =>
  (0.5 + (0.5 * (clip[0] as number)) / (clip[3] as number)) * width;
const yOf = (clip: Float64Array, { height }: Size): number =>
  (0.5 - (0.5 * (clip[1] as number)) / (clip[3] as number)) * height;
const zOf = (clip: Float64Array): number => (clip[2] as number) / (clip[3] as number);

/** Window pixels, and a depth from 0 at the near plane to 1 at the far one. Undefined behind the camera. */
export function worldToScreen(point: ReadonlyVec3, camera: Camera, window: Size): [number, number, number] | undefined {
  toClip(spare, point, camera);
  return (spare[3] as number) > nearestW ? [xOf(spare, window), yOf(spare, window), 0.5 + 0.5 * zOf(spare)] : undefined;
}

/** Shortens the line from `start` to `end` to its part that is in view. False if it has none. */
function cutToView(): boolean {
  for (let plane = 0; plane < 6; plane++) {
    const axis = plane >> 1;
    const sign = plane & 1 ? -1 : 1;
    const reach = axis === 2 ? 1 : sideMargin;
    const atStart = reach * (start[3] as number) + sign * (start[axis] as number);
    const atEnd = reach * (end[3] as number) + sign * (end[axis] as number);
    if (atStart >= 0 && atEnd >= 0) continue;
    if (!(atStart >= 0 || atEnd >= 0)) return false;
    vec4.lerp(atStart < 0 ? start : end, start, end, atStart / (atStart - atEnd));
  }
  return true;
}

/** Projects shapes of the world onto a canvas, with their depth. So a width is in pixels, and edges are smooth. */
export class WorldPen {
  rgba = -1;
  /** A line's width or a text's height. */
  size = 0.5;
  /** Since `start`. */
  lines = 0;
  #canvas!: Canvas;
  #camera!: Camera;

  start(canvas: Canvas, camera: Camera): void {
    this.#canvas = canvas;
    this.#camera = camera;
    this.lines = 0;
    canvas.startLayer();
  }

  line(from: ReadonlyVec3, to: ReadonlyVec3): void {
    this.lines++;
    toClip(start, from, this.#camera);
    toClip(end, to, this.#camera);
    if (!cutToView()) return;
    const canvas = this.#canvas;
    const { window } = canvas;
    canvas.depth = zOf(start);
    canvas.lineInDepth(
      xOf(start, window),
      yOf(start, window),
      xOf(end, window),
      yOf(end, window),
      zOf(end),
      this.rgba,
      this.size,
    );
  }

  quad(points: readonly ReadonlyVec3[]): void {
    const canvas = this.#canvas;
    const { width, height } = canvas.window;
    let [left, top, right, bottom] = [width, height, 0, 0];
    let behind = 0;
    for (let index = 0; index < 4; index++) {
      toClip(spare, points[index] as ReadonlyVec3, this.#camera);
      const w = spare[3] as number;
      const [x, y] = [0.5 * (w + (spare[0] as number)) * width, 0.5 * (w - (spare[1] as number)) * height];
      if (!Number.isFinite(Math.fround(x + y + w))) return;
      corners.set(spare, 4 * index);
      corners[4 * index] = x;
      corners[4 * index + 1] = y;
      if (w <= nearestW) behind++;
      left = Math.min(left, x / w);
      top = Math.min(top, y / w);
      right = Math.max(right, x / w);
      bottom = Math.max(bottom, y / w);
    }
    if (behind === 4) return;
    canvas.fillInPerspective(corners, this.rgba);
    const across = Math.max(Math.min(right, width) - Math.max(left, 0), 0);
    const down = Math.max(Math.min(bottom, height) - Math.max(top, 0), 0);
    canvas.area += behind > 0 ? width * height : across * down;
  }

  /** Each line is centred, and the last stands on the point. */
  text(point: ReadonlyVec3, text: string): void {
    toClip(spare, point, this.#camera);
    const size = Math.min(this.size, maxTextSize);
    if (!((spare[3] as number) > nearestW && size > 0)) return;
    const canvas = this.#canvas;
    const lines = text.split(/\r?\n/);
    const [x, top] = [xOf(spare, canvas.window), yOf(spare, canvas.window) - lines.length * size];
    canvas.depth = zOf(spare);
    for (const [index, line] of lines.entries()) {
      canvas.text(x - canvas.measure(line, size) / 2, top + index * size, line, this.rgba, size);
    }
  }
}
