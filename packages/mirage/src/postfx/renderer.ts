import { currentOwner, type Owner, runAs, Unavailable } from "@melange/core";
import type { Jobs } from "@melange/core/jobs";
import type { Frames } from "@melange/engine";
import type { GlContext } from "@melange/gl";
import type { StageContext, Stages } from "../stages/index.ts";
import { Chain } from "./gpu/chain.ts";
import { Device } from "./gpu/device.ts";
import { type Built, Workshop } from "./gpu/workshop.ts";
import { type EffectStage, effectStages } from "./portable/definition.ts";
import type { Stack } from "./portable/stack.ts";

interface Gpu {
  readonly device: Device;
  readonly workshop: Workshop;
  readonly chain: Chain;
}

/** The frame's last stage is the one that is sure to come in menus too. */
const choreStage = "Final";

/** Draws the stack at its two stages, and listens at each only while there is something to do there. */
export class Renderer implements Disposable {
  readonly #stack: Stack;
  readonly #stages: Stages;
  readonly #frames: Frames;
  readonly #jobs: Jobs;
  readonly #timers: boolean;
  // The stack also changes inside a mod's call, and what is registered then must still be ours.
  readonly #owner: Owner | undefined = currentOwner();
  readonly #watching: Disposable;
  readonly #listening = new Map<EffectStage, Disposable>();
  readonly #byContext = new WeakMap<GlContext, Gpu>();
  #gpu: Gpu | undefined;
  #lines: Record<EffectStage, readonly Built[]> = { PostWorld: [], Final: [] };
  #hasWork = false;
  #workedAt = -1;
  #outdated = true;

  constructor(stack: Stack, stages: Stages, frames: Frames, jobs: Jobs, timers: boolean) {
    this.#stack = stack;
    this.#stages = stages;
    this.#frames = frames;
    this.#jobs = jobs;
    this.#timers = timers;
    this.#watching = stack.onChange.on(() => {
      this.#outdated = true;
      if (this.#gpu || stack.effects.some((effect) => stack.expects(effect))) this.#listen(choreStage, true);
      if (this.#isWanted("PostWorld")) this.#listen("PostWorld", true);
    });
  }

  [Symbol.dispose](): void {
    this.#watching[Symbol.dispose]();
    for (const stage of effectStages) this.#listen(stage, false);
  }

  #isWanted(stage: EffectStage): boolean {
    const { bypass, effects } = this.#stack;
    return !bypass && effects.some((effect) => effect.stage === stage && effect.enabled && !effect.failed);
  }

  #listen(stage: EffectStage, on: boolean): void {
    if (on === this.#listening.has(stage)) return;
    if (on) {
      const options = { last: true, prepare: (context: StageContext): boolean => this.#prepare(stage, context) };
      runAs(this.#owner, () =>
        this.#listening.set(
          stage,
          this.#stages.on(stage, (context) => this.#draw(stage, context), options),
        ),
      );
    } else {
      this.#listening.get(stage)?.[Symbol.dispose]();
      this.#listening.delete(stage);
    }
  }

  /** Whether the stage has any use for GL in this frame. */
  #prepare(stage: EffectStage, { gl }: StageContext): boolean {
    const gpu = this.#gpu;
    if (gpu?.device.gl !== gl) return true;
    if (this.#outdated) this.#review(gpu);
    if (this.#lines[stage].length > 0 || this.#hasWork) return true;
    const { targets } = gpu.device;
    if (stage === choreStage && !targets.empty) return targets.hasStale(this.#frames.count);
    // The targets of the other stage will need freeing too.
    this.#listen(stage, stage === choreStage && this.#lines.PostWorld.length > 0);
    return false;
  }

  #draw(stage: EffectStage, { gl, scene }: StageContext): void {
    const gpu = this.#gpu?.device.gl === gl ? this.#gpu : this.#moveTo(gl);
    const { device, workshop, chain } = gpu;
    const frame = this.#frames.count;
    device.targets.begin(frame, scene);
    device.builtIns.update(scene, this.#stages.camera, frame);
    if (this.#hasWork && this.#workedAt !== frame) {
      this.#workedAt = frame;
      workshop.work();
      this.#review(gpu);
    }
    const line = this.#lines[stage];
    if (line.length > 0) chain.run(line, scene, this.#timers && this.#stack.timesWanted);
  }

  /** The game makes a new context when its display changes, and all of the old one's objects are gone with it. */
  #moveTo(gl: GlContext): Gpu {
    if (!gl.has(3, "GL_ARB_framebuffer_object")) {
      throw new Unavailable("the graphics driver has no framebuffer objects. Update the driver");
    }
    let gpu = this.#byContext.get(gl);
    if (!gpu) {
      const device = new Device(gl, this.#jobs);
      gpu = { device, workshop: new Workshop(device, this.#stack), chain: new Chain(device, this.#stack) };
      this.#byContext.set(gl, gpu);
    }
    this.#gpu = gpu;
    this.#review(gpu);
    return gpu;
  }

  #review({ workshop }: Gpu): void {
    const { effects, bypass } = this.#stack;
    for (const effect of effects) effect.prepared = workshop.get(effect)?.recipe;
    const on = bypass ? [] : effects.filter(({ enabled, failed }) => enabled && !failed);
    const lineAt = (stage: EffectStage): Built[] =>
      on.flatMap((effect) => (effect.stage === stage ? (workshop.get(effect) ?? []) : []));
    this.#lines = { PostWorld: lineAt("PostWorld"), Final: lineAt("Final") };
    this.#hasWork = workshop.hasWork;
    this.#outdated = false;
  }
}
