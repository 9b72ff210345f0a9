import type { Canvas } from "@melange/gl/portable";
import { wrap } from "./wrap.ts";

/** A short message from Melange to the player. */
export interface Notice {
  readonly title: string;
  /** What has happened. */
  readonly message: string;
  /** What the player can do about it. */
  readonly nextStep?: string;
  /** Colours its edge. A warning unless given. */
  readonly kind?: keyof typeof edges;
}

const colours = { back: 0x141a_26f5, edge: 0xffff_ff50, accent: 0xffb4_3cff, title: 0xffff_ffff, text: 0xd5dc_e8ff };
const edges = { info: 0x7cc4_ffff, warning: colours.accent, error: 0xff7b_72ff };
const maxLinesPerPart = 8;
const maxCharactersPerPart = 1000;

/** A notice laid out for one width, with `scale` pixels to each of a 720-pixel window's. */
export class NoticeCard {
  readonly height: number;
  readonly #edge: number;
  readonly #width: number;
  readonly #scale: number;
  readonly #lines: { text: string; top: number; size: number; rgba: number }[] = [];

  constructor(canvas: Canvas, { title, message, nextStep, kind = "warning" }: Notice, width: number, scale: number) {
    this.#edge = edges[kind];
    this.#width = width;
    this.#scale = scale;
    const parts = [
      [title, 22, colours.title],
      [message, 17, colours.text],
      [nextStep, 17, colours.accent],
    ] as const;
    let top = 12 * scale;
    for (const [text, baseSize, rgba] of parts) {
      if (!text) continue;
      const size = Math.round(baseSize * scale);
      canvas.startLayer();
      const lines = wrap(text.slice(0, maxCharactersPerPart), width - 36 * scale, (line) => canvas.measure(line, size));
      if (lines.length > maxLinesPerPart) lines.splice(maxLinesPerPart - 1, lines.length, "…");
      for (const line of lines) {
        this.#lines.push({ text: line, top, size, rgba });
        top += 1.2 * size;
      }
      top += 5 * scale;
    }
    this.height = Math.round(top + 4 * scale);
  }

  paint(canvas: Canvas, x: number, y: number): void {
    canvas.fillRect(x, y, x + this.#width, y + this.height, colours.back);
    canvas.strokeRect(x, y, x + this.#width - 1, y + this.height - 1, colours.edge, 1);
    canvas.fillRect(x, y, x + 5 * this.#scale, y + this.height, this.#edge);
    for (const { text, top, size, rgba } of this.#lines) canvas.text(x + 20 * this.#scale, y + top, text, rgba, size);
  }
}
