// Reads captures anywhere, a browser included.
export { type Category, categories, categoryOf } from "../trace/categories.ts";
export type * from "./format.ts";
export { CaptureError, CaptureReader } from "./reader.ts";
export type * from "./registry-format.ts";
