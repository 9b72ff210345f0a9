import { join } from "node:path";
import { automation } from "@melange/core/automation";
import { eventBus, sceneTracker } from "@melange/engine";
import { Input } from "@melange/input";
import { mirageDraw, Notices, screenNotices } from "@melange/mirage";
import { host } from "@melange/native";
import { Overlay } from "@melange/overlay";
import { benchmarks } from "./benchmarks/module.ts";
import { mods, Namespaces } from "./mods.ts";
import type { Services } from "./services.ts";
import { runtimeVerbs } from "./verbs/module.ts";

/** Starts every module, in order, and hands each what it needs from the others. They stop in reverse. */
export function startFeatures(services: Services): void {
  const { modules, commands, frames } = services;
  const namespaces = new Namespaces();
  const notices = new Notices();
  const input = new Input();
  const overlay = new Overlay(input.hotkeys);
  modules.start(eventBus, services);
  modules.start(sceneTracker, services);
  modules.start(mirageDraw, { frames, addNamespace: namespaces.add });
  modules.start(screenNotices, { frames, notices });
  modules.start(mods, { ...services, namespaces });
  modules.start(runtimeVerbs, services);
  modules.start(benchmarks, services);
  modules.start(automation, { commands, folder: join(host.documentsFolder, "Melange") });
}
