import { join } from "node:path";
import { describeError, type Logger } from "@melange/core";
import { readJsonFile } from "./json-file.ts";
import { findFile } from "./paths.ts";

/** Which mods the player has switched on or off. */
export interface Switches {
  readonly file: string;
  readonly enabled: ReadonlyMap<string, boolean>;
}

function readEnabled(file: string): Map<string, boolean> {
  const json = readJsonFile(file);
  if ("mistake" in json) throw new Error(json.mistake);
  const members = Object.entries((json.value as { enabled?: object } | null)?.enabled ?? {});
  return new Map(members.flatMap(([id, on]) => (typeof on === "boolean" ? [[id.toLowerCase(), on]] : [])));
}

/** Reads `thumper-state.json` from the first folder that has one. */
export function readSwitches(folders: readonly string[], log: Logger): Switches | undefined {
  for (const folder of folders) {
    try {
      const name = findFile(folder, ["thumper-state.json"]);
      if (name) return { file: join(folder, name), enabled: readEnabled(join(folder, name)) };
    } catch (error) {
      log.warn(
        `thumper-state.json in ${folder} cannot be used: ${describeError(error)}. ` +
          "Until you correct or delete it, each mod is on or off as its author chose.",
      );
      break;
    }
  }
  return undefined;
}
