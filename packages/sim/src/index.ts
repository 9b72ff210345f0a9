export { simBridge } from "./module.ts";
export * from "./portable.ts";
export { weapons } from "./weapons/module.ts";
