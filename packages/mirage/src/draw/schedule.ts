import type { Stage, StageContext, Stages } from "../stages/index.ts";
import type { Painter } from "./painter.ts";
import type { Drawing, DrawStage } from "./portable/drawing.ts";

interface Place {
  readonly name: DrawStage;
  readonly stage: Stage;
  listening: Disposable | undefined;
  ran: boolean;
}

/** Runs mods' drawing at the game's stages, and listens at each only while a mod wants it. */
export class Schedule implements Disposable {
  readonly #drawing: Drawing;
  readonly #painter: Painter;
  readonly #stages: Stages;
  readonly #places: readonly Place[] = [
    { name: "world", stage: "World", listening: undefined, ran: false },
    { name: "worldLate", stage: "WorldLate", listening: undefined, ran: false },
    { name: "hud", stage: "Hud", listening: undefined, ran: false },
  ];

  constructor(drawing: Drawing, painter: Painter, stages: Stages) {
    this.#drawing = drawing;
    this.#painter = painter;
    this.#stages = stages;
  }

  /** When the game has drawn its frame, before mods hear of it: makes up for the stages that did not run. */
  finishFrame(): void {
    const drawing = this.#drawing;
    for (const place of this.#places) {
      if (place.ran) place.ran = false;
      else if (place.name === "hud") this.#hudOnWindow();
      else if (place.listening) drawing.age(place.name);
    }
    drawing.endFrame();
  }

  /** When mods have had their turn. */
  planNextFrame(): void {
    for (const place of this.#places) {
      if (this.#drawing.wants(place.name)) place.listening ??= this.#listen(place);
      else this.#leave(place);
    }
    this.#painter.tendTextures();
    this.#painter.tendMeshes();
  }

  [Symbol.dispose](): void {
    for (const place of this.#places) this.#leave(place);
  }

  /** On an unknown build, and in a frame for which the game has emptied its slots or used none. */
  #hudOnWindow(): void {
    this.#drawing.call("hud");
    if (this.#drawing.shows("hud")) this.#painter.hudOnWindow();
    this.#drawing.age("hud");
  }

  #listen(place: Place): Disposable {
    const { name, stage } = place;
    const drawing = this.#drawing;
    const prepare = (): boolean => {
      place.ran = true;
      drawing.call(name);
      return drawing.sprites.count > 0 || drawing.meshes.draws.length > 0 || drawing.shows(name);
    };
    const draw = (context: StageContext): void => {
      if (name === "hud") this.#painter.hud(context);
      else if (this.#stages.camera) this.#painter.world(name, context, this.#stages.camera);
      drawing.age(name);
    };
    return this.#stages.on(stage, draw, { prepare });
  }

  #leave(place: Place): void {
    place.listening?.[Symbol.dispose]();
    place.listening = undefined;
  }
}
