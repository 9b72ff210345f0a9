import { declareChannels, declareMethods, shape } from "@melange/core";
import {
  array,
  boolean,
  type GenericSchema,
  integer,
  maxLength,
  minValue,
  number,
  object,
  optional,
  picklist,
  pipe,
  regex,
  string,
  unknown,
} from "valibot";
import type { Patch, Role, Scene } from "./model/index.ts";
import type { ScriptProblem } from "./script.ts";

export interface BaseRow {
  readonly key: string;
  readonly stem: string;
  readonly title: string;
  readonly source: "game" | "pack";
  readonly theme: string;
  /** For a pack's level: its mod, and whether its files are there. */
  readonly mod?: string;
  readonly built?: boolean;
}

export interface ProjectRow {
  readonly id: string;
  readonly title: string;
  readonly stem: string;
  /** The key of its base. */
  readonly base: string;
  /** In ISO 8601. */
  readonly modified: string;
  /** Whether it has been exported or tested since it was last saved. */
  readonly built: boolean;
  /** Why its patch cannot be read, if it cannot. */
  readonly problem?: string;
}

/** A project's saved patch. `level.save` takes the `revision` back, to notice that someone else has saved meanwhile. */
export interface Saved {
  readonly patch: Patch;
  readonly revision: string;
}

/** `loadedLevel` joins it to the bytes at `blobsUrl`. `previews` has the asset key of each resource with a mesh. */
export type LoadedScene = Scene &
  Partial<Saved> & { readonly blobsUrl: string; readonly previews: Record<string, string> };

export interface PaletteEntry {
  readonly name: string;
  readonly resource: string;
  readonly role: Role;
  /** Served at `/erg/assets/<preview>.glb`. */
  readonly preview: string | null;
}

export interface Palette {
  readonly theme: string;
  readonly entries: PaletteEntry[];
  /** Served at `/erg/assets/<atlas>.png`: 8 by 8 cells of 16 pixels, one for each material. */
  readonly atlas: string | null;
  /** Each material's name, and the mean colours of its top and side as 0xRRGGBB. */
  readonly materials: { readonly name: string; readonly top: number; readonly side: number }[];
  /** The mean colour of each texture that was asked for, or null if it was not found. */
  readonly colours: (number | null)[];
  /** The two textures of the surround in the first of the theme's levels. */
  readonly surround: Pick<Scene["databank"], "heightmapBase" | "heightmapSecond"> | null;
}

export interface ObjectChoices {
  readonly crateKinds: readonly string[];
  readonly weapons: string[];
  readonly utilities: string[];
  readonly limits: { readonly objects: number; readonly telepadGroups: number };
  /** Why the two lists are empty, if they are. */
  readonly error: string | null;
}

export interface BuiltPack {
  readonly modId: string;
  readonly dir: string;
  readonly levels: { readonly slug: string; readonly stem: string; readonly files: string[] }[];
  /** The slugs of the levels that have no patch to build from. */
  readonly skipped: string[];
}

const matching = (pattern: RegExp, accepts: string): GenericSchema<string> =>
  pipe(string(), regex(pattern, `It must be ${accepts}`));
const project = matching(/^[a-z0-9]{1,24}$/, "1 to 24 small letters and digits");
const modId = matching(
  /^[a-z0-9]([a-z0-9_-]{0,44}[a-z0-9])?$/,
  "up to 46 small letters, digits, - and _, with a letter or digit at each end",
);
const source = optional(picklist(["game", "pack"]));
const onProject = { params: object({ project }), words: ["project"] };

export const levelMethods = declareMethods({
  "level.list": {
    summary: "The levels that a project can start from, and the projects.",
    result: shape<{ bases: BaseRow[]; projects: ProjectRow[] }>(),
    changes: false,
  },
  "level.new": {
    summary: "Starts a project from a base level. A slug that is taken gets a number.",
    params: object({
      base: string(),
      slug: project,
      title: matching(/^[ -~]{1,40}$/, "1 to 40 characters of plain ASCII"),
      source,
    }),
    words: ["base", "slug", "title"],
    result: shape<ProjectRow & Saved>(),
    changes: true,
  },
  "level.load": {
    summary: "The scene of a project, which this server then holds, or of a base level.",
    params: object({
      project: optional(project),
      base: optional(string()),
      source,
      surround: optional(boolean(), false),
    }),
    words: ["project"],
    result: shape<LoadedScene>(),
    changes: false,
  },
  "level.stage": {
    summary: "Takes a piece of the JSON of a patch that is too long for one message.",
    params: object({ project, offset: pipe(number(), integer(), minValue(0)), text: string() }),
    result: shape<{ length: number }>(),
    changes: true,
  },
  "level.save": {
    summary: "Checks a project's patch and saves it. Without a patch, it takes the staged one.",
    params: object({ project, patch: optional(unknown()), revision: optional(string()) }),
    result: shape<{ saved: true; warnings: string[]; modified: string; revision: string }>(),
    changes: true,
  },
  "level.close": { summary: "Lets go of a project.", ...onProject, result: shape<{ closed: true }>(), changes: false },
  "level.export": {
    summary: "Puts a project into a mod, as built files (install) or as a patch to share (source).",
    params: object({
      project,
      modId,
      name: matching(/^\P{Cc}{1,64}$/u, "1 to 64 characters"),
      version: matching(
        /^(?=.{5,32}$)(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\da-z.-]+)?(\+[\da-z.-]+)?$/i,
        "a version such as 1.0.0",
      ),
      mode: picklist(["install", "source"]),
      survivor: optional(boolean(), false),
    }),
    result: shape<{ dir: string; files: string[]; restartRequired: boolean }>(),
    changes: true,
  },
  "level.build": {
    summary: "Builds a pack's levels from their patches: all of them, or none.",
    params: object({ modId }),
    words: ["modId"],
    result: shape<BuiltPack>(),
    changes: true,
  },
  "level.themes": {
    summary: "The themes, the times of day and the install's material files.",
    result: shape<{ themes: readonly string[]; timesOfDay: readonly string[]; materialFiles: string[] }>(),
    changes: false,
  },
  "level.palette": {
    summary: "What can be placed in a theme, and the materials of the theme or of one material file.",
    params: object({
      theme: string(),
      materialFile: optional(string()),
      textures: optional(pipe(array(string()), maxLength(8))),
    }),
    words: ["theme"],
    result: shape<Palette>(),
    changes: false,
  },
  "level.objects": { summary: "What crates can hold.", result: shape<ObjectChoices>(), changes: false },
  "level.draft.get": {
    summary: "What the editor kept of a project's unsaved edits.",
    ...onProject,
    result: shape<{ text: string }>(),
    changes: false,
  },
  "level.draft.put": {
    summary: "Keeps a project's unsaved edits beside it. An empty text removes them.",
    params: object({ project, text: string() }),
    result: shape<{ kept: true }>(),
    changes: true,
  },
  "level.script.get": {
    summary: "A project's level script.",
    ...onProject,
    result: shape<{ text: string }>(),
    changes: false,
  },
  "level.script.put": {
    summary: "Saves a project's level script, and lists its problems by line. An empty text removes it.",
    params: object({ project, text: string() }),
    result: shape<{ saved: boolean; problems: ScriptProblem[]; syntaxChecked: boolean }>(),
    changes: true,
  },
});

export type TestState = "idle" | "registering" | "registered" | "armed" | "starting" | "playing" | "ended" | "failed";

export interface TestStatus {
  readonly state: TestState;
  readonly key: string;
  /** Why it failed, if it did. */
  readonly detail: string;
}

export interface LevelStarted {
  readonly level: string;
  readonly stem: string;
  readonly source: "vanilla" | "pack" | "test";
  readonly online: boolean;
  readonly water: number | null;
}

/** Only the game answers these. */
export const testMethods = declareMethods({
  "level.test": {
    summary: "Builds a project as it was last saved, and starts a match on it from the main menu.",
    params: object({ project, tod: optional(picklist(["DAY", "EVENING", "NIGHT"])) }),
    words: ["project", "tod"],
    result: shape<{ key: string; state: TestState }>(),
    changes: true,
  },
  "levels.live": {
    summary: "Switches a mod that has only maps on or off at the main menu, without a restart.",
    params: object({ modId: string(), on: boolean() }),
    words: ["modId", "on"],
    result: shape<{ ok: boolean; reason: string }>(),
    changes: true,
  },
});

export const testChannels = declareChannels({
  erg: {
    summary: "How a Test is going, and the level of each match as it starts.",
    payload: shape<TestStatus | LevelStarted>(),
    // A Test's state and its level come in the same frame, and neither may take the other's place.
    overflow: "oldest",
  },
});
