// Works only inside the game. `@melange/mirage/portable` works anywhere.

export { Compat, type CompatItem } from "./compat/compat.ts";
export { mirageDraw } from "./draw/module.ts";
export { Textures } from "./draw/portable/textures.ts";
export { startGraphics } from "./graphics/start.ts";
export { GlHub } from "./hub/index.ts";
export { screenNotices } from "./modules.ts";
export { type Notice, Notices } from "./portable/index.ts";
export { startPostFx } from "./postfx/module.ts";
export { startShaders } from "./shaders/module.ts";
export * from "./stages/index.ts";
export { startTrace } from "./trace/index.ts";
