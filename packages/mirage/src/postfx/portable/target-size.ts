export type Size = readonly [width: number, height: number];

export const scaled = (side: number, scale: number): number => Math.max(1, Math.round(side * scale));

/** The sizes to try for a target, best first: within the GPU's limit, and then halved up to three times. */
export function fallbackSizes(width: number, height: number, maxSide: number): Size[] {
  const fit = Math.min(1, maxSide / Math.max(width, height));
  return [1, 2, 4, 8].map((divisor) => [scaled(width, fit / divisor), scaled(height, fit / divisor)]);
}
