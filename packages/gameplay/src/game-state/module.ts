import { type Channels, type Commands, defineModule, type Settings, setting } from "@melange/core";
import { type Engine, landSites, requireKnownBuild, stateSites } from "@melange/engine";
import { GameState, Land } from "@melange/engine/state";
import { allocate, checkSite, HookError, memory, nativeCallback, nativeCaller } from "@melange/native";
import type { GameView } from "./game-namespace.ts";
import { LandRays } from "./land-rays.ts";
import { stateFeeds, stateVerbs } from "./verbs.ts";

const access = { allocate, memory, nativeCallback, nativeCaller };

/** Fills in `game` for as long as it runs. */
export const gameState = defineModule<
  Engine & { channels: Channels; commands: Commands; ini: Settings; game: GameView }
>({
  name: "GameState",
  doc: "Reads the worms, teams, variables and land of a match, for mods and tools.",
  start({ build, channels, commands, frames, game, ini, scenes, log, owned }) {
    requireKnownBuild(build);
    for (const site of Object.values(stateSites)) checkSite(site);
    const state = new GameState(access, scenes);
    game.state = state;
    owned.defer(() => {
      game.state = game.rays = undefined;
    });
    const allowsRaw = ini.peek("Oasis", "RawInspect", setting.bool(true, ""));
    for (const verb of stateVerbs(state, frames, allowsRaw)) owned.use(commands.register(verb));
    for (const channel of stateFeeds(state, frames)) owned.use(channels.register(channel));

    try {
      for (const site of Object.values(landSites)) checkSite(site);
      game.rays = new LandRays({ land: new Land(access), frames, state, log });
      owned.use(scenes.onMatchEnd.on(() => game.rays?.endMatch()));
    } catch (error) {
      if (!(error instanceof HookError)) throw error;
      log.warn(`wum.game.landRay is off because ${error.message}.`);
    }
  },
});
