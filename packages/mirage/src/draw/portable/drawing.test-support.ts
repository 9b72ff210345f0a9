import { memoryLog } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import { Harness } from "@melange/sandbox/testing";
import { mat4 } from "gl-matrix";
import { PNG } from "pngjs";
import { onTestFinished } from "vitest";
import { type DrawnQuad, Picture } from "../../portable/picture.test-support.ts";
import { Camera } from "../../stages/portable/camera.ts";
import { CameraOverride } from "../../stages/portable/camera-override.ts";
import { FrameTimes } from "../../stages/portable/frame-times.ts";
import { type DrawCall, drawCallsOf } from "./draw-calls.ts";
import { drawNamespace } from "./draw-namespace.ts";
import { Drawing, type DrawStage, drawStages } from "./drawing.ts";
import { renderNamespace } from "./render-namespace.ts";
import { blendModes, modeBits, modeOf } from "./sprite-list.ts";
import { SpriteMesh, spriteVertexWords } from "./sprite-mesh.ts";
import { Textures } from "./textures.ts";

const fields = (record: object, sign: string): string =>
  `{${Object.entries(record).map(([name, value]) => `${name}${sign}${value}`)}}`;

/** What the two languages write differently. Calls are the same in both. */
export const languages = [
  {
    file: "main.lua",
    fn: (body: string) => `function(stage) ${body} end`,
    repeat: (count: number, body: string) => `for i = 1, ${count} do ${body} end `,
    list: (...items: number[]) => `{${items}}`,
    record: (record: object) => fields(record, "="),
    ...{ local: "local", nil: "nil" },
  },
  {
    file: "main.ts",
    fn: (body: string) => `(stage) => { ${body} }`,
    repeat: (count: number, body: string) => `for (let i = 1; i <= ${count}; i++) { ${body} }`,
    list: (...items: number[]) => `[${items}]`,
    record: (record: object) => fields(record, ":"),
    ...{ local: "const", nil: "undefined" },
  },
];

/** `pixels` repeats to fill it. */
export function png(width: number, height: number, pixels: number[] = [255]): Buffer {
  const image = new PNG({ width, height });
  image.data.fill(Uint8Array.from(pixels));
  return PNG.sync.write(image);
}

export interface DrawnSprite {
  /** From the camera: tail left, tail right, head right, head left. */
  readonly corners: number[][];
  readonly uvs: number[];
  readonly colour: string;
  readonly texture: number;
  readonly mode: string;
  readonly run: number;
}

export function spritesOf(mesh: SpriteMesh): DrawnSprite[] {
  const { vertices, runStarts, runStyles } = mesh;
  let run = 0;
  return Array.from({ length: mesh.quadCount }, (_, quad) => {
    if (quad === runStarts[run + 1]) run++;
    const starts = [0, 1, 2, 3].map((corner) => (4 * quad + corner) * spriteVertexWords);
    const style = runStyles[run] as number;
    return {
      corners: starts.map((at) =>
        [...vertices.subarray(at, at + 3)].map((value) => Math.round(1000 * value) / 1000 + 0),
      ),
      uvs: starts.flatMap((at) => [...vertices.subarray(at + 4, at + 6)]),
      colour: [...new Set(starts.map((at) => Buffer.from(vertices.buffer, 4 * at + 12, 4).toString("hex")))].join(),
      ...{ texture: style >> modeBits, mode: blendModes[modeOf(style)] as string, run },
    };
  });
}

export function cameraAt(eye: number[], target: number[]): Camera {
  const camera = new Camera();
  mat4.lookAt(camera.view, eye, target, [0, 1, 0]);
  mat4.perspective(camera.projection, Math.PI / 2, 1280 / 720, 10, 1000);
  camera.derive();
  return camera;
}

type Frame = Record<DrawStage, DrawnQuad[]> & { sprites: Record<DrawStage, DrawnSprite[]>; meshes: DrawCall[] };

/**
 * The real namespaces and sandbox, on a canvas that lists its quads. The camera is at 0, 0, 360 and looks down -z, so
 * that on the plane z = 0 a unit is a pixel. Jobs run here, one turn of the event loop later.
 */
// biome-ignore lint/nursery/useExplicitReturnType: only tests use it
export function setUp() {
  const log = memoryLog();
  const jobsRun: unknown[] = [];
  const run: Jobs["run"] = async (job, input) => {
    jobsRun.push(input);
    await new Promise(setImmediate);
    return job.run?.(input, new AbortController().signal) as never;
  };
  const textures = new Textures({ run }, log.category("draw"));
  const drawing = new Drawing(textures, log.category("draw"));
  const [picture, mesh, times, camera] = [
    new Picture(),
    new SpriteMesh(),
    new FrameTimes(),
    cameraAt([0, 0, 360], [0, 0, 0]),
  ];
  const override = new CameraOverride();
  const view = {
    ...{ camera: (): Camera | undefined => override.next(camera), gameCamera: () => camera },
    ...{ override, canOverride: () => true, window: () => picture.window, timing: () => times.timing },
  };
  const namespaces = [drawNamespace(drawing), renderNamespace(view)];
  const host = new Harness({ namespaces, settings: { InstrPerCall: 5_000_000 } });
  onTestFinished(() => host[Symbol.dispose]());

  function frame(): Frame {
    const drawn = { sprites: {}, meshes: [] as DrawCall[] } as Frame;
    override.beginFrame(camera);
    for (const stage of drawStages) {
      drawing.call(stage);
      drawn[stage] = picture.quads = [];
      picture.present((canvas) =>
        stage === "hud" ? drawing.paintHud(canvas, (id) => id) : drawing.paintWorld(stage, canvas, camera),
      );
      mesh.build(drawing.sprites, camera);
      drawn.sprites[stage] = spritesOf(mesh);
      if (drawing.meshes.draws.length > 0) drawn.meshes.push(...drawCallsOf(drawing, stage));
      drawing.age(stage);
    }
    override.endFrame();
    drawing.endFrame();
    host.step();
    return drawn;
  }
  return { drawing, textures, host, view, times, jobsRun, frame, warnings: () => log.records.map(({ msg }) => msg) };
}
