import { defineSettings, type Setting, setting, type ValuesOf } from "@melange/core";
import { hotkeySetting } from "@melange/input/portable";

/** The player's value, or `auto` to follow the mods. */
export type Auto<Value> = Value | "auto";

function orAuto<Value>(inner: Setting<Value>): Setting<Auto<Value>> {
  return {
    default: "auto",
    doc: inner.doc,
    accepts: `auto, or ${inner.accepts}`,
    parse: (text) => (/^\s*(auto)?\s*$/i.test(text) ? "auto" : inner.parse(text)),
    format: (value) => (value === "auto" ? "auto" : inner.format(value)),
  };
}

function onOrOff(doc: string): Setting<boolean> {
  return { ...setting.bool(false, doc), accepts: "on or off", format: (on) => (on ? "on" : "off") };
}

export const textureSettings = defineSettings("MirageTextures", "Sharper textures. auto follows the mods.", {
  Anisotropy: orAuto(setting.int(0, "Keeps slanted surfaces sharp. 0 is the game's own look.", { min: 0, max: 16 })),
  Trilinear: orAuto(onOrOff("Blends between a texture's levels of detail, which hides the seams.")),
  LodBias: orAuto(setting.float(0, "Below 0 is sharper, and above 0 softer.", { min: -8, max: 8 })),
});

export const shadowChoices = ["auto", "vanilla", "512", "1024", "2048", "4096"] as const;

export const shadowSettings = defineSettings("MirageShadows", "Finer shadows.", {
  ShadowMapSize: setting.choice("auto", shadowChoices, "auto follows the mods; vanilla keeps the game's own size."),
});

export const sampleChoices = ["auto", "vanilla", "off", "2", "4", "8", "16"] as const;

export const supersampleSettings = defineSettings("MirageSupersample", "Smoother edges, from a larger picture.", {
  Samples: setting.choice("auto", sampleChoices, "auto follows the mods; vanilla keeps the game's own /SSAA."),
});

export const displaySettings = defineSettings("Display", "Borderless fullscreen at the monitor's resolution.", {
  Fullscreen: setting.bool(false, "Whether the game covers its monitor. Switching in the game writes it."),
  Hotkey: hotkeySetting("Alt+RETURN", "Switches between the window and fullscreen."),
});

export type TextureSettings = ValuesOf<typeof textureSettings>;
export type ShadowSettings = ValuesOf<typeof shadowSettings>;
export type SupersampleSettings = ValuesOf<typeof supersampleSettings>;
export type DisplaySettings = ValuesOf<typeof displaySettings>;

/** The keys that have the last word over the mods. */
export type Choices = TextureSettings & ShadowSettings & SupersampleSettings;
