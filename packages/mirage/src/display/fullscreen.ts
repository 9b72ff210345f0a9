import type { Progress } from "../graphics/portable/chore.ts";
import type { SceneTargets } from "../supersample/scene-targets.ts";
import { type GameWindow, monitorOf } from "./game-window.ts";
import { borderless, fillsMonitor, type Look, placeAgain, sameRect } from "./placement.ts";

/** In its first frame the game has only just shown its window. */
const firstFrame = 2;

/** Makes the game's window cover its monitor, and gives it back. The window and its GL context stay the same ones. */
export class Fullscreen {
  wanted = false;
  readonly #findWindow: () => GameWindow;
  readonly #targets: SceneTargets;
  readonly #onMoved: (window: GameWindow) => void;
  /** While it is borderless: which window, and how it was before. */
  #saved: { readonly handle: number; readonly look: Look } | undefined;

  constructor(findWindow: () => GameWindow, targets: SceneTargets, onMoved: (window: GameWindow) => void) {
    this.#findWindow = findWindow;
    this.#targets = targets;
    this.#onMoved = onMoved;
  }

  get on(): boolean {
    return this.#saved !== undefined;
  }

  /** The game was started with `/FS`, and has changed the display mode itself. */
  get exclusive(): boolean {
    const window = this.#findWindow();
    if (window.handle === 0 || window.handle === this.#saved?.handle || window.minimised) return false;
    const { look } = window;
    return fillsMonitor(look, monitorOf(look.rect).whole);
  }

  step(frame: number): Progress {
    const targets = this.#targets;
    if (!this.wanted && !this.on && !targets.followWindow) return "done";
    const window = this.#findWindow();
    if (frame < firstFrame || window.handle === 0 || window.minimised) return "busy";
    // A change of display in the game's options makes a new window.
    if (window.handle !== this.#saved?.handle) this.#saved = undefined;
    if (this.wanted && !this.exclusive) this.#cover(window);
    else if (this.#saved) this.#restore(window, this.#saved.look);

    if (targets.followWindow && targets.step() === "busy") return "busy";
    targets.followWindow = this.on;
    return this.on ? "watch" : "done";
  }

  /** Also follows a monitor that has changed its mode. */
  #cover(window: GameWindow): void {
    const { look } = window;
    const monitor = monitorOf(look.rect).whole;
    if (this.#saved && sameRect(look.rect, monitor) && fillsMonitor(look, monitor)) return;
    this.#saved ??= { handle: window.handle, look };
    this.#move(window, borderless(look, monitor));
  }

  #restore(window: GameWindow, saved: Look): void {
    this.#saved = undefined;
    const rect = placeAgain(saved.rect, monitorOf(saved.rect).work, monitorOf(window.look.rect).work);
    this.#move(window, { ...saved, rect });
  }

  #move(window: GameWindow, look: Look): void {
    window.restyle(look);
    this.#targets.followWindow = true;
    this.#onMoved(window);
  }
}
