import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeError, errorCode, type Logger, writeFileAtomic } from "@melange/core";
import * as v from "valibot";

/** ImGui's own record of its windows, in the pixels of one scale. */
export interface WindowPlaces {
  readonly scale: number;
  readonly windows: string;
}

export interface Layout extends WindowPlaces {
  /** By panel id. */
  readonly open: Readonly<Record<string, boolean>>;
}

const blank: Layout = { scale: 1, windows: "", open: {} };

/** The same places at another scale. */
export function rescale({ scale, windows }: WindowPlaces, to: number): string {
  const resize = (pixels: string): number => Math.round((Number(pixels) * to) / scale);
  return windows.replace(/^(Pos|Size)=(-?\d+),(-?\d+)/gm, (_, key, x, y) => `${key}=${resize(x)},${resize(y)}`);
}

/** Where the panels are and which are open, between sessions. */
export class LayoutFile {
  readonly loaded: Layout = blank;
  readonly #path: string;
  readonly #log: Logger;
  #saved = "";
  #writable = true;

  constructor(path: string, log: Logger) {
    this.#path = path;
    this.#log = log;
    const shape = v.object({
      scale: v.pipe(v.number(), v.minValue(0.1)),
      windows: v.string(),
      open: v.record(v.string(), v.boolean()),
    });
    try {
      this.#saved = new TextDecoder().decode(readFileSync(path));
      this.loaded = v.parse(shape, JSON.parse(this.#saved));
    } catch (error) {
      if (errorCode(error) === "ENOENT") return;
      // A file that is only locked for now still holds the player's layout.
      this.#writable = errorCode(error) === undefined;
      log.warn(`The panels start in their first places, because ${path} cannot be read (${describeError(error)}).`);
    }
  }

  save(layout: Layout): void {
    const text = `${JSON.stringify(layout, undefined, 2)}\n`;
    if (!this.#writable || text === this.#saved) return;
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      writeFileAtomic(this.#path, text);
      this.#saved = text;
    } catch (error) {
      this.#log.warn(`The panels' places were not saved to ${this.#path} (${describeError(error)}).`);
    }
  }
}
