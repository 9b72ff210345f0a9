// The part of shader mods that needs no game.
export { Library } from "./library.ts";
export { shadersNamespace } from "./namespace.ts";
export { attempt, type Problem } from "./problems.ts";
export { Replacements } from "./replacements.ts";
export { sourceOf } from "./source.ts";
export { digestOf, type ImageFormat, imageFormats, levelBytes } from "./tag-digest.ts";
export { readTagTable } from "./tag-tables.ts";
