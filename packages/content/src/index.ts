export { music } from "./music/module.ts";
export { schemes } from "./schemes/module.ts";
