export type * from "./host.ts";
export * from "./methods.ts";
