export { type Api, describeApi } from "./api.ts";
export { levelOfFunction, levelsOfKeys, oldestLevel } from "./api-levels.ts";
export { luaAnnotations } from "./lua-annotations.ts";
export { reference } from "./reference.ts";
export { simNamespaces } from "./sim-features.ts";
export { simAnnotations, simReference } from "./sim-reference.ts";
export { typeScriptTypes } from "./typescript-types.ts";
