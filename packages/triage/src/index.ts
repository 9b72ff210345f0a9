// Nothing here needs the game.
export { CostMeter } from "./cost/meter.ts";
export { modCost } from "./cost/module.ts";
export { triageModule } from "./module.ts";
export { serveTriage } from "./serve.ts";
export { Triage } from "./triage.ts";
