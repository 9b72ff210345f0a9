import { join } from "node:path";

/** Loads an addon that ships beside the bundle. */
export function loadAddon<Exports>(name: string): Exports {
  const addon = { exports: {} as Exports };
  process.dlopen(addon, join(import.meta.dirname, name));
  return addon.exports;
}
