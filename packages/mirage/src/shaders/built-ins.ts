import { findPostProcess } from "@melange/engine";
import type { GlContext } from "@melange/gl";
import { memory } from "@melange/native";
import { LiveCamera } from "../stages/live-camera.ts";
import type { Feed } from "./feed.ts";
import type { Problems } from "./portable/problems.ts";
import { SceneCopy } from "./scene-copy.ts";

/** What a pair can need once a frame, as bits. */
export const needs = { camera: 1, scene: 2 } as const;

/** Each one's place among their registers. */
export const builtIns: ReadonlyMap<string, { readonly first: number; readonly registers: number }> = new Map([
  ["mg_view", { first: 0, registers: 4 }],
  ["mg_proj", { first: 4, registers: 4 }],
  ["mg_nearFar", { first: 8, registers: 1 }],
  ["mg_renderScale", { first: 9, registers: 1 }],
]);
export const builtInRegisters = 10;

const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** The `mg_*` uniforms, in one context. */
export class BuiltIns {
  readonly #camera = new LiveCamera();
  readonly #values = new Float32Array(4 * builtInRegisters);
  readonly #copy: SceneCopy;
  readonly #problems: Problems;

  constructor(gl: GlContext, problems: Problems) {
    this.#copy = new SceneCopy(gl);
    this.#problems = problems;
  }

  /** `first` is the shared register at which they start. */
  provide(wanted: number, feed: Feed, first: number): void {
    const targets = findPostProcess(memory);
    if (!targets) return;
    const { sceneWidth, sceneHeight, viewportWidth, viewportHeight } = targets;
    if (Math.min(sceneWidth, sceneHeight, viewportWidth, viewportHeight) <= 0) return;
    if (wanted & needs.camera) {
      this.#camera.forget();
      const camera = this.#camera.read(0);
      const values = this.#values;
      values.set(camera?.view ?? identity, 0);
      values.set(camera?.projection ?? identity, 16);
      values.set(
        [camera?.near ?? 0, camera?.far ?? 0, 0, 0, sceneWidth / viewportWidth, sceneHeight / viewportHeight],
        32,
      );
      feed.setShared(first, values);
    }
    if (wanted & needs.scene && !this.#copy.take(sceneWidth, sceneHeight)) {
      const text = `the graphics driver will not copy the ${sceneWidth}x${sceneHeight} scene, so shaders cannot read it`;
      this.#problems.report("pair scene", [{ mod: undefined, file: "mg_scene", line: 0, level: "error", text }]);
    }
  }

  /** Gives back the copies' memory. The context must be current. */
  release(): void {
    this.#copy.release();
  }
}
