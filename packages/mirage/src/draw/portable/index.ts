export { Camera } from "../../stages/portable/camera.ts";
export { FrameTimes } from "../../stages/portable/frame-times.ts";
export { decodeTexture } from "./decode-job.ts";
export { type DrawCall, drawCallsOf } from "./draw-calls.ts";
export { drawNamespace } from "./draw-namespace.ts";
export { Drawing, drawStages } from "./drawing.ts";
export { BadImage, checkPng, decodePng } from "./png.ts";
export { renderNamespace } from "./render-namespace.ts";
export { Textures } from "./textures.ts";
