import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Registry } from "./registry-format.ts";

let loaded: WeakRef<Registry> | undefined;

/** The table that the build derives from Khronos's registry. It is large, so it stays only while someone holds it. */
export function loadRegistry(): Registry {
  const registry: Registry =
    loaded?.deref() ?? JSON.parse(readFileSync(join(import.meta.dirname, "gl-registry.json"), "utf8"));
  loaded = new WeakRef(registry);
  return registry;
}
