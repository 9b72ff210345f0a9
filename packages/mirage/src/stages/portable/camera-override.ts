import { Signal } from "@melange/core";
import type { Mod } from "@melange/sandbox";
import { mat4, vec3 } from "gl-matrix";
import { Camera } from "./camera.ts";

type Point = readonly [x: number, y: number, z: number];

export interface Shot {
  readonly pos: Point;
  readonly target: Point;
  /** Of length 1, and not along the line of sight. */
  readonly up: Point;
  /** Vertical, in degrees. Undefined keeps the game's. */
  readonly fov: number | undefined;
}

/** The wanted direction, or where that is along the line of sight +Y and then +Z, as in the engine's camera. */
export function usableUp(pos: Point, target: Point, wanted: Point): Point {
  const unit = (vector: vec3 | Point): Point => vec3.normalize([0, 0, 0], vector) as never;
  const sight = unit(vec3.subtract([0, 0, 0], target, pos));
  const candidates: Point[] = [unit(wanted), [0, 1, 0], [0, 0, 1]];
  return candidates.find((up) => vec3.squaredLength(vec3.cross([0, 0, 0], up, sight)) >= 1e-6) as Point;
}

/** Keeps the game's aspect and depth range. */
function aim(camera: Camera, { pos, target, up, fov }: Shot, game: Camera): Camera {
  const { view, projection } = camera;
  mat4.lookAt(view, pos, target, up);
  projection.set(game.projection);
  const zoom = fov === undefined ? 1 : 1 / Math.tan((fov * Math.PI) / 360) / (projection[5] as number);
  for (const index of [0, 5]) projection[index] = zoom * (projection[index] as number);
  camera.derive();
  return camera;
}

/** The camera that one mod at a time may have the picture drawn from. It lapses unless it is set again. */
export class CameraOverride {
  readonly onStart: Signal = new Signal();
  /** What the next frame is drawn from. */
  shot: Shot | undefined;
  /** Between `beginFrame` and `endFrame` of a frame that is drawn from a shot. */
  drawing: { readonly camera: Camera; readonly game: Camera } | undefined;
  #holder: Mod | undefined;
  #framesLeft = 0;
  readonly #known = new WeakSet<Mod>();
  #cameras: { readonly camera: Camera; readonly game: Camera; readonly next: Camera } | undefined;

  /** False while it is another mod's. A new version of a mod takes it over from the old. */
  set(mod: Mod, shot: Shot, frames: number): boolean {
    if (this.#holder && this.#holder.id !== mod.id) return false;
    if (!this.#known.has(mod)) {
      this.#known.add(mod);
      mod.onDispose(() => {
        if (this.#holder === mod) this.end();
      });
    }
    const starts = !this.shot;
    [this.#holder, this.shot, this.#framesLeft] = [mod, shot, frames];
    if (starts) this.onStart.emit();
    return true;
  }

  /** False if it was not this mod's. */
  clear(mod: Mod): boolean {
    const held = this.#holder?.id === mod.id;
    if (held) this.end();
    return held;
  }

  end(): void {
    this.#holder = this.shot = undefined;
  }

  /** The camera of the next frame, if the game's stays as it is. */
  next(game: Camera): Camera {
    return this.shot ? aim(this.#made().next, this.shot, game) : game;
  }

  /** Counts a frame off, whether or not the game has a camera for it. */
  beginFrame(game: Camera | undefined): void {
    if (!this.shot) return;
    this.#framesLeft--;
    if (!game) return;
    const cameras = this.#made();
    cameras.game.view.set(game.view);
    cameras.game.projection.set(game.projection);
    cameras.game.derive();
    aim(cameras.camera, this.shot, game);
    this.drawing = cameras;
  }

  endFrame(): void {
    this.drawing = undefined;
    if (this.#framesLeft <= 0) this.end();
  }

  #made(): { camera: Camera; game: Camera; next: Camera } {
    this.#cameras ??= { camera: new Camera(), game: new Camera(), next: new Camera() };
    return this.#cameras;
  }
}
