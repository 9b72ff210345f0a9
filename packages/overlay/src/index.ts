export { Display } from "./display.ts";
export { modUi, overlayModule } from "./module.ts";
export * from "./portable/index.ts";
