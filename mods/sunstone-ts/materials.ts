// Works the GLSL in shaders/, which draws the land, the models and the sea in place of the game's own.
import type { Quality } from "./qualities.ts";
import type { Settings } from "./settings.ts";
import type { Theme } from "./themes.ts";

/** The sections of shaders/params.ini. */
const land = ["Landscape.cg", "*FragmentMain"] as const;
const models = ["FixedFunction.cg", "FFFragmentMain*Lit*"] as const;
const sea = ["Water.cg", "WaterFragmentMain"] as const;

type Section = readonly [file: string, entry: string];

const shadowFilters = { soft: 1, contactHardening: 2 };

function setSliders(section: Section, sliders: Record<string, number | boolean | readonly number[]>): void {
  for (const [name, value] of Object.entries(sliders)) {
    const [first = 0, ...rest] = [value].flat().map(Number);
    wum.shaders.setParam(...section, name, first, ...rest);
  }
}

export function bindTextures(): void {
  const tile = (name: string): number => wum.draw.texture(`textures/${name}.png`, { wrap: "repeat" });
  wum.shaders.setTexture(...land, "groundMap", tile("ground"));
  wum.shaders.setTexture(...sea, "waveMap", tile("waves"));
  wum.shaders.setTexture(...sea, "patternMap", tile("patterns"));
}

export function applyMaterials(quality: Quality, theme: Theme, settings: Settings): void {
  const { on, strength, detailed, cinematic } = quality;
  // The land's shaders also draw the shadows, so they stay on without the lighting.
  for (const entry of ["Landscape", "HeightMap"]) wum.shaders.enableGlsl(land[0], `${entry}FragmentMain`, on);
  for (const entry of ["Lit", "LitCol", "TexLit", "TexLitCol"]) {
    wum.shaders.enableGlsl(models[0], `FFFragmentMain${entry}`, on && settings.lighting);
  }
  wum.shaders.enableGlsl(...sea, on && settings.water);

  const light = { drama: strength, naturalGreens: theme.naturalGreens * strength };
  setSliders(models, { ...light, rim: strength });
  setSliders(land, {
    ...{ ...light, newLight: settings.lighting, relief: detailed ? theme.relief * strength : 0 },
    ...{ sunTint: theme.sun, shadeTint: theme.shade, skyTint: theme.sky, bounceTint: theme.bounce },
    ...{ reflectance: theme.reflectance, gloss: theme.gloss },
    shadowFilter: detailed ? shadowFilters.contactHardening : shadowFilters.soft,
  });
  setSliders(sea, { foam: detailed, caustics: detailed, scenery: detailed, richness: cinematic });
}
