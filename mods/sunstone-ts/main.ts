import { applyEffects } from "./effects.ts";
import { applyGraphics } from "./graphics.ts";
import { applyMaterials, bindTextures } from "./materials.ts";
import { qualities } from "./qualities.ts";
import { readSettings } from "./settings.ts";
import { applySkin } from "./skin.ts";
import { followSun } from "./sun.ts";
import { currentTheme } from "./themes.ts";

function apply(): void {
  const settings = readSettings();
  const quality = qualities[settings.quality];
  const theme = currentTheme();
  applyGraphics(quality);
  applyMaterials(quality, theme, settings);
  applyEffects(quality, theme, settings);
  applySkin(quality.on, settings);
  followSun(quality.on);
}

bindTextures();
apply();
wum.events.on("melange.setting", apply);
wum.events.on("melange.scene", apply);
