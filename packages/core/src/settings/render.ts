import { keysOf, type SettingForm, type SettingsSection } from "./declare.ts";
import { IniFile } from "./ini-file.ts";

/** Adds the section's keys that the file lacks, with their defaults, and says whether there were any. */
export function addMissingKeys(file: IniFile, section: SettingsSection<unknown>): boolean {
  const missing = keysOf(section).filter(([key]) => file.values(section.name, key).length === 0);
  for (const [key, setting] of missing) {
    file.set(section.name, key, setting.format(setting.default), { section: section.doc, key: setting.doc });
  }
  return missing.length > 0;
}

/** The `Melange.ini` that is shipped, with Windows line endings. */
export function renderDefaultIni(sections: readonly SettingsSection<unknown>[]): string {
  const file = new IniFile(Buffer.from("; Melange's settings. Changes take effect when the game next starts.\r\n"));
  for (const section of sections) addMissingKeys(file, section);
  return file.toBytes().toString();
}

/** The reference of every key, in Markdown. */
export function renderSettingsReference(sections: readonly SettingsSection<unknown>[]): string {
  const prose = (text: string): string => text.replace(/[\\<*]/g, "\\$&").replace(/\s+/g, " ");
  const row = (...cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  const chapters = sections.map((section) => {
    const rows = keysOf(section).map(([key, setting]) => {
      const fallback = setting.format(setting.default);
      return row(`\`${key}\``, fallback ? `\`${fallback}\`` : "empty", prose(setting.accepts), prose(setting.doc));
    });
    const intro = section.doc ? `${prose(section.doc)}\n\n` : "";
    return `## [${section.name}]\n\n${intro}| Key | Default | Values | Meaning |\n|---|---|---|---|\n${rows.join("")}`;
  });
  const title =
    "# Settings reference\n\n" +
    "Generated from the modules' declarations. [Settings](settings.md) explains how the file is read.\n";
  return [title, ...chapters].join("\n");
}

export type SettingsSchema = {
  name: string;
  doc: string;
  keys: { key: string; def: string; doc: string; accepts: string; form: SettingForm }[];
}[];

/** The declarations as plain data, for programs that cannot load the modules. */
export function schemaOf(sections: readonly SettingsSection<unknown>[]): SettingsSchema {
  return sections.map((section) => ({
    name: section.name,
    doc: section.doc,
    keys: keysOf(section).map(([key, setting]) => {
      const { doc, accepts, form = { kind: "text" } } = setting;
      return { key, def: setting.format(setting.default), doc, accepts, form };
    }),
  }));
}
