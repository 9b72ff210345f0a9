import type { Input } from "./input.ts";
import { modifierOf } from "./keys.ts";

/** A `DIDEVICEOBJECTDATA` of the keyboard. */
export interface KeyRecord {
  readonly key: number;
  readonly down: boolean;
  readonly time: number;
  readonly sequence: number;
  readonly applicationData: number;
}

const keyCount = 256;
/** For a game that polls too little to keep up. Only presses are dropped past it. */
const maxWaiting = 1024;

/** Decides what the game learns from its DirectInput keyboard, and spots hotkeys on the way. */
export class KeyboardFilter {
  /** What the game is yet to be given, oldest first. */
  readonly waiting: KeyRecord[] = [];
  readonly #input: Input;
  readonly #held = new Set<number>();
  /** Keys that are held although the game believes them up. */
  readonly #hidden = new Set<number>();
  /** Keys that the game believes down, once it has had `waiting`. */
  readonly #seenDown = new Set<number>();
  #sequence = 0;
  /** Outlasts a capture by one poll, which may still find the key that ended it. */
  #swallowing = false;

  constructor(input: Input) {
    this.#input = input;
  }

  /** Lets go, for the game, of each key that it believes down. */
  beginCapture(time: number): void {
    this.#swallowing = true;
    for (const key of this.#seenDown) {
      this.#sequence = (this.#sequence + 1) >>> 0;
      this.waiting.push({ key, down: false, time, sequence: this.#sequence, applicationData: 0 });
      if (this.#held.has(key)) this.#hidden.add(key);
    }
    this.#seenDown.clear();
  }

  /** Takes one record from the device. */
  accept(record: KeyRecord): void {
    const { key, down } = record;
    // Sequence numbers wrap.
    if (((record.sequence - this.#sequence) | 0) > 0) this.#sequence = record.sequence;
    if (down) this.#press(record);
    else {
      this.#held.delete(key);
      if (this.#hidden.delete(key) || this.#swallowing) return;
      this.#seenDown.delete(key);
      this.waiting.push(record);
    }
  }

  /** The device has nothing more for now. */
  endPoll(): void {
    this.#swallowing = this.#input.captured;
  }

  /** The device was lost or replaced, so releases may have been missed. */
  forgetHeldKeys(): void {
    this.#held.clear();
    this.#hidden.clear();
  }

  /** Clears, in the 256 bytes of `GetDeviceState`, the keys that the game may not see. */
  maskState(isDown: (key: number) => boolean, clear: (key: number) => void): void {
    let modifiers = 0;
    for (let key = 0; key < keyCount; key++) if (isDown(key)) modifiers |= modifierOf(key);
    for (let key = 0; key < keyCount; key++) {
      if (!isDown(key)) continue;
      if (this.#input.captured || this.#hidden.has(key) || this.#input.isHotkey(key, modifiers)) clear(key);
    }
  }

  #press(record: KeyRecord): void {
    const { key } = record;
    let modifiers = 0;
    for (const held of this.#held) modifiers |= modifierOf(held);
    const isHotkey = !this.#held.has(key) && this.#input.isHotkey(key, modifiers);
    this.#held.add(key);
    if (isHotkey) this.#input.hotkeys.press(key, modifiers);
    if (isHotkey || this.#swallowing || this.#hidden.has(key) || this.waiting.length >= maxWaiting) {
      if (!this.#seenDown.has(key)) this.#hidden.add(key);
      return;
    }
    this.#seenDown.add(key);
    this.waiting.push(record);
  }
}
