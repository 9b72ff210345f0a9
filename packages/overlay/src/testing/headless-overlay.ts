import { Input, type InputEvent } from "@melange/input/portable";
import type { DrawCall } from "../imgui/draw-data.ts";
import { Locator, type PlacedWidget } from "../imgui/locator.ts";
import { Screen } from "../imgui/screen.ts";
import type { WindowPlaces } from "../portable/layout.ts";
import { Overlay } from "../portable/overlay.ts";

const virtualKeys = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Ctrl: 17,
  Esc: 27,
  Space: 32,
  End: 35,
  Left: 37,
  Up: 38,
  Down: 40,
  A: 65,
  C: 67,
  V: 86,
};

/** The overlay on the real ImGui, with no window and no GL. It starts shown, and only the latest one works. */
export class HeadlessOverlay {
  readonly input: Input = new Input();
  readonly overlay: Overlay = new Overlay(this.input.hotkeys);
  size = { width: 1280, height: 720 };
  clipboard = "";
  /** Of the last frame. */
  calls: readonly DrawCall[] = [];
  screen!: Screen;

  /** `require` finds the built libraries. */
  static async open(
    require: NodeJS.Require,
    places: WindowPlaces = { scale: 1, windows: "" },
  ): Promise<HeadlessOverlay> {
    const headless = new HeadlessOverlay();
    const { overlay, input } = headless;
    overlay.mode = "shown";
    input.capture(true);
    const write = (text: string): void => {
      headless.clipboard = text;
    };
    headless.screen = await Screen.open({
      ...{ overlay, input, require, places, zoom: 1, keys: { toggle: "`", passthrough: "Shift+`" } },
      clipboard: { read: () => headless.clipboard, write },
      onPlacesChanged() {},
    });
    overlay.onChange.on(() => headless.screen.forgetMenus());
    return headless;
  }

  /** Draws a frame for each event, and then enough for the layout to settle. Gives the widgets of the last. */
  step(...events: InputEvent[]): PlacedWidget[] {
    let locator = new Locator();
    for (const event of [...events, undefined, undefined, undefined]) {
      locator = new Locator();
      this.calls = this.screen.frame({ ...this.size, seconds: 1 / 60, events: event ? [event] : [], locator });
    }
    return locator.widgets;
  }

  /** The labels and texts inside panels, dialogs and open menus. */
  read(): string[] {
    return this.step().flatMap(({ label, within }) => (within.length > 0 && label.split("##")[0]) || []);
  }

  /** By its whole label, or the part that is shown. */
  find(label: string): PlacedWidget {
    const found = this.step().findLast((widget) => widget.label === label || widget.label.split("##")[0] === label);
    if (!found) throw new Error(`No widget is labelled "${label}". There are: ${this.read().join(", ")}`);
    return found;
  }

  click(label: string): void {
    const { x, y } = this.find(label);
    this.drag({ x, y }, { x, y });
  }

  drag({ x, y }: { x: number; y: number }, to: { x: number; y: number }): void {
    const from = { x, y };
    const button = { kind: "button", button: 0 } as const;
    this.step(
      { kind: "move", ...from },
      { ...button, down: true, ...from },
      { kind: "move", ...to },
      { ...button, down: false, ...to },
    );
    // Or the next click would make this a double one.
    this.screen.frame({ ...this.size, seconds: 1, events: [] });
  }

  /** Holds the keys together, and lets them go. */
  press(...keys: (keyof typeof virtualKeys)[]): void {
    const event =
      (down: boolean) =>
      (name: keyof typeof virtualKeys): InputEvent => ({ kind: "key", key: 0, virtualKey: virtualKeys[name], down });
    this.step(...keys.map(event(true)), ...keys.map(event(false)));
  }

  type(text: string): void {
    this.step({ kind: "text", text });
  }

  /** Presses and releases a `PadButton`. */
  pad(button: number): void {
    for (const buttons of [button, 0]) {
      this.input.pad.buttons = buttons;
      this.step();
    }
  }
}
