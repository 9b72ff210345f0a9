import { join } from "node:path";
import { defineModule, defineSettings, setting, type ValuesOf } from "@melange/core";
import { hotkeySetting } from "@melange/input/portable";
import { host } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { type Sandbox, ScriptConsole } from "@melange/sandbox";
import type { Services } from "../services.ts";
import { History } from "./history.ts";
import { ConsolePanel } from "./panel.ts";
import { consoleVerbs } from "./verbs.ts";

const consoleSettings = defineSettings("LuaConsole", "A console for trying out Lua and TypeScript in the game.", {
  Hotkey: hotkeySetting("Ctrl+Shift+F10", "Opens the console."),
  HistorySize: setting.int(500, "Lines kept in Documents\\Melange\\console_history.txt.", { min: 0, max: 10_000 }),
});

export const luaConsole = defineModule<
  Services & { sandbox: Sandbox; overlay: Overlay },
  ValuesOf<typeof consoleSettings>
>({
  name: "LuaConsole",
  settings: consoleSettings,
  start({ commands, frames, overlay, sandbox, settings, log, owned }) {
    const console = owned.use(new ScriptConsole(sandbox));
    for (const verb of consoleVerbs(console)) owned.use(commands.register(verb));

    const history = new History(
      join(host.documentsFolder, "Melange", "console_history.txt"),
      settings.HistorySize,
      log,
    );
    const panel = new ConsolePanel(console, history);
    owned.use(console.printed.on((text) => panel.print(text)));
    owned.use(
      overlay.panel({
        id: "lua.console",
        title: "Lua/Console",
        size: [46, 24],
        hotkey: settings.Hotkey,
        draw: (ui) => panel.draw(ui, frames.count),
      }),
    );
  },
});
