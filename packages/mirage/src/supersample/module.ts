import { defineModule } from "@melange/core";
import { sceneTargetSites } from "@melange/engine";
import { type SupersampleSettings, supersampleSettings } from "../graphics/portable/settings.ts";
import { type GraphicsNeeds, requireMirage, requireSites, runPart } from "../graphics/run-part.ts";
import { Supersampling } from "./supersampling.ts";

export const mirageSupersample = defineModule<GraphicsNeeds, SupersampleSettings>({
  name: "MirageSupersample",
  settings: supersampleSettings,
  start(context) {
    requireMirage(context);
    requireSites(context, sceneTargetSites);
    const names = { title: "Supersampling", id: "supersample", verb: "mirage.supersample" };
    const part = new Supersampling(context.graphics.requests, context.targets);
    runPart(context, { key: "supersample", section: supersampleSettings, ...names }, part);
  },
});
