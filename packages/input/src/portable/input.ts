import { Signal } from "@melange/core";
import { Hotkeys } from "./hotkeys.ts";
import { Modifier, typesCharacter } from "./keys.ts";
import { Pad } from "./pad.ts";

/** What the player does, as the overlay needs it. Keys are DirectInput scan codes; positions are client pixels. */
export type InputEvent =
  | { kind: "key"; key: number; virtualKey: number; down: boolean }
  | { kind: "text"; text: string }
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
  /** Read each frame while `captured`, and several times a second otherwise. */
  readonly pad: Pad = new Pad();
  /** Both sticks of a controller have been pressed in. */
  readonly onPadChord: Signal = new Signal();
  /** The caret is in a text field of the overlay. */
  typing = false;
  /** The controller has just worked the overlay, and has not been let go of since. */
  padLingers = false;
  #captured = false;

  /** The overlay has the keyboard and the mouse, and the game sees neither. */
  get captured(): boolean {
    return this.#captured;
  }

  /** The game may not see the controller. */
  get padTaken(): boolean {
    return this.#captured || this.padLingers;
  }

  /** While `typing`, Shift or AltGr with a character's key is text, as `~` is, and no hotkey. */
  isHotkey(key: number, modifiers: number): boolean {
    const isText = this.typing && typesCharacter(key) && (modifiers === Modifier.shift || modifiers & Modifier.alt);
    return !isText && this.hotkeys.has(key, modifiers);
  }

  capture(on: boolean): void {
    if (on === this.#captured) return;
    this.#captured = on;
    this.padLingers = !on && this.pad.buttons !== 0;
    this.typing &&= on;
    this.onCapture.emit(on);
  }
}
