// Small enough for the game to load: it needs none of the codec.
import { type ClassLayout, classesOf } from "./layout.ts";
import { weaponClasses } from "./weapon-classes.ts";

const plainTypes = ["f32", "i32", "u32", "u16", "u8", "bool", "str"] as const;
export type WeaponFieldType = (typeof plainTypes)[number];

export const payloadClass = "PayloadWeaponPropertiesContainer";

let classes: ClassLayout[] | undefined;

/** The fields of a weapon's class that hold one number, switch or text, its parents' too. None for any other class. */
export function weaponFields(className: string): Map<string, WeaponFieldType> {
  classes ??= classesOf(weaponClasses);
  const layout = classes.find(({ name }) => name === className);
  const found = layout?.parent ? weaponFields(layout.parent) : new Map<string, WeaponFieldType>();
  for (const { name, type, list, components } of layout?.fields ?? []) {
    const plain = plainTypes.find((each) => each === type);
    if (plain && !list && !components) found.set(name, plain);
  }
  return found;
}

const ranges = {
  f32: [-1e9, 1e9],
  i32: [-(2 ** 31), 2 ** 31 - 1],
  u32: [0, 2 ** 32 - 1],
  u16: [0, 0xffff],
  u8: [0, 0xff],
} as const;

/** What a field takes, worded to follow "must be", unless the value fits. */
export function misfit(type: WeaponFieldType, value: unknown): string | undefined {
  if (type === "bool") return typeof value === "boolean" ? undefined : "true or false";
  if (type === "str") return typeof value === "string" && !value.includes("\0") ? undefined : "text";
  const [least, most] = ranges[type];
  const fits = typeof value === "number" && value >= least && value <= most;
  if (fits && (type === "f32" || Number.isInteger(value))) return undefined;
  return `a ${type === "f32" ? "" : "whole "}number from ${least} to ${most}`;
}

/** For a name that is none of `fields`: how the one that it differs from only in letter case is spelled. */
export function spellingHint(name: string, fields: Iterable<string>): string {
  const meant = [...fields].find((field) => field.toLowerCase() === name.toLowerCase());
  return meant ? `; it is spelled ${meant}` : "";
}
