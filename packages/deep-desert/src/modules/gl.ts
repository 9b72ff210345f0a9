import type { Guard, Logger } from "@melange/core";
import type { GlContext } from "@melange/gl";
import { ApiError } from "@melange/sandbox";
import * as v from "valibot";
import { checked } from "../portable/checked.ts";
import { type Owned, registrar } from "../portable/registrar.ts";
import type { Maker } from "./exports.ts";
import { LentGl, type LentGlCalls } from "./lent-gl.ts";

const stageSchema = v.picklist(["World", "WorldLate", "PostWorld", "Hud", "Final"]);
type Stage = v.InferOutput<typeof stageSchema>;
type Camera = Readonly<Record<"view" | "projection", Float32Array<ArrayBuffer>>>;

interface StageContext {
  readonly gl: GlContext;
  readonly scene: { readonly width: number; readonly height: number; readonly framebuffer: number };
}

/** Mirage's stages. */
export interface GlStages {
  readonly available: boolean;
  readonly camera: Camera | undefined;
  on(stage: Stage, draw: (context: StageContext) => void, options: { prepare(): boolean }): Disposable;
}

export interface StageFrame extends LentGlCalls {
  readonly width: number;
  readonly height: number;
  readonly framebuffer: number;
  readonly context: object;
  readonly camera: Camera | undefined;
  useCamera(): boolean;
}

export interface GlExports {
  onStage(stage: Stage, draw: (frame: StageFrame) => void): Owned;
}

const [modelView, projection] = [0x1700, 0x1701];

function frameOf({ gl, scene }: StageContext, calls: LentGlCalls, live: Camera | undefined): StageFrame {
  const camera = live && { view: live.view.slice(), projection: live.projection.slice() };
  return {
    ...calls,
    ...{ width: scene.width, height: scene.height, framebuffer: scene.framebuffer, context: gl, camera },
    useCamera(): boolean {
      if (!camera) return false;
      calls.gl("glMatrixMode", projection);
      calls.gl("glLoadMatrixf", camera.projection);
      calls.gl("glMatrixMode", modelView);
      calls.gl("glLoadMatrixf", camera.view);
      return true;
    },
  };
}

/** `melange:gl`. */
export function glModule({ stages, guard, log }: { stages: GlStages; guard: Guard; log: Logger }): Maker<GlExports> {
  return (importer) => {
    if (!stages.available) throw new ApiError('cannot import "melange:gl": Mirage is off, or does not know this game');
    const own = registrar(importer, guard);
    const { id } = importer.mod;

    function listen(stage: Stage, draw: (frame: StageFrame) => void): Disposable {
      const owned = new DisposableStack();
      const held = owned.use(importer.callback(draw));
      let warned = false;
      const run = (context: StageContext): void => {
        const lent = new LentGl(context.gl, guard);
        held.call(frameOf(context, lent.calls, stages.camera));
        const error = lent.takeBack(context.scene.framebuffer);
        if (error === 0 || warned) return;
        warned = true;
        log.warn(`${id} causes GL error 0x${error.toString(16)} at the stage ${stage}.`, { mod: id });
      };
      owned.use(stages.on(stage, run, { prepare: () => !held.disabled }));
      return owned;
    }

    return {
      onStage(name, draw): Owned {
        const stage = checked("onStage", stageSchema, name);
        checked("onStage", v.function(), draw);
        return own([], () => listen(stage, draw));
      },
    };
  };
}
