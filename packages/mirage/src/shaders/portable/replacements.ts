import { Signal } from "@melange/core";
import type { Mod } from "@melange/sandbox";
import type { ModShaders } from "./mod-shaders.ts";
import { keyOf, labelOf, matchesPattern, type ProgramName, parseGlslName, parseLabel } from "./names.ts";

/** A mod's `<File>.<Entry>.glsl`. */
export interface Replacement extends ProgramName {
  readonly mod: ModShaders;
  readonly name: string;
}

/** Which programs mods replace with GLSL, and whether the player or the mod has switched that off. */
export class Replacements {
  readonly onSwitch: Signal<[]> = new Signal();
  /** In load order. */
  #byProgram = new Map<string, Replacement[]>();
  readonly #disabled: Map<string, string>;
  readonly #save: (disabled: string[]) => void;
  /** The script that has paused it, by mod and program. */
  readonly #pausedBy = new Map<string, Mod>();
  readonly #pausers = new WeakSet<Mod>();

  /** `disabled` is the player's list, and `save` keeps it. */
  constructor(disabled: readonly string[], save: (disabled: string[]) => void) {
    this.#disabled = new Map(
      disabled.flatMap((item) => parseLabel(item) ?? []).map((name) => [keyOf(name), labelOf(name)]),
    );
    this.#save = save;
  }

  /** The last mod's, for each program. */
  get all(): Replacement[] {
    return [...this.#byProgram.values()].map((rivals) => rivals.at(-1) as Replacement);
  }

  declare(mods: readonly ModShaders[]): void {
    const shipped = mods.flatMap((mod) =>
      mod.names.flatMap((name) => {
        const program = parseGlslName(name);
        return program ? { ...program, mod, name } : [];
      }),
    );
    this.#byProgram = Map.groupBy(shipped, keyOf);
  }

  find(program: ProgramName): Replacement | undefined {
    return this.#byProgram.get(keyOf(program))?.at(-1);
  }

  /** Whether a mod has a replacement in the file whose entry matches a pattern, even one that a later mod overrides. */
  isShipped(modId: string, { file, entry: pattern }: ProgramName): boolean {
    return [...this.#byProgram.values()]
      .flat()
      .some(
        (each) =>
          each.mod.id === modId &&
          each.file.toLowerCase() === file.toLowerCase() &&
          matchesPattern(pattern, each.entry),
      );
  }

  /** `off` is the player's choice, and `paused` the mod's. */
  stateOf(replacement: Replacement): "on" | "off" | "paused" {
    if (this.#disabled.has(keyOf(replacement))) return "off";
    return this.#pausedBy.has(`${replacement.mod.id}/${keyOf(replacement)}`) ? "paused" : "on";
  }

  /** The one that should draw in a program's place. */
  active(program: ProgramName): Replacement | undefined {
    const replacement = this.find(program);
    return replacement && this.stateOf(replacement) === "on" ? replacement : undefined;
  }

  setEnabled(program: ProgramName, on: boolean): void {
    if (on) this.#disabled.delete(keyOf(program));
    else this.#disabled.set(keyOf(program), labelOf(program));
    this.#save([...this.#disabled.values()]);
    this.onSwitch.emit();
  }

  /** A pause ends with the script that asked for it. False if the mod ships no such replacement. */
  setPaused(script: Mod, program: ProgramName, paused: boolean): boolean {
    if (!this.#byProgram.get(keyOf(program))?.some(({ mod }) => mod.id === script.id)) return false;
    const key = `${script.id}/${keyOf(program)}`;
    const wasPaused = this.#pausedBy.delete(key);
    if (paused) this.#pausedBy.set(key, script);
    if (paused && !this.#pausers.has(script)) {
      this.#pausers.add(script);
      script.onDispose(() => this.#resumeAll(script));
    }
    if (paused !== wasPaused) this.onSwitch.emit();
    return true;
  }

  #resumeAll(script: Mod): void {
    for (const [key, pauser] of this.#pausedBy) if (pauser === script) this.#pausedBy.delete(key);
    this.onSwitch.emit();
  }
}
