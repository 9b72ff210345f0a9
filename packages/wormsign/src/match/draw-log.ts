import { sceneSeedCaller } from "@melange/engine/bindings";
import type { Draw, Seed } from "../portable/records.ts";

const maxDraws = 200_000;
/** So that something that flickers in the menu for an hour leaves room for the draws that choose the match. */
const maxDrawsOfOneCaller = 50_000;
const maxSeeds = 4096;
const wordsPerDraw = 4;

/** The seeds and draws from one of the game's scene seeds up to the next. */
class Stretch {
  readonly seeds: Seed[] = [];
  readonly counts = new Map<number, number>();
  words = new Uint32Array(0);
  length = 0;
  incomplete = false;
}

/** The seeds and draws that lead up to a match: those since the last menu appeared. */
export class DrawLog {
  #stretches: [Stretch, Stretch] = [new Stretch(), new Stretch()];

  get incomplete(): boolean {
    return this.#stretches.some(({ incomplete }) => incomplete);
  }

  get seeds(): Seed[] {
    return this.#stretches.flatMap(({ seeds }) => seeds);
  }

  get draws(): Draw[] {
    return this.#stretches.flatMap(({ words, length }) =>
      Array.from({ length }, (_, index) => {
        const [generator = 0, caller = 0, state = 0, result = 0] = words.subarray(index * wordsPerDraw);
        return { generator, caller, state, result };
      }),
    );
  }

  seed(seed: Seed): void {
    if (seed.generator === 0 && seed.caller === sceneSeedCaller) this.#stretches = [this.#stretches[1], new Stretch()];
    const stretch = this.#stretches[1];
    if (stretch.seeds.length < maxSeeds) stretch.seeds.push(seed);
    else stretch.incomplete = true;
  }

  draw(generator: number, caller: number, state: number, result: number): void {
    const stretch = this.#stretches[1];
    const count = stretch.counts.get(caller) ?? 0;
    if (stretch.length === maxDraws || count === maxDrawsOfOneCaller) {
      stretch.incomplete = true;
      return;
    }
    stretch.counts.set(caller, count + 1);
    const at = stretch.length++ * wordsPerDraw;
    if (at === stretch.words.length) {
      const larger = new Uint32Array(Math.max(256, 2 * at));
      larger.set(stretch.words);
      stretch.words = larger;
    }
    const { words } = stretch;
    words[at] = generator;
    words[at + 1] = caller;
    words[at + 2] = state;
    words[at + 3] = result;
  }
}
