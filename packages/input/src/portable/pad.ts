/** `XINPUT_GAMEPAD_` bits. */
export const PadButton = {
  up: 0x1,
  down: 0x2,
  left: 0x4,
  right: 0x8,
  start: 0x10,
  back: 0x20,
  leftStick: 0x40,
  rightStick: 0x80,
  leftBumper: 0x100,
  rightBumper: 0x200,
  a: 0x1000,
  b: 0x2000,
  x: 0x4000,
  y: 0x8000,
} as const;

const stickDeadZone = 8689;
const stickLimit = 32767;

/** From -1 to 1, and 0 at rest. */
function axis(raw: number): number {
  return Math.sign(raw) * Math.min(Math.max(Math.abs(raw) - stickDeadZone, 0) / (stickLimit - stickDeadZone), 1);
}

/** All controllers as one. Sticks run from -1 to 1, with up positive. */
export class Pad {
  /** `PadButton` bits. */
  buttons = 0;
  leftX = 0;
  leftY = 0;
  rightX = 0;
  rightY = 0;
  rightTrigger = false;

  clear(): void {
    this.buttons = this.leftX = this.leftY = this.rightX = this.rightY = 0;
    this.rightTrigger = false;
  }

  /** Adds one controller's `XINPUT_STATE`. */
  add(state: DataView): void {
    this.buttons |= state.getUint16(4, true);
    this.rightTrigger ||= state.getUint8(7) > 100;
    this.leftX ||= axis(state.getInt16(8, true));
    this.leftY ||= axis(state.getInt16(10, true));
    this.rightX ||= axis(state.getInt16(12, true));
    this.rightY ||= axis(state.getInt16(14, true));
  }
}
