import { SettingError } from "@melange/core";
import type { Ui } from "@melange/overlay/portable";
import type { Configurable, ModSettings, SettingValue } from "@melange/sandbox";
import type { Manifest } from "../manifest/schema.ts";

type Declared = Manifest["settings"][number];

/** Past this a slider is too coarse to use, and the value is typed. */
const maxSliderSpan = 100_000;

function editNumber(ui: Ui, label: string, value: number, { type, min, max }: Declared): number {
  const integer = type === "int";
  const [low, high] = integer
    ? [Math.ceil(min ?? -Infinity), Math.floor(max ?? Infinity)]
    : [min ?? -Infinity, max ?? Infinity];
  const edited =
    high - low <= maxSliderSpan
      ? ui[integer ? "sliderInt" : "sliderFloat"](label, value, low, high)
      : ui.inputNumber(label, value, { integer });
  if (edited === value) return value;
  // A slider works in 32-bit floats, whose 0.8 is 0.800000012.
  return Math.min(Math.max(integer ? Math.round(edited) : Number(edited.toPrecision(6)), low), high);
}

/** The forms in which the player changes the mods' settings. */
export class SettingsForm {
  readonly #values: ModSettings;
  /** Text that is still being typed, or was refused, by mod and key. */
  readonly #drafts = new Map<string, { text: string; error?: string }>();

  constructor(values: ModSettings) {
    this.#values = values;
  }

  draw(ui: Ui, manifest: Manifest): void {
    const { settings } = manifest;
    ui.table("settings", [{ width: 1 }, { width: 1 }], settings, (declared, column) => {
      if (column === 0) ui.text(declared.label ?? declared.key, { wrap: true });
      else this.#field(ui, manifest, declared);
      if (declared.help) ui.tooltip(declared.help);
    });
    const values = this.#values;
    const changed = settings.filter(({ key }) => values.get(manifest, key) !== values.defaultOf(manifest, key));
    ui.disabled(changed.length === 0, () => {
      if (!ui.button("Reset to defaults", { kind: "small" })) return;
      for (const { key } of changed) this.#set(manifest, key, values.defaultOf(manifest, key) as SettingValue);
    });
  }

  #field(ui: Ui, mod: Configurable, declared: Declared): void {
    const { key, type, options } = declared;
    const [label, draftKey] = [`##${key}`, `${mod.id} ${key}`];
    const value = this.#values.get(mod, key) as SettingValue;
    let edited: SettingValue | undefined;
    if (type !== "bool") ui.nextWidth(0);
    if (type === "bool") edited = ui.checkbox(label, value as boolean);
    else if (type === "enum") edited = options[ui.combo(label, options.indexOf(value as string), options)];
    else if (type !== "string") edited = editNumber(ui, label, value as number, declared);
    else {
      const shown = this.#drafts.get(draftKey)?.text ?? (value as string);
      const text = ui.inputText(label, shown);
      if (text !== shown) this.#drafts.set(draftKey, { text });
      if (ui.editEnded()) this.#set(mod, key, text.trim());
    }
    if (edited !== undefined && edited !== value) this.#set(mod, key, edited);
    const error = this.#drafts.get(draftKey)?.error;
    if (error) ui.text(error, { colour: "error", wrap: true });
  }

  #set(mod: Configurable, key: string, value: SettingValue): void {
    try {
      this.#values.set(mod, key, value);
      this.#drafts.delete(`${mod.id} ${key}`);
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      this.#drafts.set(`${mod.id} ${key}`, { text: String(value), error: `Not saved: ${error.message}` });
    }
  }
}
