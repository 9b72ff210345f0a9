export { type Api, describeApi } from "./api.ts";
export { levelOfFunction, levelsOfKeys, oldestLevel } from "./api-levels.ts";
export { luaAnnotations } from "./lua-annotations.ts";
export { reference } from "./reference.ts";
export { typeScriptTypes } from "./typescript-types.ts";
