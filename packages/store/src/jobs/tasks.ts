import type { Logger } from "@melange/core";
import { type ModFolder, readModFolders } from "@melange/thumper/mod-files";
import { discard, type Outcome, submit } from "../disk/changes.ts";
import type { Places } from "../disk/places.ts";
import type { Change } from "../disk/records.ts";
import { tidy } from "../disk/tidy.ts";
import type { Screenshot } from "../list/listing.ts";
import { fetchList, type LoadedList, readSavedList } from "../list/load.ts";
import { type Staged, type StageRequest, stage } from "../zip/stage.ts";
import { decodeShot, fetchShot } from "./pictures.ts";

export interface Context {
  readonly signal: AbortSignal;
  readonly log: Logger;
  report(progress: unknown): void;
}

type At<More = object> = { readonly places: Places } & More;

export const tasks = {
  readList: ({ places, url }: At<{ url: string }>): LoadedList | undefined => readSavedList(places, url),
  fetchList: ({ places, url }: At<{ url: string }>, { signal }: Context): Promise<LoadedList> =>
    fetchList(places, url, signal),
  fetchShot: ({ places, shot }: At<{ shot: Screenshot }>, { signal }: Context): Promise<void> =>
    fetchShot(places, shot, signal),
  decodeShot,
  stage: (request: StageRequest, { signal, report }: Context): Promise<Staged> => stage(request, signal, report),
  submit: ({ places, changes, defer }: At<{ changes: readonly Change[]; defer: boolean }>, { log }: Context): Outcome =>
    submit(places, changes, defer, log),
  readMods: ({ places }: At, { log }: Context): ModFolder[] => readModFolders(places.mods, log),
  discard: ({ places, id }: At<{ id: string }>): void => discard(places, id),
  tidy: ({ places, stages }: At<{ stages: readonly string[] }>): void => tidy(places, stages),
};
