import { mappingTypes, motionMessages } from "@melange/engine/bindings";
import type { ControlGroups, Mapping } from "@melange/engine/state";
import { Carry } from "./carry.ts";
import type { Invert, RequestedOptions } from "./options.ts";

const { camera, aim, spectator } = motionMessages;

/** The scaling of one message, with what it was last given. */
class Scaled extends Carry {
  flush = -1;
  fromX = 0;
  fromY = 0;
}

/** Applies the invert and sensitivity options on the mouse's way into the game's messages. */
export class Look {
  readonly #groups: Pick<ControlGroups, "mappings">;
  readonly #options: RequestedOptions;
  readonly #inBlimpView: () => boolean;
  /** By the address of each mapping whose flag we have taken over. */
  #taken = new Map<number, { game: number; ours: number }>();
  readonly #scaled = new Map<string, Scaled>([camera, aim, spectator].map(({ name }) => [name, new Scaled()]));
  #flush = 0;
  #cameraFlag = 0;

  constructor(groups: Pick<ControlGroups, "mappings">, options: RequestedOptions, inBlimpView: () => boolean) {
    this.#groups = groups;
    this.#options = options;
    this.#inBlimpView = inBlimpView;
  }

  /** Before a flush that has motion to post. */
  beginFlush(): void {
    this.#flush++;
    const { cameraInvertY, aimInvertY, blimpInvert } = this.#options.current;
    if (cameraInvertY === "game" && aimInvertY === "game" && !blimpInvert && this.#taken.size === 0) return;
    const mappings = this.#setFlags(cameraInvertY, aimInvertY).filter(({ message }) => message === camera.name);
    this.#cameraFlag = (mappings.find(({ active }) => active) ?? mappings[0])?.view.invertY ?? 0;
  }

  /** The motion to post in place of this, or `undefined` for a message that is none of ours. */
  adjust(message: string | undefined, x: number, y: number): { readonly x: number; readonly y: number } | undefined {
    const scaled = this.#scaled.get(message ?? "");
    if (!scaled) return undefined;
    const { blimpInvert, cameraSensitivity, aimSensitivity } = this.#options.current;
    const flip = blimpInvert && message === camera.name && this.#cameraFlag === 1 && this.#inBlimpView();
    // Each active group posts its own copy, and the fraction must advance once for all of them.
    if (scaled.flush === this.#flush && scaled.fromX === x && scaled.fromY === y) return scaled;
    [scaled.flush, scaled.fromX, scaled.fromY] = [this.#flush, x, y];
    scaled.scale(x, flip ? -y : y, message === aim.name ? aimSensitivity : cameraSensitivity);
    return scaled;
  }

  forgetFractions(): void {
    for (const scaled of this.#scaled.values()) scaled.clear();
  }

  /** Gives the game its own flags back. */
  restore(): void {
    if (this.#taken.size > 0) this.#setFlags("game", "game");
  }

  #setFlags(cameraInvert: Invert, aimInvert: Invert): Mapping[] {
    const mappings = this.#groups.mappings(mappingTypes.motion);
    const before = this.#taken;
    this.#taken = new Map();
    for (const { message, view } of mappings) {
      if (message !== camera.name && message !== aim.name) continue;
      const [invert, standard] = message === aim.name ? [aimInvert, aim.standard] : [cameraInvert, camera.standard];
      const known = this.#taken.get(view.address) ?? before.get(view.address);
      // A flag that is not as we left it has been set anew by the game.
      const game = known?.ours === view.invertY ? known.game : view.invertY;
      const ours = invert === "game" ? game : standard ^ Number(invert === "inverted");
      view.invertY = ours;
      if (invert !== "game") this.#taken.set(view.address, { game, ours });
    }
    return mappings;
  }
}
