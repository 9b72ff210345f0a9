// What the view, the side panel and the keys share: the tool in hand, the selection, and the commands on it.
import {
  type Detail,
  type Frame,
  LevelError,
  materialOf,
  spawnKnots,
  type Vec3,
  voxelIndex,
  worldPerMapUnit,
} from "@melange/erg/model";
import { Store } from "../../ui/store.ts";
import { toastError } from "../../ui/toasts.tsx";
import type { MapDocument } from "./edit/document.ts";
import { type Brush, largestBrush, type Spot } from "./edit/sculpt.ts";
import type { SurroundBrush } from "./edit/surround-brush.ts";
import {
  addTelepads,
  detailOf,
  duplicate,
  missingSpawns,
  moveTo,
  type Placeable,
  place,
  placeOf,
  placeSpawn,
  remove,
} from "./edit/things.ts";
import { looks } from "./looks.ts";

export const widestSurroundBrush = 25;

export interface Tools {
  readonly tool: "select" | "place" | "sculpt" | "surround" | "level";
  readonly selected?: number;
  readonly gizmo: "translate" | "rotate" | "scale";
  /** In map units; 0 is off. */
  readonly snap: number;
  readonly placing: Placeable;
  readonly spawnKnot: string;
  /** The first pad of a pair, until the second is placed. */
  readonly firstPad?: Vec3;
  readonly brush: Brush;
  readonly surroundBrush: SurroundBrush;
  readonly labels: boolean;
}

/** What only the 3D view can do. */
export interface View {
  groundUnder(point: Vec3): Vec3 | undefined;
  lookAt(point: Vec3): void;
  showAll(from: "side" | "above"): void;
  /** Drops the drag that is under way. Says whether there was one. */
  cancel(): boolean;
}

const within = (value: number, most: number): number => Math.max(1, Math.min(most, value));

export class Workbench {
  readonly map: MapDocument;
  readonly tools: Store<Tools>;
  /** The point under the pointer. */
  readonly pointing: Store<Vec3 | undefined> = new Store<Vec3 | undefined>(undefined);
  view: View | undefined;
  /** The camera, kept while the panel is hidden. */
  pose: { readonly eye: Vec3; readonly target: Vec3 } | undefined;

  constructor(map: MapDocument) {
    this.map = map;
    this.tools = new Store<Tools>({
      ...{ tool: "select", gizmo: "translate", snap: 0.5, labels: true },
      ...{ placing: "spawn", spawnKnot: missingSpawns(map.scene)[0] ?? "WORM0" },
      brush: { mode: "carve", form: "sphere", size: 5, material: 0, matchColumn: false },
      surroundBrush: { mode: "raise", radius: 8, strength: 0.5, height: 0.4 },
    });
  }

  get selected(): Detail | undefined {
    return detailOf(this.map.scene, this.tools.get().selected);
  }

  set(changes: Partial<Tools>): void {
    const dropsPad = changes.tool !== undefined || changes.placing !== undefined;
    this.tools.set({ ...this.tools.get(), ...(dropsPad && { firstPad: undefined }), ...changes });
  }

  setBrush(changes: Partial<Brush>): void {
    this.set({ brush: { ...this.tools.get().brush, ...changes } });
  }

  setSurroundBrush(changes: Partial<SurroundBrush>): void {
    this.set({ surroundBrush: { ...this.tools.get().surroundBrush, ...changes } });
  }

  pickMaterial({ frame, cell }: Spot): void {
    const word = this.map.voxels.get(frame)?.[voxelIndex((this.map.frames.get(frame) as Frame).size, ...cell)];
    this.setBrush({ material: materialOf(word ?? 0), matchColumn: false });
  }

  resizeBrush(by: number): void {
    const { tool, brush, surroundBrush } = this.tools.get();
    if (tool === "surround") this.setSurroundBrush({ radius: within(surroundBrush.radius + by, widestSurroundBrush) });
    else this.setBrush({ size: within(brush.size + by, largestBrush) });
  }

  /** A refusal is shown, and takes back all that is pending. Says whether there was none. */
  attempt(body: () => void): boolean {
    try {
      body();
      return true;
    } catch (error) {
      this.map.rollBack();
      if (!(error instanceof LevelError)) throw error;
      toastError(error);
      return false;
    }
  }

  /** Makes one step of what is pending and what `body` changes. */
  edit(label: string, body?: () => void): void {
    this.attempt(() => {
      body?.();
      this.map.commit(label);
    });
  }

  placeAt([x, y, z]: Vec3): void {
    const tidy = (value: number): number => Math.round(value * worldPerMapUnit) / worldPerMapUnit;
    const point: Vec3 = [tidy(x), y, tidy(z)];
    const { placing, spawnKnot, firstPad } = this.tools.get();
    this.edit(`Place ${looks[placing].title.toLowerCase()}`, () => {
      if (placing === "spawn") {
        const selected = placeSpawn(this.map, spawnKnot, point);
        const next = spawnKnots[(spawnKnots.indexOf(spawnKnot) + 1) % spawnKnots.length];
        this.set({ selected, spawnKnot: missingSpawns(this.map.scene)[0] ?? next });
      } else if (placing !== "telepad") this.set({ selected: place(this.map, placing, point) });
      else if (!firstPad) this.set({ firstPad: point });
      else {
        this.set({ firstPad: undefined });
        this.set({ selected: addTelepads(this.map, firstPad, point) });
      }
    });
  }

  drop(): void {
    this.#onSelected("Drop", (detail) => {
      const ground = this.view?.groundUnder(placeOf(this.map, detail));
      if (!ground) throw new LevelError(`There is no land above or below ${detail.name}.`);
      moveTo(this.map, detail, ground);
    });
  }

  duplicate(): void {
    this.#onSelected("Duplicate", (detail) => this.set({ selected: duplicate(this.map, detail) }));
  }

  remove(): void {
    this.#onSelected("Delete", (detail) => remove(this.map, detail));
  }

  focus(): void {
    const { selected } = this;
    if (selected) this.view?.lookAt(placeOf(this.map, selected));
    else this.view?.showAll("side");
  }

  /** Backs out of one thing: a drag, half a pair of telepads, the tool, or the selection. */
  escape(): void {
    const { firstPad, tool } = this.tools.get();
    if (this.view?.cancel()) return;
    this.set(firstPad ? { firstPad: undefined } : tool === "select" ? { selected: undefined } : { tool: "select" });
  }

  #onSelected(verb: string, body: (detail: Detail) => void): void {
    const { selected } = this;
    if (selected && !this.map.isChanging) this.edit(`${verb} ${selected.name}`, () => body(selected));
  }
}
