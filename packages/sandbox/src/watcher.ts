import { closeSync, type FSWatcher, openSync, realpathSync, statSync, watch } from "node:fs";
import { dirname, resolve } from "node:path";
import { describeError, errorCode, type Logger } from "@melange/core";
import { stampOf } from "./mod-files.ts";

const settleMilliseconds = 12;
const halfwayMilliseconds = 300;
const goneMilliseconds = 1000;

/** In the middle of a save a file may be absent, empty or, on Windows, locked. */
function isHalfwaySaved(path: string): boolean {
  try {
    closeSync(openSync(path, "r"));
    return statSync(path).size === 0;
  } catch {
    return true;
  }
}

export interface WatchedScripts {
  readonly dir: string;
  /** Each path that matters, with its stamp when it was last read. */
  stamps(): ReadonlyMap<string, string>;
  onSaved(): void;
}

/**
 * Tells when a mod's scripts have been saved. It watches folders, so that a save by renaming counts, and each one by
 * itself, since a recursive watch is silent under Wine. Stamps decide, because Windows also reports reads.
 */
export class Watcher implements Disposable {
  readonly #scripts: WatchedScripts;
  readonly #log: Pick<Logger, "warn">;
  #watchers: FSWatcher[] = [];
  #timer: NodeJS.Timeout | undefined;
  #patience: NodeJS.Timeout | undefined;
  #warned = false;

  constructor(scripts: WatchedScripts, log: Pick<Logger, "warn">) {
    this.#scripts = scripts;
    this.#log = log;
  }

  /** Soon, compares the stamps and watches whatever folders now matter. */
  refresh(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#settle(true);
    }, settleMilliseconds).unref();
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    clearTimeout(this.#patience);
    this.#replaceWatchers([]);
  }

  #settle(patient: boolean): void {
    clearTimeout(this.#patience);
    // Anew each time: a folder may have been made or replaced since.
    this.#replaceWatchers(this.#folders());
    const changed = [...this.#scripts.stamps()].filter(([path, stamp]) => stampOf(path) !== stamp);
    if (patient && changed.some(([path]) => isHalfwaySaved(path))) {
      this.#lookAgain(halfwayMilliseconds, false);
      return;
    }
    // With the mod's own folder gone, nothing would tell of its return.
    if (this.#watchers.length === 0) this.#lookAgain(goneMilliseconds, true);
    if (changed.length > 0) this.#scripts.onSaved();
  }

  #lookAgain(milliseconds: number, patient: boolean): void {
    this.#patience = setTimeout(() => this.#settle(patient), milliseconds).unref();
  }

  #folders(): string[] {
    const root = resolve(this.#scripts.dir);
    const folders = new Set([root]);
    for (const path of this.#scripts.stamps().keys()) {
      for (let folder = dirname(resolve(path)); folder.length > root.length; folder = dirname(folder)) {
        folders.add(folder);
      }
    }
    return [...folders];
  }

  #replaceWatchers(folders: readonly string[]): void {
    for (const watcher of this.#watchers) watcher.close();
    this.#watchers = folders.flatMap((folder) => this.#watch(folder) ?? []);
  }

  #watch(folder: string): FSWatcher | undefined {
    try {
      const onEvent = (): void => this.refresh();
      // libuv can abort at the first change below a short name such as RUNNER~1, which %TEMP% often has.
      return watch(realpathSync.native(folder), { persistent: false }, onEvent).on("error", onEvent);
    } catch (error) {
      if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR" || this.#warned) return undefined;
      this.#warned = true;
      this.#log.warn(`Saving in ${folder} will not reload the mod: ${describeError(error)}`);
      return undefined;
    }
  }
}
