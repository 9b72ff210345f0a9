export { modUi, overlayModule } from "./module.ts";
export * from "./portable/index.ts";
