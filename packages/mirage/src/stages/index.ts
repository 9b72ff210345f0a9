export type { Region } from "./gpu-times.ts";
export { drawGpuTimers } from "./gpu-view.ts";
export { mirage } from "./module.ts";
export type { Camera } from "./portable/camera.ts";
export type { Timing } from "./portable/frame-times.ts";
export { type Stage, stageNames } from "./portable/stage.ts";
export type { Attachments, Scene } from "./scene.ts";
export { type StageContext, type StageOptions, Stages } from "./stages.ts";
