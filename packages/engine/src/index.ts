export * from "./bindings/index.ts";
export { type Build, isLargeAddressAware, requireKnownBuild, unknownBuildAdvice } from "./build.ts";
export type { EngineMessage, MessageBus, MessageListener } from "./bus/message-bus.ts";
export type { Payload, PayloadValue } from "./bus/payload.ts";
export { createEngine, type Engine, eventBus, sceneTracker } from "./engine.ts";
export type { Frames } from "./frames.ts";
export { resyncMouse } from "./mouse-device.ts";
export type { Scene, Scenes } from "./scenes.ts";
export * from "./steam.ts";
