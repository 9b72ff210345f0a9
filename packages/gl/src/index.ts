// Works only inside the game. `@melange/gl/portable` works anywhere.
export { findInDriver, wgl } from "./context.ts";
export { paintFrame } from "./paint-frame.ts";
export type { Size } from "./portable/index.ts";
export { readFrame } from "./read-frame.ts";
export { windowSize } from "./window.ts";
