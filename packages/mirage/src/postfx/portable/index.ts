// The part of post-processing that needs no game: effects' files, the stack and `wum.postfx`.

export { EffectError, effectIni } from "./definition.ts";
export type { Effect } from "./effect.ts";
export { parseEffectIni } from "./effect-ini.ts";
export { postFxNamespace } from "./namespace.ts";
export { shortest } from "./numbers.ts";
export { ShaderText } from "./shader-text.ts";
export { Stack } from "./stack.ts";
