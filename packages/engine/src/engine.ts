import { defineModule } from "@melange/core";
import { memory } from "@melange/native";
import { findMatchVm, isMatchOnline } from "./bindings/index.ts";
import { type Build, identifyBuild, requireKnownBuild } from "./build.ts";
import { MessageBus } from "./bus/message-bus.ts";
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

export const eventBus = defineModule<Engine>({
  name: "EventBus",
  doc: "The engine's messages, for mods and the log.",
  start({ build, bus, owned }) {
    requireKnownBuild(build);
    owned.use(bus.hook());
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
    owned.use(frames.onUpdate.on((frame) => scenes.update(frame, signs)));
    owned.use(scenes.onChange.on((scene) => log.info(`The scene is ${scene}.`, { scene })));
  },
});
