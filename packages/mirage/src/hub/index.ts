export { type GlFunction, type GlHandlers, GlHub } from "./hub.ts";
export type { CallFilter } from "./route.ts";
