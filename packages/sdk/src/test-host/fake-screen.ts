import type { DrawCall, Game } from "melange:test";
import type { Logger } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import {
  Camera,
  CameraOverride,
  Drawing,
  drawCallsOf,
  drawNamespace,
  drawStages,
  FrameTimes,
  renderNamespace,
  Textures,
} from "@melange/mirage/draw";
import type { Namespace } from "@melange/sandbox";
import { mat4 } from "gl-matrix";

const [fieldOfView, near, far] = [Math.PI / 3, 10, 20_000];

/** A large texture's pixels are never needed, so its job never runs. */
const idleWorker: Pick<Jobs, "run"> = { run: () => new Promise(() => {}) };

/** The real draw lists and camera, with nothing to paint on. */
export class FakeScreen {
  readonly namespaces: Namespace[];
  readonly override: CameraOverride = new CameraOverride();
  readonly textures: Textures;
  readonly #drawing: Drawing;
  readonly #gameCamera: () => Camera | undefined;
  #inStage = false;
  readonly #times = new FrameTimes();

  constructor(game: Pick<Game, "camera" | "window">, inMatch: () => boolean, log: Logger) {
    this.textures = new Textures(idleWorker, log);
    this.#drawing = new Drawing(this.textures, log);
    const lens = new Camera();
    const gameCamera = (): Camera | undefined => {
      const { pos, target } = game.camera;
      mat4.lookAt(lens.view, [pos.x, pos.y, pos.z], [target.x, target.y, target.z], [0, 1, 0]);
      mat4.perspective(lens.projection, fieldOfView, game.window.width / game.window.height, near, far);
      return inMatch() && lens.derive() ? lens : undefined;
    };
    this.#gameCamera = gameCamera;
    const { override } = this;
    const camera = (): Camera | undefined => {
      const own = gameCamera();
      return this.#inStage ? (override.drawing?.camera ?? own) : own && override.next(own);
    };
    const view = {
      ...{ camera, gameCamera, override, canOverride: inMatch },
      ...{ window: () => game.window, timing: () => this.#times.timing },
    };
    this.namespaces = [drawNamespace(this.#drawing), renderNamespace(view)];
  }

  /** Runs the draw callbacks. Only a frame that someone will look at needs its calls `listed`. */
  draw(now: number, listed: boolean): DrawCall[] {
    this.override.beginFrame(this.override.shot && this.#gameCamera());
    this.#inStage = true;
    const calls = drawStages.flatMap((stage) => {
      this.#drawing.call(stage);
      const drawn = listed ? drawCallsOf(this.#drawing, stage) : [];
      this.#drawing.age(stage);
      return drawn;
    });
    this.#inStage = false;
    this.override.endFrame();
    this.#drawing.endFrame();
    this.#times.presenting(now);
    return calls;
  }
}
