import { Signal } from "@melange/core";
import { Hotkeys } from "./hotkeys.ts";

/** What the player does, as the overlay needs it. Keys are DirectInput scan codes; positions are client pixels. */
export type InputEvent =
  | { kind: "key"; key: number; virtualKey: number; down: boolean }
  | { kind: "text"; unit: number }
  | { kind: "move"; x: number; y: number }
  | { kind: "button"; button: number; down: boolean; x: number; y: number }
  | { kind: "wheel"; x: number; y: number }
  | { kind: "focus"; focused: boolean };

/** Who has the keyboard and the mouse. The Input module feeds it; it exists from boot and costs nothing. */
export class Input {
  readonly hotkeys: Hotkeys = new Hotkeys();
  /** With the new value of `captured`. */
  readonly onCapture: Signal<[boolean]> = new Signal();
  /** Only while `captured`. It is emitted inside the window procedure, so listeners do little. */
  readonly onEvent: Signal<[InputEvent]> = new Signal();
  /** With the new value of `window`, each time a game window has been subclassed. */
  readonly onWindow: Signal<[number]> = new Signal();
  /** With the `wParam` and `lParam` of each `WM_INPUT`, before the game gets it. Never while `captured`. */
  readonly onRawInput: Signal<[number, number]> = new Signal();
  /** The game's window, or 0 before the first frame. */
  window = 0;
  #captured = false;

  /** The overlay has the keyboard and the mouse, and the game sees neither. */
  get captured(): boolean {
    return this.#captured;
  }

  capture(on: boolean): void {
    if (on === this.#captured) return;
    this.#captured = on;
    this.onCapture.emit(on);
  }
}
