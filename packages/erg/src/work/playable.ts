import type { Install } from "../files/install.ts";
import { unfinishedParts } from "../model/objects.ts";
import { LevelError } from "../model/problem.ts";
import type { Scene } from "../model/scene.ts";

/** What stands between a scene and playing it. */
export function warningsAbout(install: Install, scene: Scene): string[] {
  const needsLists = scene.objects?.some((object) => object.type === "crate" && object.crate.kind !== "health");
  try {
    return unfinishedParts(scene, needsLists ? install.crateContents : undefined);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return [...unfinishedParts(scene), `The contents of the crates cannot be checked: ${error.message}.`];
  }
}

export function requirePlayable(install: Install, scene: Scene): void {
  if (install.hasStem(scene.stem))
    throw new LevelError(`${scene.stem} is the name of one of the game's levels. Choose another`, "refused");
  const warnings = warningsAbout(install, scene);
  if (warnings.length > 0) throw new LevelError(warnings.join(" "), "refused");
}
