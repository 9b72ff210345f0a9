import type { Channels, Commands, Logger } from "@melange/core";
import type { Engine } from "@melange/engine";
import * as bindings from "@melange/engine/bindings";
import type { Lobby } from "@melange/lobby/portable";
import { guard } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { ApiError, type ImportableModule, lazyModule, type Sandbox } from "@melange/sandbox";
import type { Thumper } from "@melange/thumper";
import type { RawGame } from "../portable/raw-game.ts";
import type { DiagnosticsNeeds } from "./diagnostics.ts";
import type { GlStages } from "./gl.ts";
import { load } from "./load.cjs";
import type { HashedTicks, Matches } from "./sim-services.ts";

export interface ModuleNeeds extends Engine, DiagnosticsNeeds {
  readonly channels: Channels;
  readonly commands: Commands;
  readonly lobby: Lobby;
  readonly matchVm: Matches;
  readonly overlay: Overlay;
  readonly sandbox: Sandbox;
  readonly stages: GlStages;
  readonly thumper: Thumper;
  readonly ticks: HashedTicks;
}

/** What granted mods can import. */
export function importableModules(needs: ModuleNeeds, game: RawGame, log: Logger): ImportableModule[] {
  const all = { ...needs, guard, log };
  const forKnownBuild: typeof lazyModule = (specifier, make) =>
    lazyModule(specifier, () => {
      if (needs.build.known) return make();
      throw new ApiError(`cannot import "${specifier}": its addresses are those of ${bindings.build1077.label}`);
    });
  return [
    lazyModule("melange:native", () => load.native().nativeModule(game).create),
    lazyModule("melange:host", () => load.host().hostModule(all).create),
    lazyModule("melange:diagnostics", () => load.diagnostics().diagnosticsModule(all)),
    lazyModule("melange:gl", () => load.gl().glModule(all)),
    lazyModule("melange:mods", () => load.mods().modsModule(all)),
    forKnownBuild("melange:engine", () => () => ({ ...bindings })),
    forKnownBuild("melange:bus", () => load.bus().busModule(all)),
    forKnownBuild("melange:levels", () => load.levels().levelsModule(all)),
    forKnownBuild("melange:sim", () => load.sim().simModule(all)),
    forKnownBuild("melange:state", () => load.state().stateModule(all)),
  ];
}
