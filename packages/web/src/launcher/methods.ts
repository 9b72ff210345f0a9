// What Melange.exe answers besides setup's methods and those of Oasis with the game closed.
import { declareMethods, shape } from "@melange/core";
import type { Report } from "@melange/diagnostics/doctor";
import * as v from "valibot";

export const themes = ["system", "light", "dark"] as const;

export interface LauncherState {
  readonly version: string;
  readonly firstRun: boolean;
  readonly gameDir: string | null;
  /** Whether the next start will use `gameDir` too. A folder given by `--game` is kept only on request. */
  readonly saved: boolean;
  readonly theme: (typeof themes)[number];
  readonly elevated: boolean;
  /** What was refused before this start as administrator. */
  readonly resume?: string;
}

export interface Suggestion {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly why: string;
  readonly size: number;
  readonly installed: boolean;
  readonly compatible: boolean;
  /** Why it cannot be installed from here. */
  readonly reason?: string;
}

export interface SuggestionOutcome {
  readonly id: string;
  readonly ok: boolean;
  readonly message: string;
}

const nothing = shape<Record<string, never>>();

export const launcherMethods = declareMethods({
  "launcher.state": {
    summary: "The version and the player's choices.",
    result: shape<LauncherState>(),
    changes: false,
  },
  "launcher.setTheme": {
    summary: "Keeps the theme for the next start.",
    params: v.object({ theme: v.picklist(themes) }),
    result: nothing,
    changes: true,
  },
  "launcher.finishFirstRun": { summary: "Makes the next start open on Home.", result: nothing, changes: true },
  "launcher.quit": { summary: "Ends Melange.exe, once no change is under way.", result: nothing, changes: true },
  "launcher.launch": {
    summary: "Starts the game, through Steam if it is Steam's copy.",
    result: shape<{ how: "steam" | "exe"; laa?: string }>(),
    changes: true,
    minIntervalMs: 2000,
  },
  "launcher.openPath": {
    summary: "Shows one of Melange's folders in Explorer.",
    params: v.object({ what: v.picklist(["game", "mods", "logs", "backup", "export"]) }),
    result: nothing,
    changes: true,
  },
  "launcher.exportLogs": {
    summary: "Zips the last game's logs to the Desktop, with personal data hidden.",
    params: v.object({ reveal: v.optional(v.boolean(), false) }),
    result: shape<{ path: string; bytes: number; entries: number; dumps: number; onDesktop: boolean }>(),
    changes: true,
  },
  "launcher.doctor": {
    summary: "Checks the install, and each feature against the game's exe.",
    result: shape<Report & { text: string }>(),
    changes: false,
  },
  "launcher.shortcuts": {
    summary: "Makes shortcuts to the Melange.exe in the game's folder.",
    params: v.object({ startMenu: v.optional(v.boolean(), false), desktop: v.optional(v.boolean(), false) }),
    result: nothing,
    changes: true,
  },
  "recommended.get": {
    summary: "Fetches the Store's list, and gives the plugins that it suggests for a new player.",
    result: shape<{ source: "index" | "builtin"; items: Suggestion[] }>(),
    changes: false,
  },
  "recommended.apply": {
    summary: "Installs suggested plugins, with the settings that the list suggests.",
    params: v.object({ items: v.pipe(v.array(v.object({ id: v.string() })), v.maxLength(50)) }),
    result: shape<{ outcomes: SuggestionOutcome[] }>(),
    changes: true,
  },
});
