// Scenes, patches and their rules. Nothing here needs Node, so the editor shares it with the server.
export { applyPatch } from "./apply.ts";
export * from "./chunk.ts";
export { diffLevels, runsOf } from "./diff.ts";
export * from "./level.ts";
export * from "./materials.ts";
export * from "./names.ts";
export {
  type Crate,
  crateKinds,
  crateSchema,
  type LevelObject,
  type Trigger,
  triggerSchema,
  unfinishedParts,
} from "./objects.ts";
export * from "./patch.ts";
export { LevelError } from "./problem.ts";
export * from "./roles.ts";
export * from "./scene.ts";
export * from "./surround.ts";
export * from "./transform.ts";
export { limits, shortFloat, type Theme, type TimeOfDay, themes, timesOfDay, type Vec3 } from "./values.ts";
export * from "./voxels.ts";
