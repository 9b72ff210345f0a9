export {
  addResource,
  containerResource,
  copyResource,
  isBank,
  newBank,
  type Resource,
  type ResourceKind,
  resourcesOf,
} from "./bank.ts";
export { readXom } from "./codec/read.ts";
export type { ReadOptions } from "./codec/read-objects.ts";
export { objectsByClass, writeXom } from "./codec/write.ts";
export { addObject, deepCopy, listClass, newXom, reachableFrom, setField, storedFields } from "./edit.ts";
export { BadInput, Refused, SieveError } from "./errors.ts";
export { decoded, nameOf, refOf, refsOf, vectorOf } from "./fields.ts";
export { addImage, fitted, longestImageSide, type Picture, readImage, replaceImage } from "./image.ts";
export { addMesh, type MeshOptions, newBundle } from "./mesh/add.ts";
export { flattened, type MeshNode, type Primitive } from "./mesh/mesh.ts";
export { findMesh, isMesh, readMesh, shaderOf } from "./mesh/read.ts";
export {
  ExactNaN,
  type Fields,
  limits,
  numbersOf,
  type TypeRecord,
  type Value,
  type XomFile,
  XomObject,
} from "./model.ts";
export { type ClassLayout, classesOf, type FieldLayout } from "./schema/layout.ts";
export { builtInSchema, Schema } from "./schema/schema.ts";
