import type { Canvas } from "@melange/gl/portable";
import { vec3 } from "gl-matrix";
import type { Camera } from "../../stages/portable/camera.ts";
import { DisplayList, PLACE, REFERENCE, RGBA, SHAPE, SIZE, textShape } from "./display-list.ts";
import { limits } from "./limits.ts";
import type { Position } from "./position.ts";
import { WorldPen } from "./world-pen.ts";

/** A sphere's radius and the axes' length are the first coordinate of a second point. */
export const worldShape = { line: 1, box: 2, sphere: 3, axes: 4, quad: 5 } as const;

const segmentsPerCircle = 32;
const axisColours = [0xff00_00ff | 0, 0x00ff_00ff, 0x0000_ffff];

const pen = new WorldPen();
const point = (): Float64Array => new Float64Array(3);
const points = [point(), point(), point(), point()] as const;
const [first, second] = points;
const [from, to] = [point(), point()];

function box(): void {
  // The bits of a corner's number say on which axes it has the second point's coordinate.
  for (let corner = 0; corner < 8; corner++) {
    for (let axis = 0; axis < 3; axis++) from[axis] = (corner & (1 << axis) ? second : first)[axis] as number;
    for (let axis = 0; axis < 3; axis++) {
      if (corner & (1 << axis)) continue;
      vec3.copy(to, from)[axis] = second[axis] as number;
      pen.line(from, to);
    }
  }
}

/** One circle round each axis. */
function sphere(): void {
  const radius = second[0] as number;
  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3;
    for (let step = 0; step <= segmentsPerCircle; step++) {
      const angle = (2 * Math.PI * step) / segmentsPerCircle;
      vec3.copy(from, to);
      vec3.copy(to, first);
      (to[axis] as number) += radius * Math.cos(angle);
      (to[next] as number) += radius * Math.sin(angle);
      if (step > 0) pen.line(from, to);
    }
  }
}

function axes(): void {
  for (let axis = 0; axis < 3; axis++) {
    vec3.copy(to, first)[axis] = (first[axis] as number) + (second[0] as number);
    pen.rgba = axisColours[axis] as number;
    pen.line(first, to);
  }
}

/** Shapes in the world, each of up to four points. */
export class WorldList extends DisplayList {
  constructor() {
    super(3 * points.length);
  }

  /** Finishes the record that was opened. */
  place(...places: Position[]): void {
    for (let index = 0; index < places.length; index++) {
      const place = places[index] as Position;
      for (let axis = 0; axis < 3; axis++) this.records[this.length + PLACE + 3 * index + axis] = place[axis] as number;
    }
    this.close();
  }

  paint(canvas: Canvas, camera: Camera): void {
    pen.start(canvas, camera);
    const maxArea = limits.overdraw * canvas.window.width * canvas.window.height;
    const { records } = this;
    for (let at = 0; at < this.length; at += this.recordLength) {
      if (canvas.area > maxArea || pen.lines > limits.lines) {
        this.exceeded = canvas.area > maxArea ? "overdraw" : "lines";
        return;
      }
      for (let word = 0; word < 3 * points.length; word++) {
        (points[(word / 3) | 0] as Float64Array)[word % 3] = records[at + PLACE + word] as number;
      }
      pen.rgba = (records[at + RGBA] as number) | 0;
      pen.size = records[at + SIZE] as number;
      const shape = records[at + SHAPE];
      if (shape === worldShape.line) pen.line(first, second);
      else if (shape === worldShape.box) box();
      else if (shape === worldShape.sphere) sphere();
      else if (shape === worldShape.axes) axes();
      else if (shape === textShape) pen.text(first, this.texts[records[at + REFERENCE] as number] as string);
      else pen.quad(points);
    }
  }
}
