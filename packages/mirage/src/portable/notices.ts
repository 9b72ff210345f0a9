import { disposable } from "@melange/core";
import type { Canvas } from "@melange/gl/portable";
import { type Notice, NoticeCard } from "./notice-card.ts";

export type { Notice };

interface Shown {
  readonly notice: Notice;
  card?: NoticeCard;
}

/** Melange's own messages to the player, from the top centre of the window down. Those that do not fit wait their turn. */
export class Notices {
  readonly #shown = new Set<Shown>();
  #laidOutFor = { width: 0, height: 0 };

  get empty(): boolean {
    return this.#shown.size === 0;
  }

  /** Shows a notice until the result is disposed. */
  show(notice: Notice): Disposable {
    const shown = { notice };
    this.#shown.add(shown);
    return disposable(() => this.#shown.delete(shown));
  }

  /** Leaves `top` pixels free above them. */
  paint(canvas: Canvas, top = 0): void {
    const { window } = canvas;
    if (window.width !== this.#laidOutFor.width || window.height !== this.#laidOutFor.height) {
      for (const shown of this.#shown) shown.card = undefined;
      this.#laidOutFor = window;
    }
    const scale = Math.max(window.height / 720, 1);
    const margin = Math.round(16 * scale);
    const width = Math.min(Math.round(440 * scale), window.width - 2 * margin);
    let y = top + margin;
    for (const shown of this.#shown) {
      shown.card ??= new NoticeCard(canvas, shown.notice, width, scale);
      if (y > top + margin && y + shown.card.height > window.height) return;
      shown.card.paint(canvas, Math.round((window.width - width) / 2), y);
      y += shown.card.height + Math.round(margin / 2);
    }
  }
}
