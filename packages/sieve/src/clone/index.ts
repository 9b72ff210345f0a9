export { type CloneOptions, cloneMesh } from "./clone.ts";
export { type DeformedShape, deform } from "./deform.ts";
export { parseDeformScript } from "./deform-script.ts";
export { imagesOf, type MeshImage, treeLines } from "./parts.ts";
export { uvLayout } from "./uv-layout.ts";
