import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** Values by `Section.Key`. */
export type SettingValues = Readonly<Record<string, string | number>>;

export function applySettings(iniFile: string, settings: SettingValues): void {
  const lines = existsSync(iniFile) ? readFileSync(iniFile, "utf8").split(/\r?\n/) : [];
  for (const [name, value] of Object.entries(settings)) {
    const dot = name.lastIndexOf(".");
    const [section, key] = [`[${name.slice(0, dot)}]`, name.slice(dot + 1)];
    let start = lines.findIndex((line) => line.trim().toLowerCase() === section.toLowerCase());
    if (start < 0) start = lines.push(section) - 1;
    const ends = (line: string): boolean =>
      line.startsWith("[") || line.split("=")[0]?.trim().toLowerCase() === key.toLowerCase();
    const at = lines.findIndex((line, index) => index > start && ends(line));
    if (at < 0 || lines[at]?.startsWith("[")) lines.splice(start + 1, 0, `${key}=${value}`);
    else lines[at] = `${key}=${value}`;
  }
  writeFileSync(iniFile, lines.join("\r\n"));
}
