import { addressOf } from "@melange/native";
import type { GlContext } from "./context.ts";
import { currentContext } from "./current-context.ts";
import { Canvas, type Surface } from "./portable/index.ts";
import { QuadRenderer, type SceneTarget } from "./quad-renderer.ts";
import { windowGuard } from "./state-guard.ts";
import { systemTypeface } from "./system-typeface.ts";
import { windowSize } from "./window.ts";

const renderers = new WeakMap<GlContext, QuadRenderer>();
/** Where the canvas is drawing, if not on the window. */
let scene: { readonly gl: GlContext; readonly target: SceneTarget } | undefined;

const surface: Surface = {
  draw(vertices, quadCount, atlas, window, images): void {
    const gl = scene?.gl ?? currentContext();
    if (!gl) return;
    const renderer = renderers.get(gl) ?? new QuadRenderer(gl);
    renderers.set(gl, renderer);
    const target = scene?.target ?? { ...window, window };
    const draw = (): void => renderer.draw(addressOf(vertices), quadCount, atlas, images, target);
    if (scene) draw();
    else windowGuard(gl).borrow(draw);
  },
};

let canvas: Canvas | undefined;

/** Shows what `body` draws over the frame that is about to be presented. GL is called only if something shows. */
export function paintFrame(deviceContext: number, body: (canvas: Canvas) => void): void {
  const window = windowSize(deviceContext);
  if (window.width === 0 || window.height === 0) return;
  scene = undefined;
  canvas ??= new Canvas(surface, systemTypeface);
  canvas.paint(window, body);
}

/** Shows what `body` draws in the bound framebuffer, in window pixels. GL's state must have been borrowed. */
export function paintScene(gl: GlContext, target: SceneTarget, body: (canvas: Canvas) => void): void {
  scene = { gl, target };
  canvas ??= new Canvas(surface, systemTypeface);
  canvas.paint(target.window, body);
}
