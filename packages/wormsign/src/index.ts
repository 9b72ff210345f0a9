export { wormsign } from "./module.ts";
export { type WormsignView, wormsignNamespace } from "./namespace.ts";
export { replaysFolder } from "./portable/folder.ts";
export { Library } from "./portable/library.ts";
export { wormsignSettings } from "./settings.ts";
export { wormsignSync } from "./sync/module.ts";
export { Ticks } from "./ticks.ts";
