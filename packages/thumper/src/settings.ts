import { defineSettings, setting, type ValuesOf } from "@melange/core";

export const thumperSettings = defineSettings("Thumper", "Finds the mods, and decides which of them load.", {
  ModsDir: setting.text("Mods", "The folder that holds one folder per mod: absolute, or from the game folder."),
  SweepIncompatible: setting.bool(true, "Set mods that this Melange cannot load aside, until it can."),
  AutoGrantDeepDesert: setting.bool(false, "Give Deep Desert to every mod that asks, without a question. For authors."),
  MaxModMessages: setting.int(48, "Engine messages that all content mods together may add.", { min: 0, max: 73 }),
  GrantSalt: setting.text("", "Ties your Deep Desert grants to this install. It is made with the first; keep it."),
});

export type ThumperSettings = ValuesOf<typeof thumperSettings>;
