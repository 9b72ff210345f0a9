import { describeError, type Logger } from "@melange/core";
import { type Hit, isCoordinate, type Land } from "@melange/engine/state";

export type RayRefusal = "budget" | "unavailable";

export const raysPerFrame = 256;

export const isSegment = (x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): boolean =>
  isCoordinate(x0) && isCoordinate(y0) && isCoordinate(z0) && isCoordinate(x1) && isCoordinate(y1) && isCoordinate(z1);

interface Surroundings {
  readonly land: Pick<Land, "cast">;
  readonly frames: { readonly count: number };
  readonly state: { readonly inMatch: boolean };
  readonly log: Logger;
}

/** Shares the land's sweep among all mods, and gives it up for good after a fault. */
export class LandRays {
  readonly #around: Surroundings;
  #faulted = false;
  #frame = -1;
  #raysInFrame = 0;
  #match = { rays: 0, milliseconds: 0, longest: 0 };

  constructor(surroundings: Surroundings) {
    this.#around = surroundings;
  }

  cast(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): Hit | RayRefusal | undefined {
    const { land, frames, state, log } = this.#around;
    if (this.#faulted) return "unavailable";
    if (!state.inMatch) return undefined;
    if (this.#frame !== frames.count) this.#raysInFrame = 0;
    this.#frame = frames.count;
    if (++this.#raysInFrame > raysPerFrame) return "budget";

    const start = performance.now();
    try {
      const hit = land.cast(x0, y0, z0, x1, y1, z1);
      return hit === "unfit" ? "unavailable" : hit;
    } catch (error) {
      this.#faulted = true;
      log.error(
        `wum.game.landRay is off until the game restarts, because the game's sweep failed (${describeError(error)}). ` +
          "The match is unchanged. If it happens again, report it with Melange.log and the level's name.",
      );
      return "unavailable";
    } finally {
      const spent = performance.now() - start;
      this.#match.rays++;
      this.#match.milliseconds += spent;
      this.#match.longest = Math.max(this.#match.longest, spent);
    }
  }

  endMatch(): void {
    const { rays, milliseconds, longest } = this.#match;
    if (rays === 0) return;
    const [mean, most] = [milliseconds / rays, longest].map((time) => (1000 * time).toFixed(1));
    this.#around.log.info(`Mods cast ${rays} land rays in this match: ${mean} µs on average, ${most} µs at most.`);
    this.#match = { rays: 0, milliseconds: 0, longest: 0 };
  }
}
