import { Signal } from "@melange/core";

export type Scene = "boot" | "menu" | "loading" | "match";

/** What the scene is worked out from. */
export interface SceneSigns {
  messagesReady(): boolean;
  /** The address of the match's VM, or 0. */
  matchVm(): number;
  online(): boolean;
  /** How many turns have started since the game did, or `undefined` if that cannot be known. */
  turnsStarted(): number | undefined;
}

const bootFrames = 30;

/** Where the player is. It stays `boot` on a build we do not know. */
export class Scenes {
  current: Scene = "boot";
  readonly onChange: Signal<[scene: Scene]> = new Signal();
  readonly onMatchStart: Signal<[online: boolean]> = new Signal();
  readonly onMatchEnd: Signal = new Signal();
  /** How many matches have started. */
  matchSerial = 0;
  /** Both are of the current match, and false outside one. */
  online = false;
  suddenDeath = false;
  #vm = 0;
  #turnsBeforeMatch = 0;
  #turnsLastFrame = 0;

  /** True from `onMatchStart` until `onMatchEnd`, so also while the scene is `loading`. */
  get inMatch(): boolean {
    return this.#vm !== 0;
  }

  /** In the current match. */
  get turnsStarted(): number {
    return this.inMatch ? this.#turnsLastFrame - this.#turnsBeforeMatch : 0;
  }

  /** Once a frame. */
  update(frame: number, signs: SceneSigns): void {
    const booting = this.current === "boot" && (frame <= bootFrames || !signs.messagesReady());
    const vm = signs.matchVm();
    const turns = signs.turnsStarted();
    if (vm !== this.#vm) {
      const ended = this.#vm !== 0;
      this.#vm = vm;
      // The first turn can start in the very frame that the VM appears.
      this.#turnsBeforeMatch = this.#turnsLastFrame;
      this.online = vm !== 0 && signs.online();
      if (vm !== 0) this.matchSerial++;
      if (ended) {
        this.suddenDeath = false;
        this.onMatchEnd.emit();
      }
      if (vm !== 0) this.onMatchStart.emit(this.online);
    }
    this.#turnsLastFrame = turns ?? 0;
    if (booting) return;

    const inMatch = turns === this.#turnsBeforeMatch ? "loading" : "match";
    const scene = vm === 0 ? "menu" : inMatch;
    if (scene === this.current) return;
    this.current = scene;
    this.onChange.emit(scene);
  }
}
