import { ApiError, type Input, type Table, t } from "@melange/sandbox";

const channel = t.optional(t.number);

/** The value of each ASCII character as a hexadecimal digit, or -1. A pattern would cost more than all the rest. */
const hexDigits = Int8Array.from({ length: 128 }, (_, code) =>
  "0123456789abcdef".indexOf(String.fromCharCode(code).toLowerCase()),
);

function parseHex(text: string): number {
  let valid = text[0] === "#" && (text.length === 7 || text.length === 9);
  let rgba = 0;
  for (let index = 1; valid && index < text.length; index++) {
    const digit = hexDigits[text.charCodeAt(index)] ?? -1;
    valid = digit >= 0;
    rgba = (rgba << 4) | digit;
  }
  if (!valid) throw new ApiError(`"#RRGGBB" or "#RRGGBBAA" expected, got "${text.slice(0, 40)}"`);
  return text.length === 7 ? (rgba << 8) | 0xff : rgba;
}

/** `listed` is the table's length, which saves a look-up that would find nothing. */
function readChannel(table: Table, listed: number, name: string, index: number, fallback: number): number {
  const level = (index < listed ? table.item(index, channel) : table.field(name, channel)) ?? fallback;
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
  string: parseHex,
  table(table): number {
    const { length } = table;
    return (
      (readChannel(table, length, "r", 0, 0) << 24) |
      (readChannel(table, length, "g", 1, 0) << 16) |
      (readChannel(table, length, "b", 2, 0) << 8) |
      readChannel(table, length, "a", 3, 1)
    );
  },
};
