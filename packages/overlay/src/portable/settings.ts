import { defineSettings, setting } from "@melange/core";
import { hotkeySetting } from "@melange/input/portable";

export const overlaySettings = defineSettings("Overlay", "The panels and menus over the game.", {
  ToggleKey: hotkeySetting("GRAVE", "Shows or hides the overlay. GRAVE is the key left of 1."),
  PassthroughKey: hotkeySetting("Shift+GRAVE", "Keeps the overlay on screen while the game has the input."),
  Scale: setting.float(1, "Makes the overlay larger or smaller. It already follows the window's height.", {
    min: 0.5,
    max: 3,
  }),
});
