// The part of post-processing that needs no game: effects' files, the stack and `wum.postfx`.
export { parseEffectIni } from "./effect-ini.ts";
export { postFxNamespace } from "./namespace.ts";
export { Stack } from "./stack.ts";
