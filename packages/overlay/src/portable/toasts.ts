import type { Toast } from "./entries.ts";
import type { Overlay } from "./overlay.ts";

/** The others wait their turn. */
const maxShown = 4;

const readingSeconds = ({ title, text = "" }: Toast): number => Math.min(3 + (title.length + text.length) / 20, 15);

/** Shows the overlay's toasts for their time. They are drawn without ImGui, so one never loads it. */
export class Toasts implements Disposable {
  readonly #overlay: Overlay;
  readonly #show: (toast: Toast) => Disposable;
  readonly #shown = new Map<Toast, { card: Disposable; secondsLeft: number }>();

  constructor(overlay: Overlay, show: (toast: Toast) => Disposable) {
    this.#overlay = overlay;
    this.#show = show;
  }

  get idle(): boolean {
    return this.#shown.size === 0 && this.#overlay.toasts.size === 0;
  }

  /** Once a frame, so that a toast does not run out while the game is minimised. */
  advance(seconds: number): void {
    const overlay = this.#overlay;
    for (const [toast, shown] of this.#shown) {
      shown.secondsLeft -= seconds;
      if (shown.secondsLeft <= 0) overlay.drop(overlay.toasts, toast);
      if (overlay.toasts.has(toast)) continue;
      shown.card[Symbol.dispose]();
      this.#shown.delete(toast);
    }
    for (const toast of overlay.toasts) {
      if (this.#shown.size >= maxShown) return;
      if (this.#shown.has(toast)) continue;
      this.#shown.set(toast, { card: this.#show(toast), secondsLeft: toast.seconds ?? readingSeconds(toast) });
    }
  }

  [Symbol.dispose](): void {
    for (const { card } of this.#shown.values()) card[Symbol.dispose]();
  }
}
