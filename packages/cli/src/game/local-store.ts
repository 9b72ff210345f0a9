import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Settings, setting } from "@melange/core";
import { publicIndexUrl } from "@melange/store/settings";
import type { SettingValues } from "./ini.ts";

/** Points a scratch game at an empty list of its own, unless its user has chosen one. */
export function localStoreSettings(gameFolder: string): SettingValues {
  const ini = new Settings(join(gameFolder, "Melange.ini"), { readOnly: true });
  if (ini.peek("Store", "IndexUrl", setting.text(publicIndexUrl, "")) !== publicIndexUrl) return {};
  const list = join(gameFolder, "Documents", "Store", "index.json");
  mkdirSync(dirname(list), { recursive: true });
  if (!existsSync(list)) writeFileSync(list, '{ "indexVersion": 1, "serial": 0, "plugins": [] }\n');
  const path = pathToFileURL(list).pathname.replaceAll(";", "%3B");
  return { "Store.IndexUrl": `file://${process.platform === "win32" ? "" : "/Z:"}${path}` };
}
