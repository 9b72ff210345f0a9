import type { Channels, Commands, Signal } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Engine } from "@melange/engine";
import type { Lobby, MenuNotices } from "@melange/lobby/portable";
import type { Thumper } from "@melange/thumper";
import type { Desk } from "../desk.ts";
import type { LevelScript, ScriptLevel } from "./level-scripts.ts";

/** What the editor's module and the levels' share. */
export interface Workshop {
  /** Absent while the editor is switched off. */
  desk?: () => Promise<Desk>;
  /** An export or a build has written into this mod's folder. */
  readonly onPackWritten: Signal<[modId: string]>;
}

export interface ScriptedMatch {
  readonly online: boolean;
  load(source: LevelScript & { readonly level: ScriptLevel }): unknown;
}

export interface LevelsNeeds extends Engine {
  readonly host: { readonly gameFolder: string; readonly documentsFolder: string };
  readonly commands: Commands;
  readonly channels: Channels;
  readonly jobs: Jobs;
  readonly thumper: Thumper;
  readonly lobby: Lobby;
  readonly menuNotices: MenuNotices;
  readonly overlay: { toast(toast: { title: string; text: string; kind: "error" }): unknown };
  readonly matchVm: { readonly onModsLoaded: { on(listener: (match: ScriptedMatch) => void): Disposable } };
  readonly workshop: Workshop;
}
