import { findProgramRecords, findRenderOptions } from "@melange/engine";
import { memory } from "@melange/native";

export const isFxaaOn = (): boolean => findRenderOptions(memory)?.fxaa ?? false;

/** Why FXAA cannot be switched on now. */
export function fxaaObstacle(): string | undefined {
  const options = findRenderOptions(memory);
  const record = findProgramRecords(memory).find(({ entry }) => entry === "CopyFxaa");
  if (!options || !record) return "The game has not made its FXAA program.";
  if (record.failed) return "The game's FXAA does not compile here. Set FixFxaa=1 under [MirageShaders] and restart.";
  const isSupersampled = options.samplesAcross > 1 || options.samplesDown > 1;
  return isSupersampled ? "FXAA cannot run while the game's SSAA or supersampling is on." : undefined;
}

/** The game reads the flag in each frame. Gives the obstacle, if there is one. */
export function setFxaa(on: boolean): string | undefined {
  const obstacle = on ? fxaaObstacle() : undefined;
  const options = findRenderOptions(memory);
  if (options && !obstacle) options.fxaa = on;
  return obstacle;
}
