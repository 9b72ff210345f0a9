import { iconSheets } from "@melange/engine/bindings";

const { side, iconSide } = iconSheets;
const across = side / iconSide;

export const sheetBytes = 3 * side ** 2;

/** Blends an icon, RGBA with the top row first, over one slot of a sheet. */
export function paintIcon(sheet: Uint8Array, slot: number, icon: Uint8Array): void {
  const [left, top] = [(slot % across) * iconSide, Math.floor(slot / across) * iconSide];
  for (let pixel = 0; pixel < iconSide ** 2; pixel++) {
    const row = side - 1 - top - Math.floor(pixel / iconSide);
    const target = 3 * (row * side + left + (pixel % iconSide));
    const alpha = icon[4 * pixel + 3] as number;
    for (let channel = 0; channel < 3; channel++) {
      const [over, under] = [icon[4 * pixel + channel] as number, sheet[target + channel] as number];
      sheet[target + channel] = (over * alpha + under * (255 - alpha) + 127) / 255;
    }
  }
}
