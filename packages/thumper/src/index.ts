// Nothing here needs the game.

export type { Suspension, ThumperOptions } from "./catalogue.ts";
export { thumperChannels, thumperCommands } from "./commands.ts";
export { listScripts } from "./fingerprint.ts";
export type { Standing } from "./grants.ts";
export { KeptFile } from "./kept-file.ts";
export type { Manifest } from "./manifest/schema.ts";
export { type ListedMod, modChannels, modMethods } from "./methods.ts";
export { isHidden, type Mod, type ModRow, type ModState, rowOf } from "./mod.ts";
export { type ModFolder, readModFolder } from "./mod-folder.ts";
export { ModsPanel, type StoreButton } from "./overlay/mods-panel.ts";
export { ModToasts } from "./overlay/toasts.ts";
export { locate } from "./paths.ts";
export { explain, type LoadProblem } from "./problems.ts";
export { ModRunner } from "./runner.ts";
export { type ThumperSettings, thumperSettings } from "./settings.ts";
export { SweepNotices } from "./sweep/notices.ts";
export { type ActiveMods, type ModsChange, type ModsView, Thumper } from "./thumper.ts";
export { meets } from "./versions.ts";
