// Works only inside the game. `@melange/gl/portable` works anywhere.
export { readFrame } from "./read-frame.ts";
export { type Size, windowSize } from "./window.ts";
