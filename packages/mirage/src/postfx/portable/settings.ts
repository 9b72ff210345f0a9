import { defineSettings, setting, type ValuesOf } from "@melange/core";
import { hotkeySetting } from "@melange/input/portable";

export const postFxSettings = defineSettings("MiragePostFX", "Post-processing effects from mods.", {
  ToggleKey: hotkeySetting("Ctrl+Shift+F8", "Bypasses all effects, or brings them back."),
  GpuTimers: setting.bool(true, "Times each effect on the GPU, for the Mirage/Post-FX panel."),
  Stack: setting.text("", "Your choices, as <id>:<order>:<0 or 1> with commas between. The Post-FX panel writes it."),
});

export type PostFxSettings = ValuesOf<typeof postFxSettings>;
