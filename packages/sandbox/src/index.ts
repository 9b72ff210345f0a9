export { ApiError, type Data, float, Refusal } from "./api/data.ts";
export { type ApiFunction, type ApiValue, defineFunction, defineNamespace, type Namespace } from "./api/declare.ts";
export { Handles } from "./api/handles.ts";
export type { Callback, Mod, ModSource } from "./api/mod.ts";
export { type Input, type Output, type Table, type Type, t } from "./api/types.ts";
