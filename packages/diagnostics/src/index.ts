export { pauseWatchdog } from "./crashes/controls.ts";
export { diagnostics } from "./crashes/module.ts";
export { engineLog } from "./logs/engine-log.ts";
export { eventLog } from "./logs/event-log.ts";
