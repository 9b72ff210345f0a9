import {
  type Command,
  CommandError,
  describeError,
  type IniContent,
  implement,
  type Setting,
  SettingError,
  type Settings,
  type SettingsSection,
  setting,
} from "@melange/core";
import type { ModSettings } from "@melange/sandbox";
import type { Mod } from "@melange/thumper";
import { type Ini, type IniChange, type IniKey, type IniSection, oasisMethods } from "../api/methods.ts";
import { hiddenValue, idOf, isSecret, lockOn, withoutSecrets } from "./ini-guard.ts";

/** Far below the size at which the file is no longer read. */
const maxCharacters = 1 << 20;
const anyText = setting.text("", "");

export interface IniNeeds {
  readonly ini: Settings;
  readonly modSettings: ModSettings;
  sections(): readonly SettingsSection<unknown>[];
  mods(): readonly Mod[];
}

interface Declared {
  readonly section: IniSection;
  readonly key: string;
  readonly setting: Setting<unknown>;
  readonly label?: string;
  /** Tells a mod of a new value. */
  apply?(value: unknown): void;
}

function declaredKeys({ modSettings, sections, mods }: IniNeeds): Map<string, Declared> {
  const ofModules = sections().flatMap(({ name, doc, keys }) => {
    const section = { name, doc };
    return Object.entries<Setting<unknown>>(keys).map(([key, setting]): Declared => ({ section, key, setting }));
  });
  const ofMods = mods().flatMap(({ id, name, manifest: { settings, description = "" } }) => {
    const mod = { id, settings };
    const section = { name: `Mod.${id}`, doc: description, mod: { id, name } };
    return settings.map(
      ({ key, label, help = "" }): Declared => ({
        ...{ section, key, label },
        setting: { ...(modSettings.settingOf(mod, key) ?? anyText), doc: help },
        apply: (value) => modSettings.set(mod, key, value),
      }),
    );
  });
  return new Map([...ofModules, ...ofMods].map((declared) => [idOf(declared.section.name, declared.key), declared]));
}

function contentOf(ini: Settings): IniContent {
  try {
    return ini.content();
  } catch (error) {
    throw new CommandError(`Melange.ini cannot be read: ${describeError(error)}.`);
  }
}

function describeIni(needs: IniNeeds): Ini {
  const { path, encoding, text, entries } = contentOf(needs.ini);
  const declared = declaredKeys(needs);
  const inFile = new Map(entries.map((entry) => [idOf(entry.section, entry.key), entry]));
  const sections = new Map<string, IniSection>();
  const keys = [...new Set([...declared.keys(), ...inFile.keys()])].map((id): IniKey => {
    const [known, entry] = [declared.get(id), inFile.get(id)];
    const { key, setting, label } = known ?? { key: entry?.key ?? "", setting: anyText as Setting<unknown> };
    const own = known?.section ?? { name: entry?.section ?? "", doc: "" };
    const section = sections.get(own.name.toLowerCase()) ?? own;
    sections.set(own.name.toLowerCase(), section);
    const current = entry?.value && isSecret(key) ? hiddenValue : (entry?.value ?? null);
    return {
      ...{ section: section.name, key, current, line: entry?.line, label, doc: setting.doc, accepts: setting.accepts },
      declared: known !== undefined,
      def: known ? setting.format(setting.default) : null,
      live: known?.apply !== undefined || needs.ini.isFollowed(section.name, key),
      value: setting.format((current === null ? undefined : setting.parse(current)) ?? setting.default),
      form: setting.form ?? { kind: "text" },
      locked: lockOn(section.name, key, undefined),
    };
  });
  return { path, encoding, text: withoutSecrets(text), sections: [...sections.values()], keys };
}

function changeIni(needs: IniNeeds, wanted: { section: string; key: string; value: string }): IniChange {
  const { ini } = needs;
  const { value } = wanted;
  const id = idOf(wanted.section, wanted.key);
  const known = declaredKeys(needs).get(id);
  const [section, key] = known ? [known.section.name, known.key] : [wanted.section, wanted.key];
  const subject = `[${section.slice(0, 80)}] ${key.slice(0, 80)}`;
  const lock = lockOn(section, key, value);
  if (lock) throw new CommandError(`${subject} cannot be changed from here. ${lock}`);

  const { text, entries } = contentOf(ini);
  const entry = entries.find((each) => idOf(each.section, each.key) === id);
  const isModKey = /^mod\.[\w-]{1,64}$/i.test(section) && key.length <= 256;
  if (!known && !entry && !isModKey) throw new CommandError(`There is no setting ${subject}.`, "badParams");
  if (!entry && text.length > maxCharacters) throw new CommandError("Melange.ini is too large to take another key.");
  const parsed = known?.setting.parse(value);
  if (value !== value.trim()) throw new CommandError(`${subject} cannot start or end with a space.`, "badParams");
  if (known && parsed === undefined)
    throw new CommandError(`${subject} must be ${known.setting.accepts}.`, "badParams");

  const live = known?.apply !== undefined || ini.isFollowed(section, key);
  const changed = entry?.value !== value;
  try {
    known?.apply?.(parsed);
    if (changed && !ini.edit(section, key, value)) {
      throw new CommandError(`${subject} could not be saved. Check that Melange.ini and its folder can be written.`);
    }
  } catch (error) {
    throw error instanceof SettingError ? new CommandError(error.message.slice(0, 400), "badParams") : error;
  }
  return { live, restart: changed && !live, changed };
}

export function iniMethods(needs: IniNeeds): Command[] {
  return implement(oasisMethods, {
    "ini.get": () => describeIni(needs),
    "ini.set": (params) => changeIni(needs, params),
  });
}
