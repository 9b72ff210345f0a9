// Patterns that repeat from 0 to 1 in both directions.

/** From 0 up to 1. */
export function hash(...numbers: number[]): number {
  let state = 0x9e3779b9;
  for (const number of numbers) {
    state = Math.imul(state ^ number, 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return (state >>> 0) / 2 ** 32;
}

export const clamp = (value: number): number => Math.min(Math.max(value, 0), 1);
export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

const wrap = (index: number, cells: number): number => ((index % cells) + cells) % cells;

/** Gradient noise, from about -0.7 to 0.7. */
export function noise(seed: number, cells: number, u: number, v: number): number {
  const [x, y] = [u * cells, v * cells];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const corner = (column: number, row: number): number => {
    const turn = 2 * Math.PI * hash(seed, wrap(column, cells), wrap(row, cells));
    return Math.cos(turn) * (x - column) + Math.sin(turn) * (y - row);
  };
  const along = (row: number): number => mix(corner(left, row), corner(left + 1, row), smoothstep(0, 1, x - left));
  return mix(along(top), along(top + 1), smoothstep(0, 1, y - top));
}

/** Octaves of noise, each twice as fine as the last and `falloff` times as strong. */
export function layered(seed: number, cells: number, octaves: number, falloff: number, u: number, v: number): number {
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    sum += falloff ** octave * noise(seed + octave, cells << octave, u + 0.37 * octave, v + 0.21 * octave);
  }
  return sum;
}

/** How far a point is from the border between its two nearest scattered points, in cells. */
export function cellBorder(seed: number, cells: number, u: number, v: number): number {
  const [x, y] = [u * cells, v * cells];
  const distances = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => {
      const [column, row] = [Math.floor(x) + across, Math.floor(y) + down];
      const cell = [wrap(column, cells), wrap(row, cells)];
      return Math.hypot(column + hash(seed, 0, ...cell) - x, row + hash(seed, 1, ...cell) - y);
    }),
  );
  const [nearest = 0, second = 0] = distances.sort((a, b) => a - b);
  return second - nearest;
}
