// A server holds a project through a file that names it and is touched every few seconds. A process id would not do:
// the game under Wine and a server on Linux number their processes apart.
import { readFileSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "@melange/core";
import { removeIfPossible } from "@melange/core/files";
import { LevelError } from "../model/problem.ts";

const [touchEveryMs, staleAfterMs] = [4000, 15_000];

export class Locks implements Disposable {
  readonly #token = `${process.pid} ${Date.now()} ${Math.random()}\n`;
  readonly #timers = new Map<string, NodeJS.Timeout>();

  /** Says whether it was taken just now. Throws if another server has it. */
  hold(projectsFolder: string, id: string): boolean {
    const path = join(projectsFolder, id, ".lock");
    if (this.#isOurs(path) && this.#timers.has(path)) return false;
    const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (Math.abs(age) > staleAfterMs || this.#isOurs(path)) rmSync(path, { force: true });
    try {
      writeFileSync(path, this.#token, { flag: "wx" });
    } catch (error) {
      if (errorCode(error) === "ENOENT") throw new LevelError(`there is no project ${id}`);
      if (errorCode(error) !== "EEXIST") throw error;
      const remedy = `Close it there or, if that has crashed, wait ${staleAfterMs / 1000} seconds`;
      throw new LevelError(`the project ${id} is open in another Oasis. ${remedy}`, "busy");
    }
    clearInterval(this.#timers.get(path));
    const touch = (): void => (this.#isOurs(path) ? utimes(path, new Date(), new Date(), () => {}) : this.#drop(path));
    this.#timers.set(path, setInterval(touch, touchEveryMs).unref());
    return true;
  }

  release(projectsFolder: string, id: string): void {
    this.#drop(join(projectsFolder, id, ".lock"));
  }

  [Symbol.dispose](): void {
    for (const path of this.#timers.keys()) this.#drop(path);
  }

  #drop(path: string): void {
    clearInterval(this.#timers.get(path));
    if (this.#timers.delete(path) && this.#isOurs(path)) removeIfPossible(path);
  }

  #isOurs(path: string): boolean {
    try {
      return readFileSync(path, "utf8") === this.#token;
    } catch {
      return false;
    }
  }
}
