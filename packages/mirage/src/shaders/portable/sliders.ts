import { Signal } from "@melange/core";
import { matchesPattern, type ProgramName } from "./names.ts";
import type { ParamRow } from "./params-ini.ts";

export interface Slider {
  /** As the first mod to declare it has it. */
  readonly row: ParamRow;
  /** Every mod that declares it, in load order. */
  readonly mods: string[];
  readonly values: Float32Array;
  /** Someone has set it, so a new default no longer moves it. */
  isSet: boolean;
}

const identity = (file: string, pattern: string, name: string): string =>
  `${file.toLowerCase()}:${pattern.toLowerCase()}:${name}`;

/** The rows of every mod's `params.ini`, with their values. */
export class Sliders {
  readonly onSet: Signal<[slider: Slider]> = new Signal();
  #byIdentity = new Map<string, Slider>();

  get all(): Slider[] {
    return [...this.#byIdentity.values()];
  }

  /** `rows` are in load order. */
  declare(rows: readonly ParamRow[]): void {
    const before = this.#byIdentity;
    this.#byIdentity = new Map();
    for (const row of rows) {
      const key = identity(row.file, row.pattern, row.name);
      const old = before.get(key);
      const kept = old?.isSet && old.values.length === row.defaults.length ? old.values : undefined;
      const fresh = { row, mods: [], values: kept ?? Float32Array.from(row.defaults), isSet: kept !== undefined };
      const slider: Slider = this.#byIdentity.get(key) ?? fresh;
      slider.mods.push(row.place.mod as string);
      this.#byIdentity.set(key, slider);
    }
  }

  /** By its section's own text. */
  get(file: string, pattern: string, name: string): Slider | undefined {
    return this.#byIdentity.get(identity(file, pattern, name));
  }

  /** Those that reach a program, by name. Of two sections that match, the later wins. */
  of({ file, entry }: ProgramName): Map<string, Slider> {
    const matching = this.all.filter(({ row }) => matchesPattern(row.file, file) && matchesPattern(row.pattern, entry));
    return new Map(matching.map((slider) => [slider.row.name, slider]));
  }

  /** A component that is missing, or that no 32-bit float can hold, keeps its value. */
  set(slider: Slider, values: ArrayLike<number>): void {
    for (let index = 0; index < slider.values.length; index++) {
      const value = Math.fround(values[index] as number);
      if (Number.isFinite(value)) slider.values[index] = value;
    }
    slider.isSet = true;
    this.onSet.emit(slider);
  }

  reset(slider: Slider): void {
    this.set(slider, slider.row.defaults);
    slider.isSet = false;
  }
}
