// The part of drawing that needs no game: shapes and text become quads, for any `Surface`.
export * as GL from "../constants.ts";
export { type Atlas, atlasSide } from "./atlas.ts";
export { Canvas } from "./canvas.ts";
export type { GlyphImage, Typeface } from "./glyphs.ts";
export { type Size, type Surface, vertexColour, vertexWords } from "./quads.ts";
