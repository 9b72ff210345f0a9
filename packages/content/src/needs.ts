import { join } from "node:path";
import type { Commands } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Engine } from "@melange/engine";
import { host } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import type { ActiveMods } from "@melange/thumper";
import type { ModFile } from "./mod-file.ts";

export interface ContentNeeds extends Pick<Engine, "build" | "frames" | "scenes"> {
  readonly commands: Commands;
  readonly jobs: Jobs;
  readonly overlay: Overlay;
  readonly thumper: ActiveMods;
}

export const inCache = (...path: string[]): string => join(host.homeFolder, "Melange", "cache", ...path);

/** In load order. */
export function filesOf({ active }: ActiveMods, key: "schemes" | "factoryWeapons" | "music"): ModFile[] {
  return active.flatMap(({ id, dir, manifest }) => manifest[key].map((entry) => ({ ...entry, mod: id, dir })));
}
