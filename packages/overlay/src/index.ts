export * from "./portable/index.ts";
