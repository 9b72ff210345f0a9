export { controls } from "./module.ts";
export { mouseFix } from "./mouse-fix.ts";
