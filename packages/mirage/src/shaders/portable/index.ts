// The part of shader mods that needs no game.
export { Library } from "./library.ts";
export { shadersNamespace } from "./namespace.ts";
export { Replacements } from "./replacements.ts";
export { sourceOf } from "./source.ts";
