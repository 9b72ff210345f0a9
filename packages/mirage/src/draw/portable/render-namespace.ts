import type { Size } from "@melange/gl/portable";
import { type ApiFunction, defineFunction, defineNamespace, type Namespace, Refusal, t } from "@melange/sandbox";
import type { Camera } from "../../stages/portable/camera.ts";
import type { CameraOverride } from "../../stages/portable/camera-override.ts";
import type { Timing } from "../../stages/portable/frame-times.ts";
import { cameraShot } from "./camera-shot.ts";
import { position } from "./position.ts";
import { worldToScreen } from "./world-pen.ts";

export interface RenderView {
  camera(): Camera | undefined;
  gameCamera(): Camera | undefined;
  readonly override: CameraOverride;
  canOverride(): boolean;
  window(): Size;
  timing(): Timing;
}

const [busy, unavailable] = [new Refusal("busy"), new Refusal("unavailable")];
const vector = t.record({ x: t.number, y: t.number, z: t.number });

function column({ inverseView }: Camera, index: number, sign = 1): { x: number; y: number; z: number } {
  // Adding 0 turns -0 into 0.
  const along = (axis: number): number => sign * (inverseView[4 * index + axis] as number) + 0;
  return { x: along(0), y: along(1), z: along(2) };
}

function cameraFunction(doc: string, view: RenderView, read: () => Camera | undefined): ApiFunction {
  const lens = { near: t.number, far: t.number, fov: t.number };
  return defineFunction({
    doc,
    params: [],
    returns: t.maybe(t.record({ pos: vector, fwd: vector, up: vector, ...lens, overridden: t.boolean })),
    run() {
      const camera = read();
      if (!camera) return undefined;
      const { near, far, fov } = camera;
      const overridden = view.override.shot !== undefined;
      return { pos: column(camera, 3), fwd: column(camera, 2, -1), up: column(camera, 1), near, far, fov, overridden };
    },
  });
}

export function renderNamespace(view: RenderView): Namespace {
  return defineNamespace("render", "The camera, the window and the frame rate.", {
    camera: cameraFunction(
      "The camera that the picture is drawn from, or nil while there is none. `fwd` and `up` have length 1, and `fov` " +
        "is vertical, in degrees.",
      view,
      () => view.camera(),
    ),
    gameCamera: cameraFunction("The game's own camera, which goes on moving under an override.", view, () =>
      view.gameCamera(),
    ),
    cameraOverride: defineFunction({
      doc:
        "Has the picture drawn from `pos` towards `target`, from the next frame on and for `frames` frames (30), and " +
        'changes nothing else. In Lua a refusal is `false, "busy"` while another mod has one, or `false, "unavailable"` ' +
        "outside a match. Nil ends it, and gives whether the mod had one.",
      params: [["shot", t.optional(cameraShot)]],
      returns: t.boolean,
      refusal: "false",
      run(mod, shot) {
        if (!shot) return view.override.clear(mod);
        if (!view.canOverride()) return unavailable;
        return view.override.set(mod, shot, shot.frames) || busy;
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
