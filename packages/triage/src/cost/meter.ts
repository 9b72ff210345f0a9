import { disposable, modClock } from "@melange/core";
import type { CostReport, ModCost } from "../methods.ts";

/** What a feature spends for one mod just now. */
export interface Spending {
  readonly id: string;
  readonly draws?: number;
  readonly bytes?: number;
  readonly gpuMs?: number | undefined;
}

const framesKept = 600;
/** One long frame may be the system's doing, or a collection of other mods' garbage. */
const stuttersToBlame = 3;
const frameMs = 1000 / 60;
/** A tenth of a frame on the game's thread, a quarter on the GPU, and half a frame at once. */
const [slowMs, slowGpuMs, stutterMs] = [frameMs / 10, frameMs / 4, frameMs / 2];

const weightOf = ({ meanMs, worstMs, gpuMs, verdict }: ModCost): number =>
  meanMs / slowMs + (gpuMs ?? 0) / slowGpuMs + (verdict === "stutters" ? worstMs / stutterMs : 0);

function inWords([worst]: readonly ModCost[]): string {
  if (!worst) return "No mod is in use.";
  const { name, verdict, meanMs, worstMs, gpuMs } = worst;
  if (verdict === "fine") return "No mod is slowing the game.";
  if (verdict === "stutters")
    return `${name} makes the game stutter: one frame waited ${worstMs.toFixed(0)} ms for it.`;
  const [time, where] =
    meanMs >= slowMs ? [meanMs, "of each frame"] : [gpuMs ?? 0, "of the graphics card's time in each frame"];
  return `${name} slows the game: it takes ${time.toFixed(1)} ms ${where}, of the ${frameMs.toFixed(1)} there are at 60 frames a second.`;
}

/** Adds up what each mod costs. It exists from boot, and nothing is timed until someone watches. */
export class CostMeter {
  readonly #sources = new Set<() => readonly Spending[]>();
  /** By mod, a ring of its time in each frame. */
  readonly #times = new Map<string, Float32Array>();
  #frames = 0;

  /** `source` is asked for each report, and so at least twice a second while someone watches. */
  add(source: () => readonly Spending[]): Disposable {
    this.#sources.add(source);
    return disposable(() => this.#sources.delete(source));
  }

  /** Call `endFrame` after each frame until the result is disposed. */
  start(): Disposable {
    modClock.meter = (id, milliseconds) => this.#spend(id, milliseconds);
    for (const source of this.#sources) source();
    return disposable(() => {
      modClock.meter = undefined;
      this.#times.clear();
      this.#frames = 0;
    });
  }

  endFrame(): void {
    this.#frames++;
    for (const times of this.#times.values()) times[this.#frames % (framesKept + 1)] = 0;
  }

  /** Over the latest whole frames. */
  report(mods: readonly Pick<ModCost, "id" | "name">[], wanted: number = framesKept): CostReport {
    const frames = Math.min(wanted, this.#frames);
    const spending = Map.groupBy(
      [...this.#sources].flatMap((source) => source()),
      ({ id }) => id,
    );
    const costs = mods.map(({ id, name }): ModCost => {
      const ring = this.#times.get(id);
      const times = Array.from(
        { length: ring ? frames : 0 },
        (_, ago) => ring?.[(this.#frames - 1 - ago) % (framesKept + 1)] ?? 0,
      );
      const own = spending.get(id) ?? [];
      const total = (key: "draws" | "bytes" | "gpuMs"): number => own.reduce((sum, each) => sum + (each[key] ?? 0), 0);
      const [meanMs, worstMs] = [times.reduce((sum, time) => sum + time, 0) / (frames || 1), Math.max(0, ...times)];
      const gpuMs = own.some((each) => each.gpuMs !== undefined) ? total("gpuMs") : null;
      const isSlow = meanMs >= slowMs || (gpuMs ?? 0) >= slowGpuMs;
      const verdict = isSlow
        ? "slow"
        : times.filter((time) => time >= stutterMs).length >= stuttersToBlame
          ? "stutters"
          : "fine";
      return { id, name, meanMs, worstMs, gpuMs, bytes: total("bytes"), draws: total("draws"), verdict };
    });
    costs.sort((a, b) => Number(a.verdict === "fine") - Number(b.verdict === "fine") || weightOf(b) - weightOf(a));
    return { frames, mods: costs, verdict: inWords(costs) };
  }

  #spend(id: string, milliseconds: number): void {
    let times = this.#times.get(id);
    if (!times) {
      times = new Float32Array(framesKept + 1);
      this.#times.set(id, times);
    }
    (times[this.#frames % (framesKept + 1)] as number) += milliseconds;
  }
}
