import { defineSettings, setting } from "@melange/core";

export const gameSettings = defineSettings("Game", "The game's exe.", {
  LargeAddressAware: setting.bool(false, "4 GB mode. Melange.exe and melange install apply it to the exe."),
});

export const updateSettings = defineSettings("Update", "Looks for newer releases, once a feed is set.", {
  Feed: setting.text("", "The address of the latest release's manifest. While it is empty, nothing is ever fetched."),
  CheckInGame: setting.bool(true, "Whether Melange.exe looks at its start, and the game once a day."),
});
