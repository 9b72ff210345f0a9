import type { Size } from "@melange/gl/portable";
import { defineFunction, defineNamespace, type Namespace, t } from "@melange/sandbox";
import type { Camera } from "../../stages/portable/camera.ts";
import type { Timing } from "../../stages/portable/frame-times.ts";
import { position } from "./position.ts";
import { worldToScreen } from "./world-pen.ts";

export interface RenderView {
  camera(): Camera | undefined;
  window(): Size;
  timing(): Timing;
}

const vector = t.record({ x: t.number, y: t.number, z: t.number });

function column({ inverseView }: Camera, index: number, sign = 1): { x: number; y: number; z: number } {
  // Adding 0 turns -0 into 0.
  const along = (axis: number): number => sign * (inverseView[4 * index + axis] as number) + 0;
  return { x: along(0), y: along(1), z: along(2) };
}

export function renderNamespace(view: RenderView): Namespace {
  return defineNamespace("render", "The camera, the window and the frame rate.", {
    camera: defineFunction({
      doc: "The main camera, or nil while there is none. `fwd` and `up` have length 1.",
      params: [],
      returns: t.maybe(t.record({ pos: vector, fwd: vector, up: vector, near: t.number, far: t.number })),
      run() {
        const camera = view.camera();
        if (!camera) return undefined;
        const { near, far } = camera;
        return { pos: column(camera, 3), fwd: column(camera, 2, -1), up: column(camera, 1), near, far };
      },
    }),
    worldToScreen: defineFunction({
      doc: "Where a point shows, in window pixels, and its depth from 0 (near) to 1 (far). Nil behind the camera.",
      params: [["pos", position]],
      returns: [
        ["x", t.number],
        ["y", t.number],
        ["depth", t.number],
      ],
      mayMiss: true,
      run(_mod, point) {
        const camera = view.camera();
        return camera && worldToScreen(point, camera, view.window());
      },
    }),
    windowSize: defineFunction({
      doc: "In pixels, whatever the supersampling.",
      params: [],
      returns: [
        ["width", t.integer],
        ["height", t.integer],
      ],
      run() {
        const { width, height } = view.window();
        return [width, height] as const;
      },
    }),
    timing: defineFunction({
      doc: "Over the last 240 frames. A frame is busy but for presenting it. `frames` counts from the game's start.",
      params: [],
      returns: t.record({
        busyMsP50: t.number,
        busyMsP95: t.number,
        frameMsP50: t.number,
        fps: t.number,
        frames: t.integer,
      }),
      run: () => view.timing(),
    }),
  });
}
