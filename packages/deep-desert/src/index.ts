import { type Commands, defineModule } from "@melange/core";
import type { Build, Frames } from "@melange/engine";
import * as bindings from "@melange/engine/bindings";
import { paintFrame } from "@melange/gl";
import { guard } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { ApiError, type ImportableModule, type Sandbox } from "@melange/sandbox";
import type { Thumper } from "@melange/thumper";
import { liveGame } from "./live-game.ts";
import { nativeModule } from "./native-module.ts";
import { Consent, grantsPanel, hostModule, unsafeNamespace } from "./portable/index.ts";
import { paintMarker } from "./portable/marker.ts";

interface Needs {
  readonly build: Build;
  readonly commands: Commands;
  readonly frames: Frames;
  readonly overlay: Overlay;
  readonly sandbox: Sandbox;
  readonly thumper: Thumper;
}

function engineModule(build: Build): ImportableModule {
  return {
    specifier: "melange:engine",
    create(): object {
      if (build.known) return { ...bindings };
      throw new ApiError(`cannot import "melange:engine": its addresses are those of ${bindings.build1077.label}`);
    },
  };
}

/** Start it after Thumper and after all that lets mods draw, so that no mod can cover the marker. */
export const deepDesert = defineModule<Needs>({
  name: "DeepDesert",
  doc: "Gives raw access to the game to the mods that you allow it. Off, no mod has any.",
  start({ build, commands, frames, overlay, sandbox, thumper, log, owned }) {
    const game = liveGame(build);
    owned.use(sandbox.addNamespace(unsafeNamespace(game, log)));
    const modules = [nativeModule(game), engineModule(build), hostModule({ sandbox, commands, overlay, guard })];
    for (const module of modules) owned.use(sandbox.addModule(module));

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
