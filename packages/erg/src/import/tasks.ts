// All of an import's work with files. In the game it runs in the worker; with the game closed, in the server.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeHiddenFolder, removeIfPossible, renamePatiently } from "@melange/core/files";
import { TransferError } from "@melange/core/transfer";
import { formatJson, timestamp } from "@melange/thumper/mod-files";
import { LevelError } from "../model/problem.ts";
import { readHiddenLevels } from "../play/hidden.ts";
import { checkRoom, copyZip, downloadZip, isKept, keptPath } from "./acquire.ts";
import { Archive } from "./archive.ts";
import { failureOf, ImportFailure, tellAuthor } from "./failure.ts";
import { readPinned } from "./game-files.ts";
import { packIdsOf } from "./names.ts";
import { type PackOrder, type Working, type WrittenPacks, writePacks } from "./packs.ts";
import { importFormat, type Source } from "./recipe-schema.ts";
import { type Home, readCatalogue, recordNames, type State, workPath } from "./records.ts";
import type { ImportProgress, ImportReason, ImportSource } from "./shapes.ts";
import { checkVacant, clearStages, settle, swap, tidy } from "./swap.ts";

const reportEveryMs = 200;

export interface ImportOrder extends Omit<PackOrder, "gameFolder"> {
  readonly source: ImportSource;
  readonly keepZip: boolean;
  /** A folder that does not exist yet. */
  readonly stage: string;
}

type Staged = WrittenPacks & { readonly sourceSha256: string };

async function acquire(home: Home, order: ImportOrder, working: Working): Promise<{ path: string; source: Source }> {
  const { recipe, source: wanted, keepZip, stage } = order;
  const fresh = join(stage, "source.zip");
  let source = recipe.sources.find(({ id }) => wanted.kind === "file" || id === wanted.id) as Source;
  const needsNoCopy = wanted.kind === "download" && (await isKept(home, source, working));
  checkRoom(home, needsNoCopy ? 0 : source.size);
  if (needsNoCopy) return { path: keptPath(home, source), source };
  if (wanted.kind === "file") source = await copyZip(wanted.path, recipe.sources, fresh, working);
  else await downloadZip(source, fresh, working);
  if (!keepZip) return { path: fresh, source };
  // At once, so that a later failure does not cost another download.
  removeIfPossible(workPath(home, "dl"));
  mkdirSync(workPath(home, "dl"), { recursive: true });
  renamePatiently(fresh, keptPath(home, source));
  return { path: keptPath(home, source), source };
}

/** Makes the packs beside `Mods`' own. It can be stopped at any moment. */
async function stage(home: Home, order: ImportOrder, working: Working): Promise<Staged> {
  const { select, output } = order.recipe;
  clearStages(home);
  // What is sure to fail is found before the download.
  checkVacant(home, packIdsOf(home.id).slice(0, Math.ceil(select.expect.maps / output.perPack)));
  const needsAllPins = select.vanilla.length === select.expect.fromGame;
  for (const { sha256 } of needsAllPins ? select.vanilla : []) readPinned(home.gameFolder, sha256);

  makeHiddenFolder(workPath(home, ".."));
  mkdirSync(order.stage, { recursive: true });
  const { path, source } = await acquire(home, order, working);
  working.report({ phase: "reading" });
  try {
    using archive = await Archive.open(path, order.recipe.reader);
    return { ...(await writePacks({ ...order, ...home }, archive, order.stage, working)), sourceSha256: source.sha256 };
  } catch (error) {
    const failure = (reason: ImportReason, start: string): ImportFailure =>
      new ImportFailure(reason, `${start} ${source.fileName}: ${(error as Error).message}. ${tellAuthor}`);
    if (error instanceof TransferError) throw failure("zip", "Melange will not unpack");
    throw error instanceof LevelError ? failure("recipe", "The recipe does not fit") : error;
  }
}

/** A map that was there before stays as the player has it, and a new one is as its category says. */
function hiddenFiles(home: Home, { recipe }: ImportOrder, { maps }: Staged): string[] {
  const stems = readHiddenLevels(home.gameFolder);
  const before = new Map(readCatalogue(home)?.map(({ file, stem }) => [file, stems.has(stem)]));
  const byDefault = new Map(recipe.categories.map(({ id, hidden }) => [id, hidden]));
  return maps.flatMap(({ file, category }) => ((before.get(file) ?? byDefault.get(category)) ? file : []));
}

function place(home: Home, { order, staged }: { order: ImportOrder; staged: Staged }): void {
  const { recipe, keepZip } = order;
  const { maps, ...figures } = staged;
  const packs = [...Map.groupBy(maps, ({ pack }) => pack)].map(([id, members]) => ({
    ...{ id, levels: members.length },
    categories: [...new Set(members.map(({ category }) => category))],
  }));
  const counts = recipe.categories.map(({ id }) => [id, maps.filter(({ category }) => category === id).length]);
  const state: State = {
    ...{ recipe: recipe.id, recipeVersion: recipe.output.version, format: importFormat, ...figures },
    ...{ maps: maps.length, packs, counts: Object.fromEntries(counts), importedAt: timestamp(), zipKept: keepZip },
    hiddenByFile: hiddenFiles(home, order, staged),
  };
  writeFileSync(join(order.stage, recordNames.state), formatJson(state), { flush: true });
  writeFileSync(join(order.stage, recordNames.catalogue), formatJson({ catalogue: 1, maps }), { flush: true });
  swap(home, { path: order.stage, packs: packs.map(({ id }) => id) });
  if (!keepZip) removeIfPossible(workPath(home, "dl"));
}

const tasks = {
  stage,
  place,
  remove(home: Home): string[] {
    clearStages(home);
    return swap(home);
  },
  deleteZip: (home: Home): void => rmSync(workPath(home, "dl"), { recursive: true, force: true }),
  /** Follows each of the others, however it ended. */
  finish(home: Home, order: { stage?: string }): void {
    settle(home);
    tidy(home, order.stage);
  },
};

export type TaskName = keyof typeof tasks;
export type TaskOrder<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export interface ImportTask {
  readonly name: TaskName;
  readonly home: Home;
  readonly order: unknown;
}

export type ImportOutcome = { readonly result?: unknown } | { readonly reason: ImportReason; readonly message: string };

export async function runImportTask(
  { name, home, order }: ImportTask,
  signal: AbortSignal,
  send?: (progress: ImportProgress) => void,
): Promise<ImportOutcome> {
  let last = { phase: "", at: 0 };
  function report(progress: ImportProgress): void {
    if (progress.phase === last.phase && performance.now() < last.at + reportEveryMs) return;
    last = { phase: progress.phase, at: performance.now() };
    send?.(progress);
  }
  try {
    return { result: await tasks[name](home, order as never, { signal, report }) };
  } catch (error) {
    signal.throwIfAborted();
    const { reason, message } = failureOf(error);
    return { reason, message };
  }
}
