export { type FindOptions, findMods } from "./find-mods.ts";
export { type ClientScript, describeMod, type FoundMod, type ModRow } from "./mod.ts";
export { explain, type LoadProblem } from "./problems.ts";
export { thumperSettings } from "./settings.ts";
