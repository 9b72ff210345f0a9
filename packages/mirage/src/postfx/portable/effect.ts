import type { EffectDefinition, EffectStage, Placement } from "./definition.ts";
import type { EffectFiles } from "./effect-files.ts";
import { Param } from "./param.ts";
import type { SavedChoices } from "./saved-choices.ts";

/** What a pass written in TypeScript is lent while it draws. Its target is bound. */
export interface CodeFrame {
  /** The picture so far, bound on unit 0. */
  readonly srcColor: number;
  /** Bound on unit 1. It is 0 unless the pass asked for it. */
  readonly srcDepth: number;
  readonly width: number;
  readonly height: number;
  /** Another object means another GL context, in which no earlier name is valid. */
  readonly context: object;
  gl(name: string, ...args: (number | boolean | string | ArrayBufferView<ArrayBuffer>)[]): number;
  /** Compiles a fragment shader once, makes it current and feeds its built-in uniforms. Gives the program. */
  useShader(source: string): number;
  drawFullScreen(): void;
}

/** One version of what an effect runs. A reload makes a new one. */
export type Recipe =
  | { readonly kind: "files"; readonly definition: EffectDefinition; readonly files: EffectFiles }
  | { readonly kind: "code"; readonly depth: boolean; draw(frame: CodeFrame): void };

/** An effect as `postfx.list` shows it. */
export interface EffectRow extends Placement {
  readonly id: string;
  readonly state: "off" | "preparing" | "running" | "skipped" | "failed";
  readonly failed: boolean;
  /** Why it failed or is skipped. */
  readonly error: string;
  readonly notes: readonly string[];
  readonly gpuMs: number | null;
  readonly params: Readonly<Record<string, readonly number[]>>;
}

/** One entry of the stack. Change it through the `Stack`. */
export class Effect {
  readonly id: string;
  readonly modId: string;
  placement: Placement;
  /** None while it has failed. */
  recipe: Recipe | undefined;
  problem: string | undefined;
  /** Of an effect with a folder. */
  files: EffectFiles | undefined;
  params: readonly Param[] = [];

  // The renderer writes these four.
  /** The recipe whose shaders are all compiled. */
  prepared: Recipe | undefined;
  /** Why it cannot run on the scene as that now is. */
  skipped: string | undefined;
  /** Warnings and fallbacks. */
  readonly notes = new Set<string>();
  gpuMs: number | undefined;

  readonly #saved: SavedChoices;
  /** By their names as written, and in lower case. */
  #byName = new Map<string, Param>();

  constructor(modId: string, name: string, saved: SavedChoices) {
    this.id = `${modId}/${name}`;
    this.modId = modId;
    this.placement = { title: name, stage: "PostWorld", order: 0, enabled: false };
    this.#saved = saved;
  }

  get title(): string {
    return this.placement.title;
  }

  get stage(): EffectStage {
    return this.placement.stage;
  }

  get order(): number {
    return this.#saved.stack.get(this.id)?.order ?? this.placement.order;
  }

  get enabled(): boolean {
    return this.#saved.stack.get(this.id)?.enabled ?? this.placement.enabled;
  }

  get failed(): boolean {
    return this.problem !== undefined;
  }

  get state(): EffectRow["state"] {
    if (this.failed) return "failed";
    if (!this.enabled) return "off";
    if (this.prepared !== this.recipe) return "preparing";
    return this.skipped ? "skipped" : "running";
  }

  get row(): EffectRow {
    const { id, title, stage, order, enabled, failed, state } = this;
    const error = this.problem ?? this.skipped ?? "";
    const params = Object.fromEntries(this.params.map(({ definition, shown }) => [definition.name, shown]));
    return {
      id,
      title,
      stage,
      order,
      enabled,
      failed,
      state,
      error,
      notes: [...this.notes],
      gpuMs: state === "running" ? (this.gpuMs ?? null) : null,
      params,
    };
  }

  param(name: string): Param | undefined {
    return this.#byName.get(name) ?? this.#byName.get(name.toLowerCase());
  }

  use(recipe: Recipe, placement: Placement): void {
    this.recipe = recipe;
    this.placement = placement;
    this.problem = this.skipped = undefined;
    this.notes.clear();
    this.params = (recipe.kind === "files" ? recipe.definition.params : []).map((definition) => {
      const kept = this.param(definition.name);
      if (kept?.size !== definition.defaults.length) {
        return new Param(definition, this.#saved.values(this.id, definition.name));
      }
      kept.redefine(definition);
      return kept;
    });
    const namesOf = ({ definition: { name } }: Param): string[] => [name, name.toLowerCase()];
    this.#byName = new Map(this.params.flatMap((param) => namesOf(param).map((name) => [name, param] as const)));
  }
}
