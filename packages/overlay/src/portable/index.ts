export type * from "./entries.ts";
export { type Mode, Overlay } from "./overlay.ts";
export type * from "./ui.ts";
export { uiNamespace } from "./ui-namespace.ts";
