export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const cascadeSteps = 8;

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Where a new panel goes within `area`: beside or below the others if there is room, and else stepped over them. */
export function firstPlace(
  width: number,
  height: number,
  others: readonly Box[],
  area: Box,
  gap: number,
): { x: number; y: number } {
  const candidates = [
    { x: area.x + gap, y: area.y + gap },
    ...others.map((box) => ({ x: box.x + box.width + gap, y: box.y })),
    ...others.map((box) => ({ x: box.x, y: box.y + box.height + gap })),
  ];
  const free = candidates.find(({ x, y }) => {
    const fits = x + width <= area.x + area.width && y + height <= area.y + area.height;
    return fits && !others.some((box) => overlap({ x, y, width, height }, box));
  });
  const step = gap * (1 + 2.5 * (others.length % cascadeSteps));
  const within = (room: number): number => Math.max(Math.min(step, room - gap), 0);
  return free ?? { x: area.x + within(area.width - width), y: area.y + within(area.height - height) };
}
