import type { ParamDefinition } from "./definition.ts";
import { shortest } from "./numbers.ts";

/** Stands for a component that is to stay as it is, like any other number that a shader could do nothing with. */
export const unchanged = Number.NaN;

/** The value of one `p_` uniform. It outlives a reload that keeps its name and size. */
export class Param {
  definition: ParamDefinition;
  readonly size: number;
  /** Always four. Those past its size are 0, and the fourth is then 1. */
  readonly values: Float32Array = Float32Array.of(0, 0, 0, 1);
  /** Rises with each change. */
  revision = 1;
  /** What `Melange.ini` holds, or soon will. It may be short, or empty. */
  #saved: readonly number[];
  #transient = false;

  constructor(definition: ParamDefinition, saved: readonly number[]) {
    this.definition = definition;
    this.size = definition.defaults.length;
    this.#saved = saved.slice(0, this.size).map(Math.fround);
    this.values.set(this.#lasting());
  }

  /** Its components, each in as few digits as will do. */
  get shown(): number[] {
    return Array.from(this.values.subarray(0, this.size), shortest);
  }

  get isSaved(): boolean {
    return this.#saved.length > 0;
  }

  /** Until the game closes. It may be cut short anywhere. */
  setTransient(x: number, y: number, z: number, w: number): void {
    const { size, values } = this;
    this.revision++;
    this.#transient = true;
    if (Number.isFinite(Math.fround(x))) values[0] = x;
    if (size > 1 && Number.isFinite(Math.fround(y))) values[1] = y;
    if (size > 2 && Number.isFinite(Math.fround(z))) values[2] = z;
    if (size > 3 && Number.isFinite(Math.fround(w))) values[3] = w;
  }

  /** Gives what to save, unless that is saved already. Components that are left out keep their transient values. */
  set(given: readonly number[]): readonly number[] | undefined {
    const lasting = this.#lasting();
    let changed = !this.isSaved;
    for (let index = 0; index < this.size; index++) {
      const value = Math.fround(given[index] ?? unchanged);
      if (!Number.isFinite(value)) continue;
      changed ||= lasting[index] !== value;
      lasting[index] = this.values[index] = value;
    }
    this.revision++;
    this.#saved = lasting;
    return changed ? lasting : undefined;
  }

  reset(): void {
    this.#saved = [];
    this.#transient = false;
    this.redefine(this.definition);
  }

  /** A value that nobody has set follows the new default. */
  redefine(definition: ParamDefinition): void {
    this.definition = definition;
    if (!this.#transient) this.values.set(this.#lasting());
    this.revision++;
  }

  #lasting(): number[] {
    return this.definition.defaults.map((fallback, index) => this.#saved[index] ?? Math.fround(fallback));
  }
}
