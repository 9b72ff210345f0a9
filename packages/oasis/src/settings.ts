import { defineSettings, setting, type ValuesOf } from "@melange/core";
import { hotkeySetting } from "@melange/input/portable";

export const oasisSettings = defineSettings("Oasis", "The game in a browser, on this computer only.", {
  AutoStart: setting.bool(false, "Listen from the game's start, rather than once Oasis is opened."),
  AutoOpen: setting.bool(false, "Open a browser tab whenever listening starts."),
  Port: setting.int(8765, "The first port to try on 127.0.0.1. 0 takes any free one.", { min: 0, max: 65_535 }),
  PortRange: setting.int(10, "How many ports to try.", { min: 1, max: 1000 }),
  MaxClients: setting.int(4, "How many tabs and scripts can be connected at once.", { min: 1, max: 32 }),
  ReadOnly: setting.bool(false, "Refuse whatever would change something, the consoles included."),
  RawInspect: setting.bool(true, "Let the entity inspector show the game's memory as bytes."),
  WebRoot: setting.text("", "Serve the app from this folder, for work on the app itself."),
  Hotkey: hotkeySetting("Ctrl+Shift+O", "Opens Oasis in the browser."),
});

export type OasisSettings = ValuesOf<typeof oasisSettings>;
