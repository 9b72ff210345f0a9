// What Melange.exe's pages can ask of setup. Paths inside the game folder are written with backslashes.
import { declareChannels, declareMethods, shape } from "@melange/core";
import * as v from "valibot";

export type Shop = "steam" | "gog" | "unknown";

export interface GameCheck {
  readonly path: string;
  readonly verdict: "ok" | "wrongBuild" | "noExe" | "notFound" | "unreadable";
  readonly store: Shop;
  readonly running: boolean;
  /** `sha256` is the same with 4 GB mode on or off. */
  readonly exe?: { size: number; timestamp: number; sha256: string; build: string; largeAddressAware: boolean };
  /** What is wrong and what to do, unless the verdict is `ok`. */
  readonly error?: string;
}

export interface Candidate {
  readonly path: string;
  readonly source: "saved" | "self" | "steam" | "gog";
  readonly library?: string;
  readonly check: GameCheck;
}

export interface LoaderDll {
  readonly file: string;
  /** Such as "Ultimate ASI Loader" or "ReShade". */
  readonly description: string;
  readonly loadsPlugins: boolean;
  readonly ours: boolean;
}

export interface BackupInfo {
  readonly id: string;
  readonly created: string;
  /** What was done when it was made, which restoring it undoes. */
  readonly action: string;
  readonly files: readonly { path: string; op: "added" | "replaced" | "removed" }[];
}

export interface SetupStatus {
  readonly game: GameCheck | null;
  readonly running: boolean;
  /** `ual` is any ASI loader, ours too. `other` is a dinput8.dll that loads no plugins, with no loader beside it. */
  readonly loader: { state: "none" | "ual" | "other"; dll?: LoaderDll };
  readonly otherLoaders: readonly LoaderDll[];
  readonly melange: {
    /** `older` and `newer` are against this release. `original` is the C++ Melange, of any version. */
    state: "missing" | "installed" | "disabled" | "older" | "newer" | "damaged" | "original";
    version?: string;
    path?: string;
    duplicates: readonly string[];
    /** The files that are missing or changed. */
    damaged: readonly string[];
    lastLoad?: { at: string };
  };
  readonly ini: { present: boolean };
  /** Programs of Melange's earlier names. */
  readonly legacy: readonly string[];
  readonly payload: { ok: boolean; version: string; missing: readonly string[]; fromGameFolder: boolean };
  /** The newest first. */
  readonly backups: readonly BackupInfo[];
  readonly install?: { melange: string; installedAt: string };
}

export interface PlanStep {
  readonly op: "add" | "replace" | "remove" | "keep";
  readonly path: string;
  readonly detail: string;
}

export interface Plan {
  readonly planId: string;
  readonly steps: readonly PlanStep[];
  /** The plan is refused until it is asked for with `replaceLoader` or `allowDowngrade`. */
  readonly needsChoice?: "loader" | "downgrade";
  readonly refused?: string;
}

export interface Applied {
  readonly ok: true;
  readonly backupId?: string;
  readonly status: SetupStatus;
}

export interface VanillaPlan {
  readonly planId: string;
  readonly refused?: string;
  /** What goes to the backup. */
  readonly groups: readonly { id: string; label: string; paths: readonly string[]; files: number }[];
  readonly files: number;
  readonly bytes: number;
  /** Neither known to be the game's nor a framework's. They stay. */
  readonly unrecognised: readonly string[];
  /** Recordings among what goes, which are first copied to `replaysDir`. */
  readonly replays: readonly string[];
  readonly replaysDir: string | null;
  /** The frameworks found that overwrite the game's own files, which only the shop can put back. */
  readonly overwrites: readonly string[];
  readonly store: Shop;
  /** Whether this program is among what goes, and so should close afterwards. */
  readonly selfInGame: boolean;
}

export interface Size {
  readonly w: number;
  readonly h: number;
}

export interface DisplayState {
  readonly monitor: Size | null;
  readonly modes: readonly Size[];
  readonly windowed: Size | null;
  readonly source: "local" | "default" | "none";
  readonly localCfg: boolean;
  /** The stock launcher's `/FS`. */
  readonly exclusive: boolean;
  readonly fullscreen: boolean;
  readonly enabled: boolean;
  readonly hotkey: string;
  readonly melangeIni: boolean;
  readonly running: boolean;
  readonly refused?: string;
  readonly removedFs?: boolean;
}

export interface MemoryState {
  /** The setting, the bit in the exe, and whether Melange set that bit. */
  readonly enabled: boolean;
  readonly active: boolean;
  readonly byMelange: boolean;
  readonly melangeIni: boolean;
  readonly running: boolean;
  readonly refused?: string;
}

export interface UpdateStatus {
  readonly current: string;
  /** `off` while no feed is configured. */
  readonly phase: "off" | "idle" | "checking" | "downloading" | "ready" | "current" | "error";
  readonly latest?: string;
  /** The release's notes. */
  readonly htmlUrl?: string;
  readonly progress?: { got: number; total: number };
  readonly error?: string;
  readonly lastCheck?: string;
  /** The version just updated to, at the first start after it. */
  readonly applied?: string;
  readonly auto: boolean;
}

export interface Progress {
  readonly action: string;
  readonly step: number;
  readonly of: number;
  readonly label: string;
}

const text = v.pipe(v.string(), v.maxLength(4096));
const flag = v.optional(v.boolean(), false);
const pixels = v.pipe(v.number(), v.integer(), v.maxValue(16_384));
const planParams = v.object({
  action: v.picklist(["install", "repair", "uninstall"]),
  replaceLoader: flag,
  allowDowngrade: flag,
  removeData: flag,
});
export type PlanRequest = v.InferInput<typeof planParams>;

const nothing = shape<Record<string, never>>();

export const setupMethods = declareMethods({
  "setup.detect": {
    summary: "Looks for the game in Steam's libraries and GOG's folders.",
    result: shape<{ candidates: Candidate[] }>(),
    changes: false,
  },
  "setup.browse": {
    summary: "Lets the player pick a folder. The path is null if they cancel; child is the game's folder below it.",
    params: v.object({ start: v.optional(text) }),
    result: shape<{ path: string | null; hint?: "child"; child?: string }>(),
    changes: false,
  },
  "setup.validate": {
    summary: "Checks that a folder holds the supported build.",
    params: v.object({ path: text }),
    result: shape<GameCheck>(),
    changes: false,
  },
  "setup.status": { summary: "What is installed in the game folder.", result: shape<SetupStatus>(), changes: false },
  "setup.select": {
    summary: "Chooses the game folder.",
    params: v.object({ path: text, save: flag }),
    result: shape<SetupStatus>(),
    changes: true,
  },
  "setup.setMelangeEnabled": {
    summary: "Switches Melange on or off, and keeps it installed.",
    params: v.object({ on: v.boolean() }),
    result: shape<SetupStatus>(),
    changes: true,
  },
  "setup.plan": {
    summary: "What an install, repair or uninstall would do.",
    params: planParams,
    result: shape<Plan>(),
    changes: false,
  },
  "setup.apply": {
    summary: "Carries a plan out, whole or not at all.",
    params: v.object({ ...planParams.entries, planId: text }),
    result: shape<Applied>(),
    changes: true,
  },
  "setup.restore": {
    summary: "Undoes the change that made a backup.",
    params: v.object({ backupId: text }),
    result: shape<Applied>(),
    changes: true,
  },
  "setup.deleteBackup": {
    summary: "Deletes a backup for good.",
    params: v.object({ backupId: text }),
    result: nothing,
    changes: true,
  },
  "setup.vanillaPlan": { summary: "What Restore vanilla would move.", result: shape<VanillaPlan>(), changes: false },
  "setup.vanillaApply": {
    summary: "Moves every mod framework that is recognised to a backup.",
    params: v.object({ planId: text }),
    result: shape<Applied>(),
    changes: true,
  },
  "setup.verifyGame": { summary: "Asks Steam to verify the game's files.", result: nothing, changes: true },
  "setup.elevate": {
    summary: "Starts Melange.exe again as administrator, to go on with what was refused.",
    params: v.object({
      resume: v.pipe(v.string(), v.regex(/^(install|repair|uninstall|vanilla|update|settings|restore:[\w.-]{1,80})$/)),
    }),
    result: nothing,
    changes: true,
  },
  "display.get": { summary: "The window size and fullscreen.", result: shape<DisplayState>(), changes: false },
  "display.set": {
    summary: "Sets the window size, fullscreen or both for the game's next start.",
    params: v.object({
      fullscreen: v.optional(v.boolean()),
      width: v.optional(v.pipe(pixels, v.minValue(640))),
      height: v.optional(v.pipe(pixels, v.minValue(480))),
    }),
    result: shape<DisplayState>(),
    changes: true,
  },
  "launcher.laa.get": { summary: "The state of 4 GB mode.", result: shape<MemoryState>(), changes: false },
  "launcher.laa.set": {
    summary: "Switches 4 GB mode.",
    params: v.object({ enabled: v.boolean() }),
    result: shape<MemoryState>(),
    changes: true,
  },
  "update.status": { summary: "Where the search for an update stands.", result: shape<UpdateStatus>(), changes: false },
  "update.check": {
    summary: "Starts looking for an update, and downloads it. The update channel follows it.",
    result: shape<UpdateStatus>(),
    changes: true,
  },
  "update.setAuto": {
    summary: "Whether Melange.exe and the game look for updates by themselves.",
    params: v.object({ on: v.boolean() }),
    result: shape<UpdateStatus>(),
    changes: true,
  },
  "update.apply": { summary: "Installs the downloaded update and restarts.", result: nothing, changes: true },
});

export const setupChannels = declareChannels({
  setup: {
    summary: "The status after each change, and progress during one.",
    payload: shape<{ status: SetupStatus } | { progress: Progress }>(),
    overflow: "oldest",
  },
  update: { summary: "The update's status.", payload: shape<{ status: UpdateStatus }>(), overflow: "latest" },
});
