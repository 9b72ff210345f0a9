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
  readonly #borrowed: { view: Mapping["view"]; flag: number }[] = [];
  readonly #scaled = new Map<string, Scaled>([camera, aim, spectator].map(({ name }) => [name, new Scaled()]));
  #flush = 0;
  #cameraFlag = 0;

  constructor(groups: Pick<ControlGroups, "mappings">, options: RequestedOptions, inBlimpView: () => boolean) {
    this.#groups = groups;
    this.#options = options;
    this.#inBlimpView = inBlimpView;
  }

  /** Before a flush that has motion to post. Sets the invert flags for its length. */
  beginFlush(): void {
    this.#flush++;
    this.#borrowed.length = 0;
    const { cameraInvertY, aimInvertY, blimpInvert } = this.#options.current;
    if (cameraInvertY === "game" && aimInvertY === "game" && !blimpInvert) return;
    const mappings = this.#groups.mappings(mappingTypes.motion);
    for (const { message, view } of mappings) {
      if (message === camera.name) this.#borrow(view, cameraInvertY, camera.standard);
      if (message === aim.name) this.#borrow(view, aimInvertY, aim.standard);
    }
    const ofCamera = mappings.filter(({ message }) => message === camera.name);
    this.#cameraFlag = (ofCamera.find(({ active }) => active) ?? ofCamera[0])?.view.invertY ?? 0;
  }

  /** The flags are the game's again at once, so that a change the player makes to them is never mistaken for ours. */
  endFlush(): void {
    for (let last = this.#borrowed.pop(); last; last = this.#borrowed.pop()) last.view.invertY = last.flag;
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

  #borrow(view: Mapping["view"], invert: Invert, standard: number): void {
    if (invert === "game") return;
    this.#borrowed.push({ view, flag: view.invertY });
    view.invertY = invert === "standard" ? standard : 1 - standard;
  }
}
