// The level being edited, and its history.
import {
  type Frame,
  frameMatrices,
  type Level,
  LevelError,
  limits,
  type Matrix,
  runsOf,
  type Scene,
  type Surround,
} from "@melange/erg/model";
import { Store } from "../../../ui/store.ts";

export const mostSteps = 500;

/** All of a level but its voxels. A change replaces it, and never alters it. */
export interface Shape {
  readonly scene: Scene;
  readonly surround: Surround | undefined;
}

/** Some voxels of a frame, and the words that they hold on the other side of a step. */
interface Cells {
  readonly frame: number;
  readonly indices: Uint32Array;
  readonly words: Uint32Array;
}

interface Step {
  readonly label: string;
  readonly before: Shape;
  readonly after: Shape;
  readonly cells: readonly Cells[];
  readonly version: number;
}

export interface Progress {
  /** Two states with the same version are the same level. */
  readonly version: number;
  readonly undo?: string;
  readonly redo?: string;
}

export type LandListener = (frame: number, indices: Iterable<number>) => void;

/** Changes show at once, and pile up until `commit` makes one step of them or `rollBack` drops them. */
export class MapDocument {
  readonly base: Level;
  readonly frames: ReadonlyMap<number, Frame>;
  readonly matrices: ReadonlyMap<number, Matrix>;
  readonly voxels: Level["voxels"];
  readonly heightMaps: Level["heightMaps"];
  readonly shape: Store<Shape>;
  readonly progress: Store<Progress> = new Store<Progress>({ version: 0 });
  readonly landListeners: Set<LandListener> = new Set();
  readonly #done: Step[] = [];
  readonly #undone: Step[] = [];
  /** The words that were overwritten since the last step, by frame and index. */
  readonly #overwritten = new Map<number, Map<number, number>>();
  #settled: Shape;
  #lastVersion = 0;
  #oldestVersion = 0;

  constructor(base: Level, { scene, surround, voxels, heightMaps }: Level) {
    this.base = base;
    this.frames = new Map(scene.frames.map((frame) => [frame.id, frame]));
    this.matrices = frameMatrices(scene);
    this.voxels = voxels;
    this.heightMaps = heightMaps;
    this.#settled = { scene, surround };
    this.shape = new Store(this.#settled);
  }

  get scene(): Scene {
    return this.shape.get().scene;
  }

  get level(): Level {
    return { ...this.shape.get(), voxels: this.voxels, heightMaps: this.heightMaps };
  }

  /** Whether a drag or a stroke is under way. */
  get isChanging(): boolean {
    return this.shape.get() !== this.#settled || this.#overwritten.size > 0;
  }

  set(changes: Partial<Scene>, surround: Surround | null = this.shape.get().surround ?? null): void {
    this.shape.set({ scene: { ...this.scene, ...changes }, surround: surround ?? undefined });
  }

  /** `visit` gets a function that writes one voxel. */
  write(frame: number, visit: (put: (index: number, word: number) => void) => void): void {
    const words = this.voxels.get(frame) as Uint32Array;
    const overwritten = this.#overwritten.get(frame) ?? new Map<number, number>();
    const changed: number[] = [];
    visit((index, word) => {
      if (words[index] === word) return;
      if (!overwritten.has(index)) overwritten.set(index, words[index] as number);
      words[index] = word;
      changed.push(index);
    });
    if (changed.length === 0) return;
    this.#overwritten.set(frame, overwritten);
    for (const listener of this.landListeners) listener(frame, changed);
  }

  /** Throws `LevelError`, and drops the changes, if a patch could not hold them. */
  commit(label: string): void {
    if (!this.isChanging) return;
    const tooFine = [...this.#overwritten.keys()].find(
      (frame) => runsOf(this.base.voxels.get(frame) ?? [], this.voxels.get(frame) ?? []).length > limits.runsPerFrame,
    );
    if (tooFine !== undefined) {
      this.rollBack();
      throw new LevelError(
        `The stroke was taken back: ${this.frames.get(tooFine)?.name} would have more than ${limits.runsPerFrame} runs of changed voxels, which a patch cannot hold. Simplify some fine detail there.`,
      );
    }
    const [before, after] = [this.#settled, this.shape.get()];
    this.#done.push({ label, before, after, cells: this.#takeCells(), version: ++this.#lastVersion });
    if (this.#done.length > mostSteps) this.#oldestVersion = (this.#done.shift() as Step).version;
    this.#undone.length = 0;
    this.#settle(after);
  }

  rollBack(): void {
    if (!this.isChanging) return;
    this.#swap(this.#takeCells());
    this.#settle(this.#settled);
  }

  /** One whole step. */
  change(label: string, changes: Partial<Scene>, surround?: Surround | null): void {
    this.set(changes, surround);
    this.commit(label);
  }

  /** Takes on another edit of the same base, as one step. */
  adopt(label: string, { scene, surround, voxels }: Level): void {
    for (const [frame, words] of voxels) {
      this.write(frame, (put) => {
        for (let index = 0; index < words.length; index++) put(index, words[index] as number);
      });
    }
    this.shape.set({ scene, surround });
    this.commit(label);
  }

  undo(): void {
    this.#travel(this.#done, this.#undone, "before");
  }

  redo(): void {
    this.#travel(this.#undone, this.#done, "after");
  }

  #travel(from: Step[], to: Step[], side: "before" | "after"): void {
    const step = this.isChanging ? undefined : from.pop();
    if (!step) return;
    to.push(step);
    this.#swap(step.cells);
    this.#settle(step[side]);
  }

  #takeCells(): Cells[] {
    const cells = [...this.#overwritten].map(([frame, words]) => ({
      frame,
      indices: Uint32Array.from(words.keys()),
      words: Uint32Array.from(words.values()),
    }));
    this.#overwritten.clear();
    return cells;
  }

  #swap(cells: readonly Cells[]): void {
    for (const { frame, indices, words } of cells) {
      const present = this.voxels.get(frame) as Uint32Array;
      indices.forEach((index, at) => {
        const word = present[index] as number;
        present[index] = words[at] as number;
        words[at] = word;
      });
      for (const listener of this.landListeners) listener(frame, indices);
    }
  }

  #settle(shape: Shape): void {
    this.#settled = shape;
    this.shape.set(shape);
    const [last, next] = [this.#done.at(-1), this.#undone.at(-1)];
    this.progress.set({ version: last?.version ?? this.#oldestVersion, undo: last?.label, redo: next?.label });
  }
}
