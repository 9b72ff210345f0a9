export { openInBrowser } from "./game/browser.ts";
export { oasis } from "./game/module.ts";
export * from "./portable.ts";
