import { createRequire } from "node:module";
import { describeError, type Logger, stackOf, Unavailable } from "@melange/core";
import type { Size } from "@melange/gl";
import type { Input, InputEvent } from "@melange/input";
import { readClipboard, writeClipboard } from "./clipboard.ts";
import { crash } from "./imgui/library.ts";
import { Locator, type PlacedWidget } from "./imgui/locator.ts";
import { Screen, type ScreenOptions } from "./imgui/screen.ts";
import { LayoutFile, type WindowPlaces } from "./portable/layout.ts";
import type { Overlay } from "./portable/overlay.ts";
import { Renderer } from "./renderer.ts";

const maxCrashes = 3;
/** For frames that stop while the window still gets messages. */
const maxWaitingEvents = 4096;

export interface DisplayOptions extends Pick<ScreenOptions, "zoom" | "keys"> {
  readonly overlay: Overlay;
  readonly input: Input;
  readonly log: Logger;
  readonly layoutFile: string;
}

/** ImGui in the game: made when the overlay is first needed. It starts ImGui afresh if a panel breaks it. */
export class Display implements Disposable {
  readonly #options: DisplayOptions;
  readonly #layout: LayoutFile;
  readonly #renderer = new Renderer();
  readonly #owned = new DisposableStack();
  #places: WindowPlaces;
  #screen: Screen | undefined;
  #failure: Error | undefined;
  #crashes = 0;
  #events: InputEvent[] = [];
  #locating: ((widgets: PlacedWidget[]) => void)[] = [];

  constructor(options: DisplayOptions) {
    const { overlay, input } = options;
    this.#options = options;
    this.#layout = new LayoutFile(options.layoutFile, options.log);
    this.#places = this.#layout.loaded;
    for (const [id, open] of Object.entries(this.#layout.loaded.open)) {
      if (!overlay.opened.has(id)) overlay.opened.set(id, open);
    }
    this.#owned.use(overlay.onChange.on(() => this.#screen?.forgetMenus()));
    this.#owned.use(input.onEvent.on((event) => this.#events.length < maxWaitingEvents && this.#events.push(event)));
    this.#owned.use(
      input.onCapture.on(() => {
        this.#events = [];
        this.#screen?.forgetInput();
      }),
    );
    this.#open();
  }

  /** The widgets of the next frame that is drawn. */
  locate(): Promise<PlacedWidget[]> {
    return new Promise((settle) => this.#locating.push(settle));
  }

  frame(window: Size, seconds: number): void {
    if (this.#failure) throw this.#failure;
    const screen = this.#screen;
    if (!screen || window.width === 0 || window.height === 0) return;
    const events = this.#events;
    if (events.length > 0) this.#events = [];
    const locator = this.#locating.length > 0 ? new Locator() : undefined;
    try {
      this.#renderer.draw(screen.frame({ ...window, seconds, events, locator }), window);
    } catch (error) {
      if (!crash || ++this.#crashes > maxCrashes) throw error;
      this.#recover(screen);
      return;
    }
    if (locator) for (const settle of this.#locating.splice(0)) settle(locator.widgets);
  }

  /** Call it when the overlay has left the screen. */
  rest(): void {
    for (const settle of this.#locating.splice(0)) settle([]);
    this.#save(this.#screen && !crash ? this.#screen.places : this.#places);
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
    this.rest();
  }

  #save({ scale, windows }: WindowPlaces): void {
    this.#places = { scale, windows };
    this.#layout.save({ scale, windows, open: Object.fromEntries(this.#options.overlay.opened) });
  }

  #open(): void {
    const { overlay, input, zoom, keys, log } = this.#options;
    const began = performance.now();
    const write = (text: string): void => {
      if (writeClipboard(input.window, text)) return;
      overlay.toast({
        title: "Not copied",
        text: "Another program is using the clipboard. Try again.",
        kind: "warning",
      });
    };
    Screen.open({
      ...{ overlay, input, zoom, keys, places: this.#places },
      require: createRequire(import.meta.url),
      clipboard: { read: () => readClipboard(input.window), write },
      onPlacesChanged: (places) => this.#save(places),
    }).then(
      (screen) => {
        this.#screen = screen;
        log.info(`Dear ImGui took ${Math.round(performance.now() - began)} ms to load.`);
      },
      (error: unknown) => {
        this.#failure = new Unavailable(`Dear ImGui did not load (${describeError(error)}). Reinstall Melange`);
      },
    );
  }

  #recover({ windows: { culprit } }: Screen): void {
    const { overlay, log } = this.#options;
    const title = culprit ? `"${culprit.title}" was closed` : "The overlay was restarted";
    log.error(`${title}: ${describeError(crash)}`, stackOf(crash));
    overlay.toast({
      title,
      text: "It could not be drawn. If that happens again, report it with the logs.",
      kind: "error",
    });
    culprit?.close();
    this.#screen = undefined;
    this.#open();
  }
}
