// Works only inside the game. `@melange/gl/portable` works anywhere.

export * as GL from "./constants.ts";
export { findInDriver, GlBatch, GlContext, wgl } from "./context.ts";
export { currentContext } from "./current-context.ts";
export * from "./glsl.ts";
export { GpuTimer } from "./gpu-timer.ts";
export { recordPlainPixels } from "./neutral-state.ts";
export { OwnTexture } from "./own-texture.ts";
export { paintFrame, paintScene } from "./paint-frame.ts";
export type { Size } from "./portable/index.ts";
export type { SceneTarget } from "./quad-renderer.ts";
export { readFrame } from "./read-frame.ts";
export { StateGuard, windowGuard } from "./state-guard.ts";
export { windowSize } from "./window.ts";
