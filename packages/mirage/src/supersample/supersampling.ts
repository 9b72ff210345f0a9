import type { Progress } from "../graphics/portable/chore.ts";
import { describeSize } from "../graphics/portable/limits.ts";
import type { Part, SupersampleState } from "../graphics/portable/parts.ts";
import { describeSource, type Requests } from "../graphics/portable/requests.ts";
import { describeMode } from "./modes.ts";
import type { SceneTargets } from "./scene-targets.ts";

/** Hands the merged request for samples to the scene's targets. */
export class Supersampling implements Part<SupersampleState> {
  readonly #requests: Requests;
  readonly #targets: SceneTargets;

  constructor(requests: Requests, targets: SceneTargets) {
    this.#requests = requests;
    this.#targets = targets;
  }

  get inForce(): boolean {
    return this.#targets.overridesMode;
  }

  get fallback(): string | undefined {
    return this.#targets.fallback;
  }

  get state(): SupersampleState {
    const { effective, mods } = this.#requests.samples;
    const { mode, scene, multisampled = false } = this.#targets.current ?? {};
    const sizes = { x: mode?.x ?? 1, y: mode?.y ?? 1, sceneWidth: scene?.width ?? 0, sceneHeight: scene?.height ?? 0 };
    return { ...sizes, effective, multisampled, modRequest: mods.length > 0 };
  }

  get summary(): string {
    const { current } = this.#targets;
    const shown = current ? `${describeMode(current.mode)}, drawn at ${describeSize(current.scene)}` : "no scene yet";
    return `${shown} (${describeSource(this.#requests.samples)})`;
  }

  step(): Progress {
    this.#targets.samples = this.#requests.samples.effective;
    return this.#targets.step();
  }

  withdraw(): void {
    this.#targets.samples = 0;
    this.#targets.step();
  }
}
