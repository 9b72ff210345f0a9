import type { Scene } from "./scene.ts";

type NewerParts = Pick<Scene, "kind" | "objects" | "script">;

/** Of the parts that version 2 adds to both scenes and patches, those that say more than their absence would. */
export function newerPartsInUse({ kind, objects, script }: NewerParts): NewerParts {
  return {
    ...(kind?.survivor && { kind }),
    ...(objects?.length && { objects }),
    ...(script?.present && { script }),
  };
}
