import type { Memory } from "@melange/native/layout";

// `DIJOYSTATE` and `DIJOYSTATE2` both begin with eight axes, four hats and then the buttons.
const [hatsAt, buttonsAt] = [32, 48];
const buttonsBySize = new Map([
  [80, 32],
  [272, 128],
]);
const hatCentred = 0xffff_ffff;

/** Hides one DirectInput controller from the game. Only the game knows its axes' range, so they are held still. */
export class JoystickFilter {
  readonly #memory: Memory;
  readonly #axes = new Uint32Array(hatsAt / 4);
  #knowsAxes = false;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** After `GetDeviceState`. */
  state(address: number, size: number, taken: boolean): void {
    const memory = this.#memory;
    const buttons = buttonsBySize.get(size);
    if (buttons === undefined) return;
    for (let axis = 0; axis < this.#axes.length; axis++) {
      if (taken && this.#knowsAxes) memory.setU32(address + 4 * axis, this.#axes[axis] as number);
      else this.#axes[axis] = memory.u32(address + 4 * axis);
    }
    this.#knowsAxes = true;
    if (!taken) return;
    for (let at = hatsAt; at < buttonsAt; at += 4) memory.setU32(address + at, hatCentred);
    for (let at = buttonsAt; at < buttonsAt + buttons; at += 4) memory.setU32(address + at, 0);
  }

  /** After `GetDeviceData`, while taken: keeps only what lets go of a button or hat. Gives the new count. */
  records(address: number, size: number, count: number): number {
    const memory = this.#memory;
    let kept = 0;
    for (let record = address; record < address + count * size; record += size) {
      const [offset, value] = [memory.u32(record), memory.u32(record + 4)];
      const letsGo = offset >= buttonsAt ? (value & 0x80) === 0 : offset >= hatsAt && (value & 0xffff) === 0xffff;
      if (letsGo) memory.setBytes(address + size * kept++, memory.bytes(record, size));
    }
    return kept;
  }
}
