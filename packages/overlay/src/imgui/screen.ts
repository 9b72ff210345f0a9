import { type Input, type InputEvent, PadButton } from "@melange/input/portable";
import type { ImGuiIO } from "@mori2003/jsimgui";
import { rescale, type WindowPlaces } from "../portable/layout.ts";
import { type Menu, menuTree } from "../portable/menu-tree.ts";
import type { Overlay } from "../portable/overlay.ts";
import { type DrawCall, DrawReader } from "./draw-data.ts";
import { InputFeed } from "./input-feed.ts";
import { ImGui, lib, loadImGui, pointerTo } from "./library.ts";
import type { Locator } from "./locator.ts";
import { MenuBar } from "./menu-bar.ts";
import { crispScale, Theme } from "./theme.ts";
import { Widgets } from "./widgets.ts";
import { Windows } from "./windows.ts";

export interface ScreenOptions {
  readonly overlay: Overlay;
  readonly input: Input;
  /** Finds the shipped libraries. */
  readonly require: NodeJS.Require;
  readonly clipboard: { read(): string; write(text: string): void };
  /** Multiplies the size that the window's height gives. */
  readonly zoom: number;
  /** As menus write them. Empty for none. */
  readonly keys: { readonly toggle: string; readonly passthrough: string };
  readonly places: WindowPlaces;
  onPlacesChanged(places: WindowPlaces): void;
}

export interface FrameOptions {
  readonly width: number;
  readonly height: number;
  readonly seconds: number;
  readonly events: readonly InputEvent[];
  readonly locator?: Locator | undefined;
}

/** Up to this height the overlay has its 720p size. Above it, it grows in step with the window. */
const heightAtScaleOne = 864;

const hintOf = (actions: Record<string, string>): string =>
  Object.entries(actions)
    .flatMap(([keys, action]) => (keys ? `[ ${keys} ]  ${action}` : []))
    .join("      ");

const padHint = hintOf({
  Start: "Menu",
  "LB RB": "Panels",
  Back: "Close panel",
  A: "Select",
  B: "Back",
  "L3 + R3": "Hide",
});

/** One ImGui context, which turns the `Overlay` and the player's input into draw calls. It knows nothing of GL. */
export class Screen {
  readonly windows: Windows;
  readonly #options: ScreenOptions;
  readonly #io: ImGuiIO;
  readonly #theme: Theme;
  readonly #reader = new DrawReader();
  readonly #ui: Widgets;
  readonly #feed: InputFeed;
  readonly #menuBar: MenuBar;
  readonly #keyHints: Record<"shown" | "passthrough", string>;
  #menus: Menu["entries"] | undefined;
  #size = { width: 0, height: 0 };
  #fresh = true;
  /** Escape has something to back out of, as of the last frame. */
  #engaged = false;

  static async open(options: ScreenOptions): Promise<Screen> {
    await loadImGui(options.require);
    return new Screen(options);
  }

  private constructor(options: ScreenOptions) {
    this.#options = options;
    const { toggle, passthrough } = options.keys;
    this.#keyHints = {
      shown: hintOf({ [passthrough]: "Play with this on screen", [toggle || "Esc"]: "Hide" }),
      passthrough: hintOf({ [passthrough]: "Take the input back from the game" }),
    };
    const context = pointerTo(ImGui.CreateContext());
    const [Config, Backend] = [lib.ImGuiConfigFlags, lib.ImGuiBackendFlags];
    this.#io = Object.assign(ImGui.GetIO(), {
      ConfigFlags: Config.NavEnableKeyboard | Config.NavEnableGamepad,
      BackendFlags: Backend.RendererHasTextures | Backend.RendererHasVtxOffset | Backend.HasGamepad,
      ConfigErrorRecoveryEnableAssert: false,
      ConfigErrorRecoveryEnableDebugLog: false,
      // Mods reuse labels, and a player can do nothing about it.
      ConfigDebugHighlightIdConflicts: false,
      IniSavingRate: 1,
    });
    lib.Mod.export.SetupIniSettings();
    lib.Mod.export.SetupClipboardFunctions(options.clipboard.read, options.clipboard.write);
    this.#theme = new Theme(options.require);
    this.#ui = new Widgets(this.#theme, this.#reader, context);
    this.#feed = new InputFeed(this.#io);
    this.#menuBar = new MenuBar(this.#theme, this.#ui);
    this.windows = new Windows(options.overlay, this.#theme, this.#ui);
  }

  get places(): WindowPlaces {
    const { scale } = this.#theme;
    return scale === 0 ? this.#options.places : { scale, windows: ImGui.SaveIniSettingsToMemory() };
  }

  /** Call it when the overlay's entries have changed. */
  forgetMenus(): void {
    this.#menus = undefined;
  }

  /** Call it when the input has changed hands. */
  forgetInput(): void {
    this.#fresh = true;
  }

  /** Throws `ImGuiCrash` if a panel has broken ImGui, and the screen is then of no more use. */
  frame({ width, height, seconds, events, locator }: FrameOptions): DrawCall[] {
    const { input } = this.#options;
    const io = this.#io;
    const fresh = this.#fresh;
    this.#fresh = false;
    if (width !== this.#size.width || height !== this.#size.height) this.#resize(width, height);
    if (fresh) {
      this.#feed.reset(input.pad);
      // The game hides the system's cursor.
      io.MouseDrawCursor = input.captured;
    }
    for (const event of events) this.#feed.event(event);
    if (input.captured) this.#feed.pad(input.pad, seconds, this.#size);
    io.DeltaTime = Math.min(Math.max(seconds, 1e-4), 0.25);
    this.#ui.locator = locator;

    ImGui.NewFrame();
    this.#compose(fresh);
    ImGui.Render();

    input.typing = input.captured && io.WantTextInput;
    if (io.WantSaveIniSettings) {
      io.WantSaveIniSettings = false;
      this.#options.onPlacesChanged(this.places);
    }
    return this.#reader.read();
  }

  #compose(fresh: boolean): void {
    const { overlay } = this.#options;
    const { windows } = this;
    const Key = lib.ImGuiKey;
    const pressed = ImGui.IsKeyPressed(Key._Escape, false) || ImGui.IsKeyPressed(Key._GamepadFaceRight, false);
    const backOut = pressed && !this.#engaged;
    const modal = overlay.dialogs.size > 0;
    const usingPad = overlay.mode === "shown" && this.#feed.device === "pad";
    // ImGui shows its focus only after a move, and ignores A until then.
    if ((fresh && usingPad) || this.#feed.padPresses & PadButton.a) ImGui.SetNavCursorVisible(true);
    if (overlay.mode !== "hidden") {
      if (fresh && usingPad && overlay.raise === undefined) windows.cycle(0);
      const presses = modal || ImGui.IsAnyItemActive() ? 0 : this.#feed.padPresses;
      if (presses & PadButton.leftBumper) windows.cycle(-1);
      if (presses & PadButton.rightBumper) windows.cycle(1);
      if (presses & PadButton.back) windows.closeFocused();
      this.#menus ??= menuTree(overlay);
      const menus = this.#menus;
      this.#menuBar.draw(menus, usingPad ? padHint : this.#keyHints[overlay.mode]);
      overlay.menuBarHeight = this.#menuBar.height;
      windows.panels({ ...this.#size, top: this.#menuBar.height });
      const nothingToWork = fresh && usingPad && !modal && windows.openPanels.length === 0;
      this.#menuBar.popup(menus, (presses & PadButton.start) !== 0 || nothingToWork);
      if (backOut && !modal) overlay.mode = "hidden";
    }
    windows.dialog({ ...this.#size, top: 0 }, backOut);
    this.#engaged = ImGui.IsAnyItemActive() || (!modal && ImGui.IsPopupOpen("", lib.ImGuiPopupFlags.AnyPopup));
  }

  #resize(width: number, height: number): void {
    this.#size = { width, height };
    this.#io.DisplaySize = { x: width, y: height };
    const scale = crispScale(Math.max(height / heightAtScaleOne, 1) * this.#options.zoom);
    if (scale === this.#theme.scale) return;
    const windows = rescale(this.places, scale);
    this.#theme.resize(scale);
    if (windows) ImGui.LoadIniSettingsFromMemory(windows);
  }
}
