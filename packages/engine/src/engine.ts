import { join } from "node:path";
import { defineModule, defineSettings, setting, type ValuesOf } from "@melange/core";
import { host, memory } from "@melange/native";
import { findMatchVm, isMatchOnline } from "./bindings/index.ts";
import { type Build, identifyBuild, requireKnownBuild } from "./build.ts";
import { MessageBus } from "./bus/message-bus.ts";
import { registryWriter } from "./bus/registry-file.ts";
import { Frames } from "./frames.ts";
import { type SceneSigns, Scenes } from "./scenes.ts";

/** The game as features see it. Each part is silent until it is hooked, so anyone may listen on any build. */
export interface Engine {
  readonly build: Build;
  readonly frames: Frames;
  readonly bus: MessageBus;
  readonly scenes: Scenes;
}

export function createEngine(): Engine {
  return { build: identifyBuild(), frames: new Frames(), bus: new MessageBus(), scenes: new Scenes() };
}

const eventBusSettings = defineSettings("EventBus", "The engine's messages, for mods and the log.", {
  DumpRegistry: setting.bool(false, "Writes the id and name of every message to Melange\\messages.tsv."),
});

export const eventBus = defineModule<Engine, ValuesOf<typeof eventBusSettings>>({
  name: "EventBus",
  settings: eventBusSettings,
  start({ build, bus, frames, settings, log, owned }) {
    requireKnownBuild(build);
    owned.use(bus.hook());
    if (!settings.DumpRegistry) return;
    const update = registryWriter(join(host.homeFolder, "Melange", "messages.tsv"), bus.names, log);
    owned.use(frames.onUpdate.on((frame) => frame % 60 === 1 && update()));
  },
});

export const sceneTracker = defineModule<Engine>({
  name: "Scenes",
  doc: "Tells mods when the menu, a loading screen or a match is up.",
  start({ build, bus, frames, scenes, log, owned }) {
    requireKnownBuild(build);
    let turns = 0;
    const signs: SceneSigns = {
      messagesReady: () => bus.names.ready,
      matchVm: () => findMatchVm(memory),
      online: () => isMatchOnline(memory),
      turnsStarted: () => (bus.hooked ? turns : undefined),
    };
    owned.use(
      bus.on("GameLogic.Turn.Started", ({ path }) => {
        if (path === "post") turns++;
      }),
    );
    const startSuddenDeath = (): void => {
      scenes.suddenDeath = true;
    };
    // The game's own script for a versus match sends only the first.
    for (const name of ["Comment.SuddenDeath", "GameLogic.ActivateSuddenDeath"])
      owned.use(bus.on(name, startSuddenDeath));
    owned.use(frames.onUpdate.on((frame) => scenes.update(frame, signs)));
    owned.use(scenes.onChange.on((scene) => log.info(`The scene is ${scene}.`, { scene })));
  },
});
