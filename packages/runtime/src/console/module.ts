import { join } from "node:path";
import { defineModule, defineSettings, setting, type ValuesOf } from "@melange/core";
import { hotkeySetting } from "@melange/input/portable";
import { host } from "@melange/native";
import type { Overlay } from "@melange/overlay/portable";
import { type Sandbox, ScriptConsole } from "@melange/sandbox";
import type { MatchVm } from "@melange/sim/portable";
import type { Services } from "../services.ts";
import { Consoles } from "./consoles.ts";
import { History } from "./history.ts";
import { ConsolePanel } from "./panel.ts";
import { consoleVerbs } from "./verbs.ts";

const consoleSettings = defineSettings("LuaConsole", "A console for trying out Lua and TypeScript in the game.", {
  Hotkey: hotkeySetting("Ctrl+Shift+F10", "Opens the console."),
  MatchConsoleOnline: setting.bool(false, "Lets it run code in an online match, which desyncs it. For tests."),
  HistorySize: setting.int(500, "Lines kept in Documents\\Melange\\console_history.txt.", { min: 0, max: 10_000 }),
});

export const luaConsole = defineModule<
  Services & { sandbox: Sandbox; overlay: Overlay; matchVm: MatchVm },
  ValuesOf<typeof consoleSettings>
>({
  name: "LuaConsole",
  settings: consoleSettings,
  start({ commands, frames, overlay, sandbox, matchVm, settings, log, owned }) {
    const console = owned.use(new ScriptConsole(sandbox));
    const consoles = new Consoles(console, matchVm.console);
    matchVm.console.allowedOnline = settings.MatchConsoleOnline;
    for (const verb of consoleVerbs(consoles)) owned.use(commands.register(verb));

    const history = new History(
      join(host.documentsFolder, "Melange", "console_history.txt"),
      settings.HistorySize,
      log,
    );
    const panel = new ConsolePanel(consoles, history);
    for (const { printed } of [console, matchVm.console]) owned.use(printed.on((text) => panel.print(text)));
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
