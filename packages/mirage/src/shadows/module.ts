import { defineModule } from "@melange/core";
import { findRenderOptions, renderFunctions, shadowMapSites } from "@melange/engine";
import { hookFunction, memory, nativeFunction } from "@melange/native";
import { liveLimits } from "../graphics/live-limits.ts";
import { type ShadowSettings, shadowSettings } from "../graphics/portable/settings.ts";
import { type GraphicsNeeds, requireMirage, requireSites, runPart } from "../graphics/run-part.ts";
import { ShadowMap } from "./shadow-map.ts";

export const mirageShadows = defineModule<GraphicsNeeds, ShadowSettings>({
  name: "MirageShadows",
  settings: shadowSettings,
  start(context) {
    const { frames, graphics, owned } = context;
    requireMirage(context);
    requireSites(context, shadowMapSites);
    const { createShadowTargets } = renderFunctions;
    const renderer = { options: () => findRenderOptions(memory), rebuild: () => nativeFunction(createShadowTargets)() };
    const map = new ShadowMap(graphics.requests, renderer, liveLimits);
    // This reads the manifests, which the first frame would otherwise do, so that frame comes no later.
    const hook = owned.use(hookFunction(createShadowTargets, { onEnter: () => map.beforeFirstBuild() }));
    owned.use(
      frames.onNextUpdate(() => {
        if (map.built) hook[Symbol.dispose]();
      }),
    );
    const names = { title: "Shadows", id: "shadowmap", verb: "mirage.shadows" };
    runPart(context, { key: "shadows", section: shadowSettings, ...names }, map);
  },
});
