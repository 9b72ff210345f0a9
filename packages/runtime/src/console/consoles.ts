import { type Answer, completions, type ScriptConsole, type Target } from "@melange/sandbox";
import type { MatchConsole } from "@melange/sim/portable";

/** In the match, `mod` is a sim script. */
export type Place = Target | { readonly inMatch: true; readonly mod?: string | undefined };

type Asker = Parameters<ScriptConsole["evaluate"]>[2];

/** The sandbox's console and the match's, as one. The match's throws a `CommandError` when no code may run there. */
export class Consoles {
  readonly #client: ScriptConsole;
  readonly #match: MatchConsole;

  constructor(client: ScriptConsole, match: MatchConsole) {
    this.#client = client;
    this.#match = match;
  }

  /** By their labels. */
  get places(): Map<string, Place> {
    return new Map<string, Place>([
      ["Lua", { language: "lua" }],
      ["TypeScript", { language: "typescript" }],
      ["Match (Lua 5.0)", { inMatch: true }],
      ...this.#client.mods.map((mod) => [`Mod: ${mod}`, { mod }] as const),
      ...this.#match.scripts.map((mod) => [`Sim script: ${mod}`, { inMatch: true, mod }] as const),
    ]);
  }

  evaluate(place: Place, code: string, asker: Asker): Answer {
    return "inMatch" in place ? this.#match.evaluate(code, place.mod) : this.#client.evaluate(place, code, asker);
  }

  complete(place: Place, prefix: string, asker: Asker): string[] {
    if ("inMatch" in place) return completions(prefix, (path) => this.#match.namesIn(path, place.mod));
    return this.#client.complete(place, prefix, asker);
  }

  reset(): void {
    this.#client.reset();
    this.#match.reset();
  }
}
