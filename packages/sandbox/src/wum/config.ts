import { SettingError } from "@melange/core";
import { ApiError, type Data, Float, float } from "../api/data.ts";
import { defineFunction, defineNamespace, type Namespace } from "../api/declare.ts";
import { type Input, type Output, t } from "../api/types.ts";
import type { Configurable, ModSettings, SettingValue } from "../mod-settings.ts";

const described = { lua: "boolean|integer|number|string", ts: "boolean | number | string" };

const valueIn: Input<Data> = { ...t.data, ...described, expected: "a value" };
export const settingValue: Output<Data> = { ...t.data, ...described };

/** A `float` setting is a float in Lua also when it is whole. */
export function asDeclared({ settings }: Configurable, key: string, value: SettingValue | undefined): Data {
  const isFloat = typeof value === "number" && settings?.find((declared) => declared.key === key)?.type === "float";
  return isFloat ? float(value) : value;
}

export function configNamespace(values: ModSettings): Namespace {
  const doc = "The settings that spice.json declares. Players change them on the Mods page; Melange.ini keeps them.";
  return defineNamespace("config", doc, {
    get: defineFunction({
      doc: "The setting's value, in its declared type, or its default. Nothing for a key that is not declared.",
      params: [["key", t.string]],
      returns: t.maybe(settingValue),
      typescript: "<Value extends boolean | number | string = any>(key: string): Value",
      run: (mod, key) => asDeclared(mod, key, values.get(mod, key)),
    }),
    set: defineFunction({
      doc: "Changes a setting. Raises if the key is not declared, or the value has the wrong type or is out of range.",
      params: [
        ["key", t.string],
        ["value", valueIn],
      ],
      run(mod, key, value) {
        try {
          values.set(mod, key, value instanceof Float ? value.value : value);
        } catch (error) {
          throw error instanceof SettingError ? new ApiError(error.message) : error;
        }
      },
    }),
  });
}
