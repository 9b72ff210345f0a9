import type { Input } from "./input.ts";
import { Modifier, modifierOf } from "./keys.ts";
import { WM } from "./messages.ts";

/** Who handles a message: the game's procedure, nobody, or `DefWindowProc`. */
export type Verdict = "game" | "drop" | "default";

export interface Desktop {
  /** The `Modifier` bits at the time of the current message. */
  modifiers(): number;
  /** The UTF-16 of a `WM_CHAR`'s `wParam`. Empty for half a character. */
  textOf(character: number): string;
  /** Keeps the mouse messages coming when a drag leaves the window. */
  holdMouse(on: boolean): void;
}

const wheelNotch = 120;
const lowHalf = (value: number): number => (value << 16) >> 16;
const highHalf = (value: number): number => value >> 16;
const scanCodeOf = (lParam: number): number => ((lParam >>> 16) & 0x7f) | (lParam & (1 << 24) ? 0x80 : 0);
const isRepeat = (lParam: number): boolean => (lParam & (1 << 30)) !== 0;

/** Shares window messages between the game and the overlay. A release always goes where its press went. */
export class MessageFilter {
  readonly #input: Input;
  readonly #desktop: Desktop;
  readonly #hotkeysHeld = new Set<number>();
  readonly #keysTaken = new Set<number>();
  readonly #keysGiven = new Set<number>();
  readonly #buttonsTaken = new Set<number>();
  readonly #buttonsGiven = new Set<number>();
  #dropAltRelease = false;

  constructor(input: Input, desktop: Desktop) {
    this.#input = input;
    this.#desktop = desktop;
  }

  route(message: number, wParam: number, lParam: number): Verdict {
    const input = this.#input;
    if (message >= WM.MOUSEMOVE && message <= WM.MOUSEHWHEEL) return this.#mouse(message, wParam, lParam);
    switch (message) {
      case WM.INPUT:
        if (input.captured) return "default";
        input.onRawInput.emit(wParam, lParam);
        return "game";
      case WM.KEYDOWN:
      case WM.SYSKEYDOWN:
        return this.#keyDown(scanCodeOf(lParam), wParam, isRepeat(lParam), message === WM.SYSKEYDOWN);
      case WM.KEYUP:
      case WM.SYSKEYUP:
        return this.#keyUp(scanCodeOf(lParam), wParam, message === WM.SYSKEYUP);
      case WM.CHAR:
      case WM.DEADCHAR:
      case WM.SYSCHAR:
      case WM.SYSDEADCHAR:
        return this.#character(message, wParam, scanCodeOf(lParam));
      case WM.SETFOCUS:
      case WM.KILLFOCUS:
        this.#focus(message === WM.SETFOCUS);
        return "game";
      default:
        return "game";
    }
  }

  #keyDown(key: number, virtualKey: number, repeat: boolean, system: boolean): Verdict {
    const input = this.#input;
    if (!repeat) {
      this.#hotkeysHeld.delete(key);
      this.#keysTaken.delete(key);
      const modifiers = this.#desktop.modifiers();
      if (input.isHotkey(key, modifiers)) {
        this.#hotkeysHeld.add(key);
        this.#dropAltRelease ||= (modifiers & Modifier.alt) !== 0;
      }
    }
    if (this.#hotkeysHeld.has(key)) return "drop";
    // A key held since before the capture would otherwise press whatever has just appeared.
    if (input.captured && !repeat) input.onEvent.emit({ kind: "key", key, virtualKey, down: true });
    // System keys go on to the game, so that Alt+F4 works.
    if (input.captured ? !system : this.#keysTaken.has(key)) {
      this.#keysTaken.add(key);
      return "drop";
    }
    this.#keysGiven.add(key);
    return "game";
  }

  #keyUp(key: number, virtualKey: number, system: boolean): Verdict {
    const input = this.#input;
    const [given, taken] = [this.#keysGiven.delete(key), this.#keysTaken.delete(key)];
    if (this.#hotkeysHeld.delete(key)) return "drop";
    if (input.captured) input.onEvent.emit({ kind: "key", key, virtualKey, down: false });
    if (this.#dropAltRelease && modifierOf(key) === Modifier.alt) {
      // Windows would take it for a tap on Alt, and enter the system menu.
      this.#dropAltRelease = false;
      return "drop";
    }
    return given || !(taken || (input.captured && !system)) ? "game" : "drop";
  }

  #character(message: number, character: number, key: number): Verdict {
    const input = this.#input;
    if (this.#hotkeysHeld.has(key)) return "drop";
    if (!input.captured) return this.#keysTaken.has(key) ? "drop" : "game";
    if (message === WM.SYSCHAR || message === WM.SYSDEADCHAR) return "game";
    if (message === WM.CHAR) input.onEvent.emit({ kind: "text", text: this.#desktop.textOf(character) });
    return "drop";
  }

  #mouse(message: number, wParam: number, lParam: number): Verdict {
    const { captured, onEvent } = this.#input;
    if (message === WM.MOUSEMOVE || message === WM.MOUSEWHEEL || message === WM.MOUSEHWHEEL) {
      if (!captured) return "game";
      const notches = highHalf(wParam) / wheelNotch;
      if (message === WM.MOUSEMOVE) onEvent.emit({ kind: "move", x: lowHalf(lParam), y: highHalf(lParam) });
      else if (message === WM.MOUSEWHEEL) onEvent.emit({ kind: "wheel", x: 0, y: notches });
      else onEvent.emit({ kind: "wheel", x: -notches, y: 0 });
      return "drop";
    }
    // Left, right, middle and the extra buttons each have three messages in a row: down, up and double click.
    const extra = message >= WM.XBUTTONDOWN;
    const button = extra ? 2 + highHalf(wParam) : Math.floor((message - WM.LBUTTONDOWN) / 3);
    const down = extra ? message !== WM.XBUTTONUP : (message - WM.LBUTTONUP) % 3 !== 0;
    if (captured) onEvent.emit({ kind: "button", button, down, x: lowHalf(lParam), y: highHalf(lParam) });
    return down ? this.#buttonDown(button, captured) : this.#buttonUp(button, captured);
  }

  #buttonDown(button: number, captured: boolean): Verdict {
    if (captured && this.#buttonsTaken.size === 0) this.#desktop.holdMouse(true);
    (captured ? this.#buttonsTaken : this.#buttonsGiven).add(button);
    return captured ? "drop" : "game";
  }

  #buttonUp(button: number, captured: boolean): Verdict {
    const [given, taken] = [this.#buttonsGiven.delete(button), this.#buttonsTaken.delete(button)];
    if (taken && this.#buttonsTaken.size === 0) this.#desktop.holdMouse(false);
    return given || !(taken || captured) ? "game" : "drop";
  }

  #focus(focused: boolean): void {
    if (this.#input.captured) this.#input.onEvent.emit({ kind: "focus", focused });
    if (focused) return;
    // Their releases now go to another window.
    for (const held of [this.#hotkeysHeld, this.#keysTaken, this.#buttonsTaken]) held.clear();
    this.#dropAltRelease = false;
  }
}
