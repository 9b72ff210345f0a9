import { defineModule } from "@melange/core";
import { renderFunctions } from "@melange/engine";
import { type TextureSettings, textureSettings } from "../graphics/portable/settings.ts";
import { type GraphicsNeeds, requireMirage, requireSites, runPart } from "../graphics/run-part.ts";
import { Clarity } from "./clarity.ts";

export const mirageTextures = defineModule<GraphicsNeeds, TextureSettings>({
  name: "MirageTextures",
  settings: textureSettings,
  start(context) {
    requireMirage(context);
    requireSites(context, { uploadTexture: renderFunctions.uploadTexture });
    const clarity = context.owned.use(new Clarity(context.graphics.requests, context.hub));
    const names = { title: "Textures", id: "texclarity", verb: "mirage.textures" };
    runPart(context, { key: "textures", section: textureSettings, ...names }, clarity);
  },
});
