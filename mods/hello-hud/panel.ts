// How the panel looks. Positions are window pixels from the top left; colours are "#RRGGBB" or "#RRGGBBAA".
const { hudLine, hudRect, hudText } = wum.draw;

const [left, top, right, bottom] = [16, 16, 388, 252];
const inset = left + 16;
const tiles = { top: top + 68, bottom: top + 130, width: 78, gap: 8 };
const [bright, dim] = ["#ffffff", "#a9b6cc"];

export interface FeedItem {
  text: string;
  colour: string;
}

export function drawPanel(title: string, subtitle: string, accent: string): void {
  hudRect(left + 3, top + 4, right + 3, bottom + 4, "#00000040", true);
  hudRect(left, top, right, bottom, "#111827e8", true);
  hudRect(left, top, right, top + 4, accent, true);
  hudText(inset, top + 14, title, bright, 26);
  hudText(inset, top + 43, subtitle, dim, 15);
}

/** Draws a labelled tile, and gives the x at which its content starts. */
function drawTile(column: number, label: string, width: number): number {
  const x = inset + column * (tiles.width + tiles.gap);
  hudRect(x, tiles.top, x + width, tiles.bottom, "#ffffff14", true);
  hudText(x + 10, tiles.top + 7, label, dim, 13);
  return x + 10;
}

export function drawStat(column: number, label: string, value: number): void {
  hudText(drawTile(column, label, tiles.width), tiles.top + 24, String(value), bright, 32);
}

/** A bar for each of the last few values. */
export function drawBars(label: string, values: readonly number[], colour: string): void {
  const x = drawTile(2, label, 168);
  const floor = tiles.bottom - 9;
  const shown = values.slice(-10);
  const highest = Math.max(1, ...shown);
  for (const [index, value] of shown.entries()) {
    hudRect(x + 15 * index, floor - (27 * value) / highest, x + 15 * index + 12, floor, colour, true);
  }
  hudLine(x, floor, x + 147, floor, "#ffffff50");
}

/** The newest item first, and brightest. */
export function drawFeed(items: readonly FeedItem[]): void {
  const first = tiles.bottom + 12;
  if (items.length === 0) hudText(inset, first, "Waiting for a match…", dim, 17);
  for (const [index, { text, colour }] of items.entries()) {
    const y = first + 22 * index;
    hudRect(inset, y + 5, inset + 8, y + 13, colour, true);
    hudText(inset + 18, y, text, index === 0 ? bright : dim, 17);
  }
}
