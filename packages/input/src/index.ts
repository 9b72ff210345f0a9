export { inputModule } from "./module.ts";
export * from "./portable/index.ts";
