import { defineModule } from "@melange/core";
import { paintFrame } from "@melange/gl";
import { liveGame } from "./live-game.ts";
import { importableModules, type ModuleNeeds } from "./modules/index.ts";
import { Consent } from "./portable/consent.ts";
import { grantsPanel } from "./portable/grants-panel.ts";
import { paintMarker } from "./portable/marker.ts";
import { unsafeNamespace } from "./portable/unsafe-namespace.ts";

/** Start it after Thumper and after all that lets mods draw, so that no mod can cover the marker. */
export const deepDesert = defineModule<ModuleNeeds>({
  name: "DeepDesert",
  doc: "Gives raw access to the game to the mods that you allow it. Off, no mod has any.",
  start(needs) {
    const { build, frames, overlay, sandbox, thumper, log, owned } = needs;
    const game = liveGame(build);
    owned.use(sandbox.addNamespace(unsafeNamespace(game, log)));
    for (const module of importableModules(needs, game, log)) owned.use(sandbox.addModule(module));

    const consent = owned.use(new Consent(thumper, overlay));
    owned.use(overlay.panel(grantsPanel(thumper, consent)));
    let reviewed: unknown;
    let marked = false;
    owned.use(
      frames.onDraw.on(() => {
        const { active } = thumper;
        if (active !== reviewed) {
          reviewed = active;
          marked = active.some((mod) => mod.deepDesert.granted);
          consent.review();
        }
        if (marked) paintFrame(frames.deviceContext, paintMarker);
      }),
    );
  },
});
