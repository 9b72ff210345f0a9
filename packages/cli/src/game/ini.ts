import { memoryLog, SettingError, Settings } from "@melange/core";
import { Failure } from "../failure.ts";

/** Values by `Section.Key`. */
export type SettingValues = Readonly<Record<string, string | number>>;

export function applySettings(iniFile: string, values: SettingValues): void {
  const settings = new Settings(iniFile);
  const log = memoryLog();
  settings.logTo(log.category("settings"));
  for (const [name, value] of Object.entries(values)) {
    const dot = name.lastIndexOf(".");
    try {
      if (settings.set(name.slice(0, Math.max(dot, 0)), name.slice(dot + 1), String(value))) continue;
    } catch (error) {
      throw error instanceof SettingError ? new Failure(error.message) : error;
    }
    throw new Failure(`${name} cannot be set in ${iniFile}. ${log.records.at(-1)?.msg}`);
  }
}
