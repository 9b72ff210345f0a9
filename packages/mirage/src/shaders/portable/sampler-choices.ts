import { Signal } from "@melange/core";
import { ApiError, type Mod } from "@melange/sandbox";
import type { Texture } from "../../draw/portable/textures.ts";
import { matchesPattern, type ProgramName } from "./names.ts";

const mostChoices = 256;

interface Choice {
  readonly file: string;
  readonly pattern: string;
  readonly sampler: string;
  readonly texture: Texture;
}

/** The textures that scripts have set for the samplers of their GLSL replacements. */
export class SamplerChoices {
  readonly onChange: Signal = new Signal();
  /** False while no replacement can be drawn. */
  usable = true;
  /** Oldest first, both. During a reload two versions of a mod are alive, and the old one stays if the new one fails. */
  readonly #byVersion = new Map<Mod, Map<string, Choice>>();

  /** `entry` is a pattern. With no texture, takes back what was set for that same pattern. */
  set(mod: Mod, { file, entry }: ProgramName, sampler: string, texture: Texture | undefined): void {
    const choices = this.#byVersion.get(mod) ?? this.#adopt(mod);
    const key = `${file.toLowerCase()}:${entry.toLowerCase()}:${sampler}`;
    if (choices.get(key)?.texture === texture) return;
    choices.delete(key);
    if (choices.size >= mostChoices) throw new ApiError(`a mod can set at most ${mostChoices} samplers at a time`);
    if (texture) choices.set(key, { file: file.toLowerCase(), pattern: entry, sampler, texture });
    this.onChange.emit();
  }

  /** Of several that match, the latest. */
  find(modId: string, { file, entry }: ProgramName, sampler: string): Texture | undefined {
    return [...this.#byVersion]
      .flatMap(([{ id }, choices]) => (id === modId ? [...choices.values()] : []))
      .findLast(
        (each) => each.sampler === sampler && each.file === file.toLowerCase() && matchesPattern(each.pattern, entry),
      )?.texture;
  }

  #adopt(mod: Mod): Map<string, Choice> {
    const choices = new Map<string, Choice>();
    this.#byVersion.set(mod, choices);
    mod.onDispose(() => {
      this.#byVersion.delete(mod);
      this.onChange.emit();
    });
    return choices;
  }
}
