export { oasis } from "./game/module.ts";
export * from "./portable.ts";
