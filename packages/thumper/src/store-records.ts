import { join } from "node:path";
import { describeError, type Logger } from "@melange/core";
import { isObject, readJsonFile } from "./json-file.ts";
import { findFile } from "./paths.ts";

/** The ids of the plugins that the Store installed from its list. */
export function readStoreIds(modsFolder: string, log: Logger): Set<string> {
  try {
    const file = findFile(modsFolder, [".store", "installed.json"]);
    const json = file ? readJsonFile(join(modsFolder, file)) : { value: {} };
    if ("mistake" in json) throw new Error(json.mistake);
    const records = Object.entries(isObject(json.value) ? json.value : {});
    return new Set(
      records.flatMap(([id, record]) => (isObject(record) && record.local !== true ? id.toLowerCase() : [])),
    );
  } catch (error) {
    log.warn(`The Store's installed.json cannot be used (${describeError(error)}), so its plugins count as local.`);
    return new Set();
  }
}
