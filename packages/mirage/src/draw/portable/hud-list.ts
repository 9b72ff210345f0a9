import type { Canvas } from "@melange/gl/portable";
import { DisplayList, PLACE, REFERENCE, RGBA, SHAPE, SIZE, textShape } from "./display-list.ts";
import { limits } from "./limits.ts";

export const hudShape = { line: 1, outline: 2, fill: 3, image: 4 } as const;

/** GL's name for a mod's texture, or 0 while it has none. */
export type TextureNames = (id: number) => number;

/** Shapes in window pixels. */
export class HudList extends DisplayList {
  constructor() {
    super(4);
  }

  /** Finishes the record that was opened. */
  place(x0: number, y0: number, x1: number, y1: number): void {
    const { records } = this;
    const at = this.length + PLACE;
    records[at] = x0;
    records[at + 1] = y0;
    records[at + 2] = x1;
    records[at + 3] = y1;
    this.close();
  }

  openImage(texture: number, rgba: number, frames: number): boolean {
    if (!this.open(hudShape.image, rgba, 0, frames)) return false;
    this.records[this.length + REFERENCE] = texture;
    return true;
  }

  paint(canvas: Canvas, nameOf: TextureNames): void {
    canvas.startLayer();
    const maxArea = limits.overdraw * canvas.window.width * canvas.window.height;
    const { records } = this;
    for (let at = 0; at < this.length; at += this.recordLength) {
      if (canvas.area > maxArea) {
        this.exceeded = "overdraw";
        return;
      }
      const shape = records[at + SHAPE];
      const x0 = records[at + PLACE] as number;
      const y0 = records[at + PLACE + 1] as number;
      const x1 = records[at + PLACE + 2] as number;
      const y1 = records[at + PLACE + 3] as number;
      const rgba = (records[at + RGBA] as number) | 0;
      const size = records[at + SIZE] as number;
      const reference = (records[at + REFERENCE] as number) | 0;
      if (shape === hudShape.fill) canvas.fillRect(x0, y0, x1, y1, rgba);
      else if (shape === hudShape.line) canvas.line(x0, y0, x1, y1, rgba, size);
      else if (shape === hudShape.outline) canvas.strokeRect(x0, y0, x1, y1, rgba, size);
      else if (shape === textShape) canvas.text(x0, y0, this.texts[reference] as string, rgba, size);
      else if (nameOf(reference) !== 0) canvas.image(x0, y0, x1, y1, nameOf(reference), rgba);
    }
  }
}
