/** Undefined unless it is a decimal that a 32-bit float can hold. */
export function parseDecimal(text: string): number | undefined {
  const isDecimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text);
  return isDecimal && Number.isFinite(Math.fround(Number(text))) ? Number(text) : undefined;
}

/** Undefined unless it is a 32-bit integer. */
export function parseWhole(text: string): number | undefined {
  const value = /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
  return (value | 0) === value ? value | 0 : undefined;
}

/** The number of fewest digits that gives the same 32-bit float: 0.8, not 0.800000011920929. */
export function shortest(value: number): number {
  const exact = Math.fround(value);
  // Any decimal of six digits survives a float, so fewer need no trying.
  for (let digits = 6; digits < 9; digits++) {
    const rounded = Number(exact.toPrecision(digits));
    if (Math.fround(rounded) === exact) return rounded;
  }
  return Number(exact.toPrecision(9));
}

export const splitList = (text: string): string[] => text.split(",").flatMap((item) => item.trim() || []);
