// All of Erg's work with files. In the game it runs in the worker; with the game closed, in the server.
import { LevelError } from "../model/problem.ts";
import { list, listThemes, load, objects, palette } from "./browse.ts";
import { buildPack } from "./build-pack.ts";
import { buildTest, create, getDraft, getScript, putDraft, putScript, save } from "./edit.ts";
import { exportProject } from "./export.ts";
import type { Places } from "./places.ts";
import { shelvePacks, shelveTest } from "./shelve.ts";

const tasks = {
  list,
  load,
  listThemes,
  palette,
  objects,
  create,
  save,
  getDraft,
  putDraft,
  getScript,
  putScript,
  buildTest,
  exportProject,
  buildPack,
  shelvePacks,
  shelveTest,
};

export type TaskName = keyof typeof tasks;
export type TaskOrder<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export interface Task {
  readonly name: TaskName;
  readonly places: Places;
  readonly order: unknown;
}

export type Outcome = { readonly result: unknown } | { readonly refusal: string; readonly kind: LevelError["kind"] };

export async function runTask({ name, places, order }: Task): Promise<Outcome> {
  try {
    return { result: await tasks[name](places, order as never) };
  } catch (error) {
    if (error instanceof LevelError) return { refusal: error.message, kind: error.kind };
    if (error instanceof Error && "syscall" in error) return { refusal: error.message, kind: "refused" };
    throw error;
  }
}
