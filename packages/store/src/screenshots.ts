import { existsSync } from "node:fs";
import type { Picture } from "@melange/overlay/portable";
import type { StoreDetails } from "./api/shapes.ts";
import { type Places, storePath } from "./disk/places.ts";
import type { RunTask } from "./jobs/names.ts";
import { type Plugin, type Screenshot, shotFile } from "./list/listing.ts";
import { explainError } from "./refusal.ts";

/** Fetches screenshots as their plugins are looked at, each once. */
export class Screenshots {
  /** How many have become ready. */
  count = 0;
  readonly #places: Places;
  readonly #run: RunTask;
  readonly #changed: () => void;
  /** By file name. */
  readonly #states = new Map<string, { ready: boolean; error: string }>();

  constructor(places: Places, run: RunTask, changed: () => void) {
    this.#places = places;
    this.#run = run;
    this.#changed = changed;
  }

  request({ screenshots }: Plugin): StoreDetails["screenshots"] {
    return screenshots.map((shot, index) => {
      const state = this.#states.get(shotFile(shot)) ?? this.#fetch(shot);
      return { n: index + 1, caption: shot.caption, ...state };
    });
  }

  /** Lets those that failed be tried again. */
  forgetFailures(): void {
    for (const [file, { error }] of this.#states) if (error) this.#states.delete(file);
  }

  pathOf(shot: Screenshot): string {
    return storePath(this.#places, "shots", shotFile(shot));
  }

  async decode(shot: Screenshot): Promise<Picture> {
    const picture = await this.#run("decodeShot", this.pathOf(shot));
    return { ...picture, pixels: Buffer.from(picture.pixels, "base64") };
  }

  #fetch(shot: Screenshot): { ready: boolean; error: string } {
    const state = { ready: existsSync(this.pathOf(shot)), error: "" };
    this.#states.set(shotFile(shot), state);
    if (state.ready) return state;
    const arrived = (): void => {
      state.ready = true;
      this.count++;
    };
    const failed = (error: unknown): void => {
      state.error = `This screenshot cannot be shown: ${explainError(error)}`;
    };
    void this.#run("fetchShot", { places: this.#places, shot }).then(arrived, failed).then(this.#changed);
    return state;
  }
}
