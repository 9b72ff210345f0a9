import { ApiError, type Input, type Table, t } from "@melange/sandbox";

const channel = t.optional(t.number);
const hexColour = /^#(?:[\da-f]{6}|[\da-f]{8})$/i;

function readChannel(table: Table, name: string, index: number, fallback: number): number {
  const level = table.field(name, channel) ?? table.item(index, channel) ?? fallback;
  return (Math.min(Math.max(level, 0), 1) * 255 + 0.5) | 0;
}

/** Any of the forms of a colour, as 0xRRGGBBAA in a signed 32-bit integer. Nil is white. */
export const colour: Input<number> = {
  lua: "integer|string|number[]|{ r: number, g: number, b: number, a?: number }",
  ts: "number | string | readonly number[] | { r: number; g: number; b: number; a?: number }",
  expected: "a colour",
  nil: () => -1,
  number(value): number {
    if (!Number.isInteger(value)) throw new ApiError(`a colour such as 0xRRGGBBAA expected, got ${value}`);
    return value | 0;
  },
  string(text): number {
    if (!hexColour.test(text)) throw new ApiError(`"#RRGGBB" or "#RRGGBBAA" expected, got "${text.slice(0, 40)}"`);
    let digits = 0;
    for (let index = 1; index < text.length; index++) {
      const code = text.charCodeAt(index);
      digits = (digits << 4) | ((code & 0xf) + (code > 0x39 ? 9 : 0));
    }
    return text.length === 7 ? (digits << 8) | 0xff : digits;
  },
  table: (table) =>
    (readChannel(table, "r", 0, 0) << 24) |
    (readChannel(table, "g", 1, 0) << 16) |
    (readChannel(table, "b", 2, 0) << 8) |
    readChannel(table, "a", 3, 1),
};
