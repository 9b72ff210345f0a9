import { type Setting, type SettingForm, type SettingsSchema, type SettingsSection, setting } from "@melange/core";
import { hotkeySetting } from "@melange/input/portable";
import schema from "./settings-schema.json" with { type: "json" };

function blank({ kind, options = [], ...range }: SettingForm): Setting<unknown> {
  if (kind === "int" || kind === "float") return setting[kind](0, "", range);
  if (kind === "choice") return setting.choice("", options, "");
  if (kind === "bool") return setting.bool(false, "");
  if (kind === "list") return setting.list([], "");
  return kind === "hotkey" ? hotkeySetting("", "") : setting.text("", "");
}

/** The modules declare their settings in code that loads only in the game, so this reads a snapshot of them. */
export function declaredSettings(): SettingsSection<unknown>[] {
  return (schema as SettingsSchema).map(({ name, doc, keys }) => {
    const settings = keys.map(({ key, def, form, ...texts }) => {
      const plain = blank(form);
      const isScalar = /^(int|float|choice|bool)$/.test(form.kind);
      const parse = (text: string): unknown => plain.parse(isScalar && !text.trim() ? def : text);
      return [key, { ...plain, ...texts, parse, default: parse(def) }];
    });
    return { name, doc, keys: Object.fromEntries(settings) };
  });
}
