import { type InputEvent, type Pad, PadButton } from "@melange/input/portable";
import type { ImGuiIO, ImGuiKey } from "@mori2003/jsimgui";
import { lib } from "./library.ts";

type KeyName = keyof typeof ImGuiKey;

/** By virtual key, so that Ctrl+Z is where the layout has Z. */
const keys: Record<number, KeyName> = {
  8: "_Backspace",
  9: "_Tab",
  13: "_Enter",
  27: "_Escape",
  32: "_Space",
  33: "_PageUp",
  34: "_PageDown",
  35: "_End",
  36: "_Home",
  37: "_LeftArrow",
  38: "_UpArrow",
  39: "_RightArrow",
  40: "_DownArrow",
  45: "_Insert",
  46: "_Delete",
  65: "_A",
  67: "_C",
  86: "_V",
  88: "_X",
  89: "_Y",
  90: "_Z",
};
const modifiers: Record<number, KeyName> = { 16: "ImGuiMod_Shift", 17: "ImGuiMod_Ctrl", 18: "ImGuiMod_Alt" };

/** Start and the bumpers are the shell's. */
const buttons: readonly (readonly [number, KeyName])[] = [
  [PadButton.up, "_GamepadDpadUp"],
  [PadButton.down, "_GamepadDpadDown"],
  [PadButton.left, "_GamepadDpadLeft"],
  [PadButton.right, "_GamepadDpadRight"],
  [PadButton.a, "_GamepadFaceDown"],
  [PadButton.b, "_GamepadFaceRight"],
  [PadButton.x, "_GamepadFaceLeft"],
  [PadButton.y, "_GamepadFaceUp"],
  [PadButton.leftBumper, "_GamepadL1"],
  [PadButton.rightBumper, "_GamepadR1"],
];
const nowhere = -3.4028234663852886e38;
const pointerWindowsPerSecond = 1.1;

/** Hands the player's input to ImGui. */
export class InputFeed {
  /** The `PadButton`s that went down in this frame. */
  padPresses = 0;
  /** Which the player touched last. */
  device: "mouse" | "pad" = "mouse";
  readonly #io: ImGuiIO;
  #pointer: { x: number; y: number } | undefined;
  #pad = { buttons: 0, trigger: false, tilted: false };
  /** Held since before the overlay had the controller: the player was not pressing them for us. */
  #stale = 0;

  constructor(io: ImGuiIO) {
    this.#io = io;
  }

  /** Lets go of everything, for when the input changes hands. */
  reset(pad: Pad): void {
    const io = this.#io;
    io.ClearEventsQueue();
    io.ClearInputKeys();
    io.ClearInputMouse();
    io.AddFocusEvent(true);
    io.AddMousePosEvent(nowhere, nowhere);
    this.#stale = pad.buttons;
    this.#pad = { buttons: 0, trigger: pad.rightTrigger, tilted: false };
    this.padPresses = 0;
    if (pad.buttons) this.device = "pad";
  }

  event(event: InputEvent): void {
    const io = this.#io;
    if (event.kind === "focus") io.AddFocusEvent(event.focused);
    else if (event.kind === "wheel") io.AddMouseWheelEvent(event.x, event.y);
    else if (event.kind === "text") {
      for (let at = 0; at < event.text.length; at++) io.AddInputCharacterUTF16(event.text.charCodeAt(at));
    } else if (event.kind === "key") {
      this.device = "mouse";
      const name = keys[event.virtualKey] ?? modifiers[event.virtualKey];
      if (name) io.AddKeyEvent(lib.ImGuiKey[name], event.down);
    } else {
      this.#point(event.x, event.y);
      if (event.kind !== "button" || event.button > 4) return;
      this.device = "mouse";
      io.AddMouseButtonEvent(event.button, event.down);
    }
  }

  /** The D-pad moves the focus and the left stick scrolls. The right stick and trigger are a mouse. */
  pad(pad: Pad, seconds: number, { width, height }: { width: number; height: number }): void {
    const io = this.#io;
    this.#stale &= pad.buttons;
    const before = this.#pad;
    const now = { buttons: pad.buttons & ~this.#stale, trigger: pad.rightTrigger, tilted: !!(pad.leftX || pad.leftY) };
    this.#pad = now;
    this.padPresses = now.buttons & ~before.buttons;
    if (this.padPresses) this.device = "pad";
    for (const [bit, name] of buttons) {
      if ((now.buttons ^ before.buttons) & bit) io.AddKeyEvent(lib.ImGuiKey[name], (now.buttons & bit) !== 0);
    }
    if (now.tilted || before.tilted) {
      const tilt = (name: KeyName, amount: number): void =>
        io.AddKeyAnalogEvent(lib.ImGuiKey[name], amount > 0, Math.max(amount, 0));
      tilt("_GamepadLStickLeft", -pad.leftX);
      tilt("_GamepadLStickRight", pad.leftX);
      tilt("_GamepadLStickUp", pad.leftY);
      tilt("_GamepadLStickDown", -pad.leftY);
    }
    if (pad.rightX || pad.rightY) {
      const { x, y } = this.#pointer ?? { x: width / 2, y: height / 2 };
      // Squared, for fine aim near the centre.
      const step = (tilt: number): number => tilt * Math.abs(tilt) * pointerWindowsPerSecond * height * seconds;
      const inside = (place: number, size: number): number => Math.min(Math.max(place, 0), size - 1);
      this.#point(inside(x + step(pad.rightX), width), inside(y - step(pad.rightY), height));
    }
    if (now.trigger !== before.trigger) io.AddMouseButtonEvent(0, now.trigger);
  }

  #point(x: number, y: number): void {
    this.#pointer = { x, y };
    this.#io.AddMousePosEvent(x, y);
  }
}
