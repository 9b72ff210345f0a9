import { PadButton } from "./pad.ts";

/** Opens the overlay. */
export const bothSticks: number = PadButton.leftStick | PadButton.rightStick;
/** Two thumbs that press together land within this many frames of each other. */
const framesToWait = 5;

/** Keeps a press of both sticks from the game. A click of one waits a moment for the other, and then goes through. */
export class StickClicks {
  #state: "up" | "waiting" | "passing" | "hiding" = "up";
  #pressedAt = 0;
  #pressed = 0;

  /** The buttons that the game is to see in this frame. */
  filter(buttons: number, frame: number): number {
    const sticks = buttons & bothSticks;
    if (sticks === 0) {
      const tooShortToBeSeen = this.#state === "waiting";
      this.#state = "up";
      return tooShortToBeSeen ? buttons | this.#pressed : buttons;
    }
    if (sticks === bothSticks) this.#state = "hiding";
    else if (this.#state === "up") [this.#state, this.#pressedAt, this.#pressed] = ["waiting", frame, sticks];
    else if (this.#state === "waiting" && frame - this.#pressedAt >= framesToWait) this.#state = "passing";
    return this.#state === "passing" ? buttons : buttons & ~bothSticks;
  }
}
