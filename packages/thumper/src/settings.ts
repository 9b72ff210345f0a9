import { defineSettings, type SettingsSection, setting } from "@melange/core";

export const thumperSettings: SettingsSection<{ ModsDir: string }> = defineSettings("Thumper", "Finds the mods.", {
  ModsDir: setting.text("Mods", "The folder that holds one folder per mod: absolute, or from the game folder."),
});
