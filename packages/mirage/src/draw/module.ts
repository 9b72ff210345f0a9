import { type Commands, defineCommand, defineModule } from "@melange/core";
import { type Engine, type Frames, swapBuffers } from "@melange/engine";
import { type Size, wgl, windowSize } from "@melange/gl";
import { hookFunction } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import type { Namespace } from "@melange/sandbox";
import { integer, maxValue, minValue, number, object, optional, pipe } from "valibot";
import type { Stages } from "../stages/index.ts";
import { CameraControl } from "./camera-control.ts";
import { Painter } from "./painter.ts";
import { bytesOf } from "./portable/geometry.ts";
import {
  type DrawCall,
  Drawing,
  drawCallsOf,
  drawNamespace,
  renderNamespace,
  type Textures,
} from "./portable/index.ts";
import { Schedule } from "./schedule.ts";
import { type DrawStats, Stats } from "./stats.ts";

interface Needs {
  readonly frames: Frames;
  readonly scenes: Engine["scenes"];
  readonly stages: Stages;
  readonly textures: Textures;
  readonly commands: Commands;
  readonly overlay: Overlay;
  readonly costs: { add(source: () => { id: string; draws?: number; bytes?: number }[]): Disposable };
  addNamespace(namespace: Namespace): Disposable;
}

/** Windows is asked at most once a frame. A minimised window keeps its size, so that no mod divides by zero. */
function windowSizeOf(frames: Frames): () => Size {
  let size: Size = { width: 0, height: 0 };
  let askedAt = -1;
  return () => {
    if (askedAt === frames.count) return size;
    askedAt = frames.count;
    const now = windowSize(frames.deviceContext || wgl("wglGetCurrentDC"));
    if (now.width > 0 && now.height > 0) size = now;
    return size;
  };
}

/** The last frame's counts, with the median times of several. */
async function sample(frames: Frames, stats: Stats, count: number): Promise<DrawStats> {
  const samples: DrawStats[] = [];
  while (samples.length < count)
    samples.push(await new Promise((done) => frames.onNextUpdate(() => done(stats.read()))));
  const median = (name: "callbackMs" | "paintMs"): number =>
    Float64Array.from(samples, (each) => each[name]).sort()[count >> 1] as number;
  return { ...(samples.at(-1) as DrawStats), callbackMs: median("callbackMs"), paintMs: median("paintMs") };
}

async function nextFramesCalls(frames: Frames, drawing: Drawing): Promise<DrawCall[]> {
  const calls: DrawCall[] = [];
  return new Promise((done) =>
    frames.onNextUpdate(() => {
      drawing.observer = (stage) => calls.push(...drawCallsOf(drawing, stage));
      frames.onNextUpdate(() => {
        drawing.observer = undefined;
        done(calls);
      });
    }),
  );
}

/** Start it before the mods, so that what they draw between two frames waits for the second. */
export const mirageDraw = defineModule<Needs>({
  name: "MirageDraw",
  doc: "Lets mods draw shapes, text, images and sprites in the world and on the HUD.",
  start({ frames, scenes, stages, textures, commands, overlay, costs, addNamespace, log, owned }) {
    const drawing = new Drawing(textures, log);
    const painter = new Painter(drawing, frames, log);
    const schedule = owned.use(new Schedule(drawing, painter, stages));
    const stats = new Stats(drawing, painter, stages);
    const control = owned.use(new CameraControl(stages, scenes, log));
    const { times } = stages;
    owned.use(
      costs.add(() => [
        ...drawing.layers.map(({ mod, lastFrame }) => ({
          id: mod.id,
          draws: lastFrame.shapes + lastFrame.sprites + lastFrame.meshes,
        })),
        ...drawing.keptMeshes.handles.all.map((mesh) => ({ id: mesh.mod.id, bytes: bytesOf(mesh) })),
        ...[...drawing.textures.all.values()].map(({ mod, bytes }) => ({ id: mod.id, bytes })),
      ]),
    );
    owned.use(addNamespace(drawNamespace(drawing)));
    owned.use(
      addNamespace(
        renderNamespace({
          camera: () => stages.camera,
          gameCamera: () => stages.gameCamera,
          override: stages.override,
          canOverride: () => control.available,
          window: windowSizeOf(frames),
          timing: () => times.timing,
        }),
      ),
    );
    owned.use(
      frames.onUpdate.on(() => {
        schedule.finishFrame();
        stats.endFrame();
      }),
    );
    owned.use(frames.onDraw.on(() => schedule.planNextFrame()));
    owned.use(
      hookFunction(swapBuffers, {
        onEnter: () => times.presenting(performance.now()),
        onLeave: () => times.presented(performance.now()),
      }),
    );

    owned.use(
      overlay.panel({ id: "mirage.draw", title: "Mirage/Draw", size: [34, 22], draw: (ui) => stats.drawPanel(ui) }),
    );
    const statsVerb = defineCommand({
      name: "draw.stats",
      summary: "Logs and gives what mods drew in the next frame, or with the median times of several.",
      params: object({ frames: optional(pipe(number(), integer(), minValue(1), maxValue(100_000)), 1) }),
      words: ["frames"],
      async run({ frames: count }) {
        const result = await sample(frames, stats, count);
        const { shapes, meshes, sprites, drawCalls, callbacks, textures } = result;
        log.info(
          `Drawn: ${shapes} shapes, ${meshes} meshes, and ${sprites} sprites in ${drawCalls} calls. ` +
            `Mods hold ${callbacks} callbacks and ${textures} textures.`,
        );
        return result;
      },
    });
    const callsVerb = defineCommand({
      name: "draw.calls",
      summary: "What mods ask to be drawn in the next frame, as `melange test` lists it.",
      run: () => nextFramesCalls(frames, drawing),
    });
    for (const verb of [statsVerb, callsVerb]) owned.use(commands.register(verb));
  },
});
