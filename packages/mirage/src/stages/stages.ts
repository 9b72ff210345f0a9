import { currentOwner, disposable, type Owner, runAs } from "@melange/core";
import type { Frames } from "@melange/engine";
import { currentContext, type GlContext } from "@melange/gl";
import { GpuTimes } from "./gpu-times.ts";
import { LiveCamera } from "./live-camera.ts";
import type { Camera } from "./portable/camera.ts";
import { CameraOverride } from "./portable/camera-override.ts";
import { FrameTimes } from "./portable/frame-times.ts";
import { type SlotId, type Stage, stageNames } from "./portable/stage.ts";
import { Scene } from "./scene.ts";
import { Slot } from "./slot.ts";

/** Where a stage draws. It is one object for as long as the context lives, so keep what you make in GL by it. */
export interface StageContext {
  readonly gl: GlContext;
  readonly scene: Scene;
}

export interface StageOptions {
  /** Runs after all that is not `last`, as post-processing does. */
  readonly last?: boolean;
  /** Runs first, and must not touch GL. False skips `draw`, and the saving of GL's state with it. */
  readonly prepare?: (context: StageContext) => boolean;
}

interface Listener extends StageOptions {
  draw: ((context: StageContext) => void) | undefined;
  readonly owner: Owner | undefined;
}

/**
 * The five points of the game's frame at which Melange draws. It exists from boot, and stays silent unless the Mirage
 * module has connected it. A slot of the game's draw list is taken only while someone listens there.
 */
export class Stages {
  readonly gpu: GpuTimes = new GpuTimes();
  readonly times: FrameTimes = new FrameTimes();
  readonly override: CameraOverride = new CameraOverride();
  readonly #frames: Frames;
  readonly #camera = new LiveCamera();
  // Replaced rather than changed, so that listeners may come and go during a stage.
  readonly #listeners = new Map<Stage, readonly Listener[]>(stageNames.map((stage) => [stage, []]));
  #slots: readonly { slot: Slot; stages: readonly Stage[] }[] = [];
  readonly #contexts = new WeakMap<GlContext, StageContext>();
  /** The context in which the last frame was presented. The game takes screenshots in another. */
  #presenting: GlContext | undefined;
  #idle = true;
  #inStage = false;

  constructor(frames: Frames) {
    this.#frames = frames;
  }

  /** False on an unknown build, and while Mirage is off. */
  get available(): boolean {
    return this.#slots.length > 0;
  }

  /** In a stage, what this frame is drawn from, and otherwise the next. Undefined while the game shows no 3D scene. */
  get camera(): Camera | undefined {
    const game = this.gameCamera;
    if (this.#inStage) return this.override.drawing?.camera ?? game;
    return game && this.override.next(game);
  }

  /** As it would be with no override. */
  get gameCamera(): Camera | undefined {
    return this.override.drawing?.game ?? (this.available ? this.#camera.read(this.#frames.count) : undefined);
  }

  /** The game has moved its camera since the last stage. */
  forgetCamera(): void {
    this.#camera.forget();
  }

  /** Whether the stage's slot is ours, so that it runs in the next frame. */
  isInstalled(stage: Stage): boolean {
    return this.#slots.some(({ slot, stages }) => slot.held && stages.includes(stage));
  }

  /**
   * Calls `draw` at a stage of the main pass, from the next presentation on, as the owner that is running now. It finds
   * the scene bound, the viewport covering it, identity matrices and GL otherwise neutral. All that `StateGuard.borrow`
   * names is put back afterwards, also if it throws.
   */
  on(stage: Stage, draw: (context: StageContext) => void, options: StageOptions = {}): Disposable {
    const listener: Listener = { ...options, draw, owner: currentOwner() };
    const all = [...this.#at(stage), listener];
    this.#listeners.set(stage, [...all.filter(({ last }) => !last), ...all.filter(({ last }) => last)]);
    this.#idle = false;
    return disposable(() => {
      listener.draw = undefined;
      this.#listeners.set(
        stage,
        this.#at(stage).filter((other) => other !== listener),
      );
    });
  }

  /** For the Mirage module. */
  connect(places: Readonly<Record<Stage, SlotId>>): Disposable {
    const bySlot = Map.groupBy(stageNames, (stage) => `${places[stage].side}${places[stage].bucket}`);
    this.#slots = [...bySlot.values()].map((stages) => {
      const id = places[stages[0] as Stage];
      // What was after a bucket belongs to that bucket, but for the copy to the screen.
      const oursFirst = id.side === "pre" || stages.includes("Final");
      return { slot: new Slot(id, oursFirst, () => this.#runSlot(stages)), stages };
    });
    const forgetting = this.#frames.onUpdate.on(() => this.#camera.forget());
    const tending = this.#frames.onPresent.on(() => this.#tend());
    return disposable(() => {
      const slots = this.#slots;
      this.#slots = [];
      for (const owned of [forgetting, tending, ...slots.map(({ slot }) => slot)]) owned[Symbol.dispose]();
    });
  }

  #at(stage: Stage): readonly Listener[] {
    return this.#listeners.get(stage) as readonly Listener[];
  }

  #tend(): void {
    this.#presenting = this.#idle && !this.gpu.active ? undefined : currentContext();
    this.gpu.swap(this.#presenting);
    if (this.#idle) return;
    this.#idle = true;
    for (const { slot, stages } of this.#slots) {
      if (stages.every((stage) => this.#at(stage).length === 0)) {
        slot.vacate();
      } else {
        this.#idle = false;
        slot.hold();
      }
    }
  }

  #runSlot(stages: readonly Stage[]): void {
    const gl = currentContext();
    if (!gl || gl !== this.#presenting) return;
    const context = this.#contexts.get(gl) ?? { gl, scene: new Scene(gl) };
    this.#contexts.set(gl, context);
    if (!context.scene.measure()) return;
    this.#camera.forget();
    this.#inStage = true;
    for (const stage of stages) {
      const listeners = this.#at(stage);
      if (listeners.length === 0) continue;
      const timed = this.gpu.active;
      if (timed) this.gpu.begin(gl, stage);
      for (const listener of listeners) runAs(listener.owner, runListener, listener, context);
      if (timed) this.gpu.end(gl, stage);
    }
    this.#inStage = false;
  }
}

function runListener(listener: Listener, context: StageContext): void {
  if (!listener.draw || listener.prepare?.(context) === false) return;
  context.scene.borrow(() => listener.draw?.(context));
}
