import { disposable, type Logger, type Settings, Signal } from "@melange/core";
import { EffectError, effectIni, effectStages, type Placement } from "./definition.ts";
import { Effect, type Recipe } from "./effect.ts";
import { parseEffectIni } from "./effect-ini.ts";
import { ModEffects } from "./mod-effects.ts";
import type { Param } from "./param.ts";
import { SavedChoices } from "./saved-choices.ts";

export interface ModFolder {
  readonly id: string;
  readonly dir: string;
  /** Whether it has a script. */
  readonly hasClient?: boolean;
}

interface Opened {
  readonly saved: SavedChoices;
  readonly log: Logger;
}

export const goneProblem = "Its folder is gone. Your choice is kept in case it comes back.";

const timedMilliseconds = 10_000;

const byId = (a: Effect, b: Effect): number => (a.id < b.id ? -1 : 1);

const inRunningOrder = (a: Effect, b: Effect): number =>
  effectStages.indexOf(a.stage) - effectStages.indexOf(b.stage) || a.order - b.order || byId(a, b);

const nameOf = ({ id, modId }: Effect): string => id.slice(modId.length + 1);

/** Every effect of the mods in use, and what the player has chosen for them. It is empty until it is opened. */
export class Stack {
  /** After a change to which effects there are, their order, their recipes or their switches, or to the bypass. */
  readonly onChange: Signal = new Signal();
  /** Leaves the left half of the picture without the effects. */
  compare = false;
  readonly #effects = new Map<string, Effect>();
  readonly #mods = new Map<string, ModFolder & { readonly folder: ModEffects }>();
  #sorted: readonly Effect[] | undefined;
  #bypass = false;
  #timedUntil = 0;
  #browsed = false;
  #opened: Opened | undefined;

  open(ini: Settings, log: Logger): Disposable {
    const saved = new SavedChoices(ini, log);
    this.#opened = { saved, log };
    return disposable(() => {
      saved[Symbol.dispose]();
      this.setMods([]);
      this.#opened = undefined;
    });
  }

  /** In running order. */
  get effects(): readonly Effect[] {
    this.#sorted ??= [...this.#effects.values()].sort(inRunningOrder);
    return this.#sorted;
  }

  get bypass(): boolean {
    return this.#bypass;
  }

  set bypass(on: boolean) {
    this.#bypass = on;
    this.#changed();
  }

  /** Effects are timed on the GPU only while someone looks at the times. */
  get timesWanted(): boolean {
    return performance.now() < this.#timedUntil;
  }

  askForTimes(): void {
    this.#timedUntil = performance.now() + timedMilliseconds;
  }

  /** Whether to compile it now, so that no frame waits for it later: it is on, or a script or the player may want it. */
  expects({ enabled, modId, recipe }: Effect): boolean {
    return recipe !== undefined && (enabled || this.#browsed || this.#mods.get(modId)?.hasClient === true);
  }

  /** The player is looking at the effects, and may switch on any. */
  browse(): void {
    if (this.#browsed) return;
    this.#browsed = true;
    this.#changed();
  }

  get(id: string): Effect | undefined {
    return this.#effects.get(id);
  }

  /** Reads the effects of the mods that are new, and drops those of the mods that have left. */
  setMods(mods: readonly ModFolder[]): void {
    const dirs = new Map(mods.map(({ id, dir }) => [id, dir]));
    for (const [id, { dir, folder }] of this.#mods) {
      if (dirs.get(id) === dir) continue;
      folder[Symbol.dispose]();
      this.#mods.delete(id);
    }
    for (const { id, modId } of this.effects) if (!this.#mods.has(modId)) this.#effects.delete(id);
    const added = mods.filter(({ id }) => !this.#mods.has(id));
    for (const { id, dir, hasClient = false } of added) {
      this.#mods.set(id, {
        id,
        dir,
        hasClient,
        folder: new ModEffects(dir, this.#open.log, () => this.#scan(id, false)),
      });
      this.#scan(id, false);
    }
    this.#changed();
  }

  /** Without an effect, it reloads them all and looks for new ones. */
  reload(effect?: Effect): void {
    this.#browsed = true;
    if (effect?.files) this.#load(effect);
    else for (const id of effect ? [effect.modId] : this.#mods.keys()) this.#scan(id, !effect);
    this.#changed();
  }

  /** A failed effect is tried again as it is switched on. */
  setEnabled(effect: Effect, enabled: boolean): void {
    if (enabled === effect.enabled) return;
    const { saved } = this.#open;
    saved.choose(effect.id, { order: saved.stack.get(effect.id)?.order, enabled });
    if (enabled && effect.failed && effect.files) this.#load(effect);
    this.#changed();
  }

  setOrder(effect: Effect, order: number): void {
    this.#open.saved.choose(effect.id, { order, enabled: effect.enabled });
    this.#changed();
  }

  /** Swaps an effect with its neighbour in the same stage, and changes as few other orders as that takes. */
  move(effect: Effect, by: -1 | 1): void {
    const line = this.effects.filter(({ stage }) => stage === effect.stage);
    const orders = line.map(({ order }) => order);
    const at = line.indexOf(effect);
    const neighbour = line[at + by];
    if (!neighbour) return;
    [line[at], line[at + by]] = [neighbour, effect];
    for (const [index, each] of line.entries()) {
      const before = line[index - 1];
      const lowest = before ? before.order + (byId(before, each) < 0 ? 0 : 1) : Number.NEGATIVE_INFINITY;
      const order = Math.max(orders[index] as number, lowest);
      if (order !== each.order) this.setOrder(each, order);
    }
  }

  setParam(effect: Effect, param: Param, values: readonly number[]): void {
    const lasting = param.set(values);
    if (lasting) this.#open.saved.setValues(effect.id, param.definition.name, lasting);
  }

  resetParam(effect: Effect, param: Param): void {
    if (param.isSaved) this.#open.saved.setValues(effect.id, param.definition.name, []);
    param.reset();
  }

  /** Drops an effect whose folder is gone, with the player's choice. */
  forget(effect: Effect): void {
    this.#open.saved.choose(effect.id, undefined);
    this.#effects.delete(effect.id);
    this.#changed();
  }

  /** Adds a pass written in code, or replaces that of its mod's earlier version. */
  setCodePass(modId: string, name: string, placement: Placement, recipe: Recipe): void {
    if (!this.#mods.has(modId)) return;
    const effect = this.#entry(modId, name);
    if (!effect.files && effect.recipe !== recipe) effect.use(recipe, placement);
    this.#changed();
  }

  removeCodePass(id: string): void {
    if (!this.#effects.get(id)?.files) this.#effects.delete(id);
    this.#changed();
  }

  /** Says why an effect cannot run on the scene as that now is, or that it can. */
  skip(effect: Effect, why: string | undefined): void {
    if (why && why !== effect.skipped)
      this.#open.log.warn(`The effect ${effect.id} is skipped. ${why}`, { id: effect.id });
    effect.skipped = why;
  }

  fail(effect: Effect, problem: string): void {
    effect.recipe = effect.gpuMs = undefined;
    effect.problem = problem;
    const next = effect.files ? "Saving any of its files tries it again." : "Reloading its mod tries it again.";
    this.#open.log.error(`The effect ${effect.id} failed: ${problem}\n${next}`, { id: effect.id });
    this.#changed();
  }

  /** Tells once of a warning or a fallback. */
  note(effect: Effect, text: string): void {
    if (effect.notes.has(text)) return;
    effect.notes.add(text);
    this.#open.log.warn(`The effect ${effect.id}: ${text}`, { id: effect.id });
  }

  get #open(): Opened {
    if (!this.#opened) throw new Error("Post-FX is off.");
    return this.#opened;
  }

  #entry(modId: string, name: string): Effect {
    const effect = this.#effects.get(`${modId}/${name}`) ?? new Effect(modId, name, this.#open.saved);
    this.#effects.set(effect.id, effect);
    return effect;
  }

  #scan(modId: string, all: boolean): void {
    const folder = this.#mods.get(modId)?.folder;
    if (!folder) return;
    const names = folder.names();
    for (const effect of this.#effects.values()) {
      if (effect.modId !== modId || !effect.files || names.includes(nameOf(effect))) continue;
      folder.close(nameOf(effect));
      this.#effects.delete(effect.id);
    }
    for (const name of names) {
      const effect = this.#entry(modId, name);
      if (all || !effect.files || effect.files.changed) this.#load(effect);
    }
    for (const id of this.#open.saved.stack.keys()) {
      if (!id.startsWith(`${modId}/`) || this.#effects.has(id)) continue;
      this.#entry(modId, id.slice(modId.length + 1)).problem = goneProblem;
    }
    this.#changed();
  }

  #load(effect: Effect): void {
    const files = this.#mods.get(effect.modId)?.folder.open(nameOf(effect));
    if (!files) return;
    if (effect.files) this.#open.log.info(`Reloading the effect ${effect.id}.`, { id: effect.id });
    effect.files = files;
    try {
      const definition = parseEffectIni(files.text(effectIni));
      effect.use({ kind: "files", definition, files }, definition);
    } catch (error) {
      if (!(error instanceof EffectError)) throw error;
      this.fail(effect, error.message);
    }
  }

  #changed(): void {
    this.#sorted = undefined;
    this.onChange.emit();
  }
}
