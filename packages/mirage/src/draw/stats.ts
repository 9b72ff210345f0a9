import type { Ui } from "@melange/overlay/portable";
import { drawGpuTimers, type Stages, stageNames } from "../stages/index.ts";
import type { Painter } from "./painter.ts";
import type { Drawing } from "./portable/drawing.ts";

interface ModStats {
  readonly id: string;
  readonly shapes: number;
  readonly sprites: number;
  readonly meshes: number;
  readonly textures: number;
  readonly callbackMs: number;
}

export interface DrawStats {
  readonly callbacks: number;
  readonly shapes: number;
  readonly sprites: number;
  /** Of sprites. */
  readonly drawCalls: number;
  /** Drawn, with their vertices, and held. */
  readonly meshes: number;
  readonly vertices: number;
  readonly keptMeshes: number;
  readonly textures: number;
  readonly textureBytes: number;
  /** In mods' callbacks, and in turning what they drew into GL calls. */
  readonly callbackMs: number;
  readonly paintMs: number;
  /** Those whose slots Melange holds. */
  readonly stages: readonly string[];
  readonly mods: readonly ModStats[];
}

const total = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0);

/** What the last frame drew. */
export class Stats {
  readonly #drawing: Drawing;
  readonly #painter: Painter;
  readonly #stages: Stages;
  #drawCalls = 0;
  #paintMs = 0;

  constructor(drawing: Drawing, painter: Painter, stages: Stages) {
    this.#drawing = drawing;
    this.#painter = painter;
    this.#stages = stages;
  }

  endFrame(): void {
    const painter = this.#painter;
    this.#drawCalls = painter.drawCalls;
    this.#paintMs = painter.milliseconds;
    painter.drawCalls = painter.milliseconds = 0;
  }

  read(): DrawStats {
    const textures = [...this.#drawing.textures.all.values()];
    const mods = this.#drawing.layers.map(({ mod, lastFrame: { shapes, sprites, meshes, milliseconds } }) => ({
      ...{ id: mod.id, shapes, sprites, meshes, callbackMs: milliseconds },
      textures: textures.filter((texture) => texture.mod === mod).length,
    }));
    return {
      callbacks: this.#drawing.callbacks.all.length,
      shapes: total(mods, ({ shapes }) => shapes),
      sprites: total(mods, ({ sprites }) => sprites),
      drawCalls: this.#drawCalls,
      meshes: total(mods, ({ meshes }) => meshes),
      vertices: total(this.#drawing.layers, ({ lastFrame }) => lastFrame.vertices),
      keptMeshes: this.#drawing.keptMeshes.handles.all.length,
      textures: textures.length,
      textureBytes: total(textures, ({ bytes }) => bytes),
      callbackMs: total(mods, ({ callbackMs }) => callbackMs),
      paintMs: this.#paintMs,
      stages: stageNames.filter((stage) => this.#stages.isInstalled(stage)),
      mods,
    };
  }

  drawPanel(ui: Ui): void {
    const { mods, drawCalls, paintMs, textures, textureBytes, stages } = this.read();
    const columns = [
      { title: "Mod" },
      ...["Shapes", "Sprites", "Meshes", "Textures", "Callbacks"].map((title) => ({ title })),
    ];
    if (mods.length === 0) ui.text("No mod is drawing.", { colour: "muted" });
    else {
      ui.table("mods", columns, mods, ({ id, shapes, sprites, meshes, textures, callbackMs }, column) =>
        ui.text(String([id, shapes, sprites, meshes, textures, `${callbackMs.toFixed(2)} ms`][column])),
      );
    }
    ui.text(`Painting: ${paintMs.toFixed(2)} ms. Draw calls for sprites: ${drawCalls}.`);
    ui.text(`Textures: ${textures}, in ${(textureBytes / 2 ** 20).toFixed(1)} MB.`);
    if (this.#stages.available) ui.text(`Stages in use: ${stages.join(", ") || "none"}.`);
    else
      ui.text("Mirage is off, so mods can draw on the HUD only. The log says why.", { colour: "warning", wrap: true });
    ui.separator("GPU timers");
    drawGpuTimers(ui, this.#stages);
  }
}
