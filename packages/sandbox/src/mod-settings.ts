import { type Setting, SettingError, type Settings, Signal, setting } from "@melange/core";

export type SettingValue = boolean | number | string;

/** One entry of `settings` in spice.json. */
export interface ModSetting {
  readonly key: string;
  readonly type: "bool" | "int" | "float" | "string" | "enum";
  readonly default?: SettingValue;
  readonly min?: number;
  readonly max?: number;
  readonly options?: readonly string[];
}

/** A mod, running or not. */
export interface Configurable {
  readonly id: string;
  readonly settings?: readonly ModSetting[];
}

function withDefault({ type, min, max, options = [] }: ModSetting, fallback: never): Setting<SettingValue> {
  if (type === "bool") return setting.bool(fallback, "");
  if (type === "string") return setting.text(fallback, "");
  return type === "enum" ? setting.choice(fallback, options, "") : setting[type](fallback, "", { min, max });
}

/** With no usable default in the manifest: off, empty, the first option, or the allowed number nearest to 0. */
function toSetting(declared: ModSetting): Setting<SettingValue> {
  const { type, min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY, options } = declared;
  const nearest = (wanted: number): number => Math.min(Math.max(wanted, min), max);
  const wanted = typeof declared.default === "number" ? declared.default : 0;
  const blank = { bool: false, string: "", enum: options?.[0] ?? "", int: Math.round(nearest(wanted)) };
  const plain = withDefault(declared, (type === "float" ? nearest(wanted) : blank[type]) as never);
  return withDefault(declared, (plain.parse(String(declared.default ?? "")) ?? plain.default) as never);
}

function accepts({ type, options }: ModSetting, parsed: Setting<SettingValue>, value: unknown): boolean {
  if (type === "enum") return options?.includes(value as string) ?? false;
  return typeof value === typeof parsed.default && parsed.parse(parsed.format(value as SettingValue)) === value;
}

interface Entry {
  readonly declared: ModSetting;
  readonly parsed: Setting<SettingValue>;
}

/** The values of mods' settings, kept under `[Mod.<id>]`. A key is written only once someone changes it. */
export class ModSettings {
  /** After each change, whoever made it. */
  readonly changed: Signal<[id: string, key: string, value: SettingValue]> = new Signal();
  readonly #ini: Settings;
  readonly #entries = new WeakMap<readonly ModSetting[], Map<string, Entry>>();

  constructor(ini: Settings) {
    this.#ini = ini;
  }

  /** Undefined if the mod declares no such key. */
  get(mod: Configurable, key: string): SettingValue | undefined {
    const entry = this.#entry(mod, key);
    return entry && this.#ini.peek(`Mod.${mod.id}`, key, entry.parsed);
  }

  /** How the key's text is read and written. */
  settingOf(mod: Configurable, key: string): Setting<SettingValue> | undefined {
    return this.#entry(mod, key)?.parsed;
  }

  defaultOf(mod: Configurable, key: string): SettingValue | undefined {
    return this.#entry(mod, key)?.parsed.default;
  }

  whyRefused(mod: Configurable, key: string, value: unknown): string | undefined {
    const entry = this.#entry(mod, key);
    if (!entry) return `"${key.slice(0, 80)}" is not among the settings in spice.json`;
    const { declared, parsed } = entry;
    if (accepts(declared, parsed, value)) return undefined;
    return `${key} must be ${declared.type === "bool" ? "true or false" : parsed.accepts}`;
  }

  /** Holds at once and is saved soon, so a slider may call it on every frame. Throws a `SettingError` if refused. */
  set(mod: Configurable, key: string, value: unknown): void {
    const why = this.whyRefused(mod, key, value);
    if (why) throw new SettingError(why);
    const { parsed } = this.#entry(mod, key) as Entry;
    if (this.get(mod, key) === value) return;
    this.#ini.setSoon(`Mod.${mod.id}`, key, parsed.format(value as SettingValue));
    this.changed.emit(mod.id, key, value as SettingValue);
  }

  #entry({ settings }: Configurable, key: string): Entry | undefined {
    if (!settings) return undefined;
    let entries = this.#entries.get(settings);
    if (!entries) {
      entries = new Map(settings.map((declared) => [declared.key, { declared, parsed: toSetting(declared) }]));
      this.#entries.set(settings, entries);
    }
    return entries.get(key);
  }
}
