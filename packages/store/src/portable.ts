// Nothing here needs the game.
export { type StoreAccess, serveStore } from "./api/serve.ts";
export type * from "./api/shapes.ts";
export type { Recommendation } from "./list/listing.ts";
export { isStoreEnabled, standaloneStore } from "./standalone.ts";
export type { InstallOptions, Store } from "./store.ts";
export { openPluginZip, pluginLimits, whyNotInPlugin } from "./zip/plugin-zip.ts";
