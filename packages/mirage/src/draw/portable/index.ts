export { decodeTexture } from "./decode-job.ts";
export { drawNamespace } from "./draw-namespace.ts";
export { Drawing } from "./drawing.ts";
export { renderNamespace } from "./render-namespace.ts";
export { Textures } from "./textures.ts";
