import { GpuTimer } from "@melange/gl";
import { EffectError } from "../portable/definition.ts";
import type { Effect, Recipe } from "../portable/effect.ts";
import type { Stack } from "../portable/stack.ts";
import { CodeEffect } from "./code-effect.ts";
import type { Device } from "./device.ts";
import type { Drawable } from "./drawable.ts";
import { FileEffect } from "./file-effect.ts";
import { OutputCheck } from "./output-check.ts";

/** An effect that is ready to draw. */
export interface Built {
  readonly effect: Effect;
  readonly recipe: Recipe;
  readonly drawable: Drawable;
  readonly check: OutputCheck;
  readonly timer: GpuTimer;
}

interface Job {
  readonly recipe: Recipe;
  readonly drawable: Drawable;
  readonly steps: Iterator<boolean, void>;
}

/** Of a frame, after which no further step is begun. */
const millisecondsIfOn = 8;
const millisecondsIfOff = 2;

/**
 * Compiles effects in one GL context, a few steps in each frame. Those that are on come before those that are only
 * expected. During a reload the old version draws until the new one is ready.
 */
export class Workshop {
  readonly #device: Device;
  readonly #stack: Stack;
  readonly #built = new Map<Effect, Built>();
  readonly #jobs = new Map<Effect, Job>();

  constructor(device: Device, stack: Stack) {
    this.#device = device;
    this.#stack = stack;
  }

  get(effect: Effect): Built | undefined {
    return this.#built.get(effect);
  }

  /** Whether there is anything to compile or to free. */
  get hasWork(): boolean {
    return (
      this.#jobs.size > 0 ||
      this.#waiting().length > 0 ||
      [...this.#built.keys()].some((effect) => this.#isGone(effect))
    );
  }

  work(): void {
    this.#clearAway();
    const start = performance.now();
    const waiting = this.#waiting();
    for (const effect of [...waiting.filter(({ enabled }) => enabled), ...waiting.filter(({ enabled }) => !enabled)]) {
      const deadline = start + (effect.enabled ? millisecondsIfOn : millisecondsIfOff);
      if (performance.now() > deadline) return;
      this.#advance(effect, deadline);
    }
  }

  #isGone(effect: Effect): boolean {
    return !effect.recipe || this.#stack.get(effect.id) !== effect;
  }

  #waiting(): Effect[] {
    const stack = this.#stack;
    return stack.effects.filter((effect) => stack.expects(effect) && effect.recipe !== this.#built.get(effect)?.recipe);
  }

  #clearAway(): void {
    for (const [effect, { recipe, drawable, steps }] of this.#jobs) {
      if (recipe === effect.recipe && !this.#isGone(effect) && this.#stack.expects(effect)) continue;
      steps.return?.();
      drawable.release();
      this.#jobs.delete(effect);
    }
    for (const effect of this.#built.keys()) if (this.#isGone(effect)) this.#release(effect);
  }

  #release(effect: Effect): void {
    const built = this.#built.get(effect);
    for (const part of [built?.drawable, built?.check, built?.timer]) part?.release();
    this.#built.delete(effect);
  }

  #advance(effect: Effect, deadline: number): void {
    const job = this.#jobs.get(effect) ?? this.#start(effect, effect.recipe as Recipe);
    try {
      for (let step = job.steps.next(); !step.done; step = job.steps.next()) {
        if (step.value || performance.now() > deadline) return;
      }
    } catch (error) {
      if (!(error instanceof EffectError)) throw error;
      this.#stack.fail(effect, error.message);
      return;
    }
    const { gl } = this.#device;
    const { recipe, drawable } = job;
    this.#jobs.delete(effect);
    this.#release(effect);
    const check = new OutputCheck(gl);
    // Code may draw only now and then, or blend with what its target holds.
    if (recipe.kind === "code") check.verdict = "draws";
    this.#built.set(effect, { effect, recipe, drawable, check, timer: new GpuTimer(gl) });
  }

  #start(effect: Effect, recipe: Recipe): Job {
    const note = (text: string): void => this.#stack.note(effect, text);
    const drawable =
      recipe.kind === "files"
        ? new FileEffect(this.#device, recipe, effect.params, note)
        : new CodeEffect(this.#device, recipe, note);
    const job = { recipe, drawable, steps: drawable.prepare() };
    this.#jobs.set(effect, job);
    return job;
  }
}
