import { Signal } from "@melange/core";
import { Fault } from "../fault.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Question } from "../script.ts";

export type Language = "lua" | "typescript";

/** The console's own environment for a language, which has no settings, files or Deep Desert, or a running mod's. */
export type Target = { readonly language: Language } | { readonly mod: string };

/** A grant is the player's consent to a mod's own code. Only the player, in the game, may add to that code. */
export type Asker = "player" | "remote";

export interface Answer {
  readonly ok: boolean;
  /** What the code logged, a line each, then its results or its error. */
  readonly text: string;
}

const maxCodeBytes = 64 << 10;
const maxCompletions = 200;

/** No mod can have these ids. */
const scratchMods: Record<Language, { id: string; entry: string }> = {
  lua: { id: "_lua", entry: "console.lua" },
  typescript: { id: "_typescript", entry: "console.ts" },
};
const isScratch = (id: string): boolean => id.startsWith("_");

/** The whole names that can stand for what follows the last `.` or `:` of `prefix`, sorted. */
export function completions(prefix: string, namesIn: (dottedPath: string) => readonly string[]): string[] {
  const words = (/(?<![\w$.:])[\w$.:]*$/.exec(prefix.slice(-500))?.[0] ?? "").split("..").at(-1)?.split(/[.:]/) ?? [];
  const start = words.pop() ?? "";
  // After `f().` there is nothing to look into without running `f`.
  if (words.includes("")) return [];
  const names = [...new Set(namesIn(words.join(".")))].filter((name) => name !== "" && name.startsWith(start));
  return names.sort().slice(0, maxCompletions);
}

/** Evaluates and completes code in the sandbox, under the same budgets as any call into a mod. */
export class ScriptConsole implements Disposable {
  /** What the console's own environments log later, from a timer or an event. */
  readonly printed: Signal<[text: string]> = new Signal();
  readonly #sandbox: Sandbox;
  readonly #listening: Disposable;
  #capture: { readonly id: string; readonly lines: string[] } | undefined;

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
    this.#listening = sandbox.logged.on((id, text) => {
      if (this.#capture?.id === id) this.#capture.lines.push(text);
      else if (isScratch(id)) this.printed.emit(text);
    });
  }

  /** The ids of the mods that can be targets. */
  get mods(): string[] {
    return this.#sandbox.running.map(({ id }) => id).filter((id) => !isScratch(id));
  }

  /** Runs statements, or an expression. `=x` is the same as `x`. */
  evaluate(target: Target, code: string, asker: Asker): Answer {
    const lines: string[] = [];
    this.#capture = { id: "mod" in target ? target.mod : scratchMods[target.language].id, lines };
    const result = this.#ask(target, "evaluate", code, asker);
    this.#capture = undefined;
    const last = result instanceof Fault ? result.detail : result;
    return { ok: !(result instanceof Fault), text: [...lines, ...(last ? [last] : [])].join("\n") };
  }

  complete(target: Target, prefix: string, asker: Asker): string[] {
    return completions(prefix, (path) => {
      const found = this.#ask(target, "names", path, asker);
      return found instanceof Fault ? [] : found.split(" ");
    });
  }

  /** Forgets the variables, timers and callbacks of the console's own environments. */
  reset(): void {
    for (const { id } of Object.values(scratchMods)) this.#sandbox.unload(id);
  }

  [Symbol.dispose](): void {
    this.reset();
    this.#listening[Symbol.dispose]();
  }

  #ask(target: Target, question: Question, text: string, asker: Asker): string | Fault {
    if (Buffer.byteLength(text) > maxCodeBytes) return new Fault(`The code is longer than ${maxCodeBytes >> 10} KB.`);
    const id = "mod" in target ? target.mod : this.#openScratch(target.language);
    if (asker !== "player" && this.#sandbox.running.some((mod) => mod.id === id && mod.deepDesert === "granted")) {
      return new Fault(`${id} has Deep Desert access, so only the console in the game can run code in it.`);
    }
    return this.#sandbox.ask(id, question, text) ?? new Fault(`No mod "${id}" is running a script.`);
  }

  #openScratch(language: Language): string {
    const { id, entry } = scratchMods[language];
    if (this.#sandbox.status(id)?.state !== "running") {
      const order = Number.MAX_SAFE_INTEGER;
      this.#sandbox.unload(id);
      this.#sandbox.load({ id, name: "Console", version: "", dir: "", entry, canReadFiles: false, order });
    }
    return id;
  }
}
