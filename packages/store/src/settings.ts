import { defineSettings, setting, type ValuesOf } from "@melange/core";

export const publicIndexUrl = "https://raw.githubusercontent.com/JaminB/melange-plugins/main/index.json";

export const storeSettings = defineSettings("Store", "Installs plugins from a list, fetched when you open the Store.", {
  IndexUrl: setting.text(publicIndexUrl, "The list: https://, file:/// or http://127.0.0.1. Else the Store is off."),
  MaxDownloadMB: setting.int(64, "The largest zip that the Store takes.", { min: 1, max: 256 }),
  ShowIncompatible: setting.bool(false, "Also list the plugins with no version for this Melange or game build."),
});

export type StoreSettings = ValuesOf<typeof storeSettings>;
