/**
 * Turns a file into a string that can be edited and turned back with every other byte intact. Outside UTF-16 that
 * string holds one character for each byte, so UTF-8, ANSI and a mix of them all survive.
 */
export interface IniEncoding {
  readonly name: "utf-8" | "utf-8-bom" | "ansi" | "utf-16le" | "utf-16be";
  readonly byteOrderMark: Buffer;
  toUnits(bytes: Buffer): string;
  toBytes(units: string): Buffer;
  /** The text that a piece of the file spells, or undefined if that cannot be known. */
  decode(units: string): string | undefined;
  encode(text: string): string;
}

/** Reads bytes that are not UTF-8 in the system's ANSI code page. */
export type AnsiDecoder = (bytes: Uint8Array) => string | undefined;

const unchanged = (text: string): string => text;

function utf16(mark: number[], order: (bytes: Buffer) => Buffer): IniEncoding {
  return {
    name: mark[0] === 0xff ? "utf-16le" : "utf-16be",
    byteOrderMark: Buffer.from(mark),
    toUnits: (bytes) => order(Buffer.from(bytes)).toString("utf16le"),
    toBytes: (units) => order(Buffer.from(units, "utf16le")),
    decode: unchanged,
    encode: unchanged,
  };
}

function bytewise(mark: number[], content: Buffer, decodeAnsi: AnsiDecoder | undefined): IniEncoding {
  const isUtf8 = process.getBuiltinModule("node:buffer").isUtf8;
  const unmarked = isUtf8(content) ? "utf-8" : "ansi";
  return {
    name: mark.length > 0 ? "utf-8-bom" : unmarked,
    byteOrderMark: Buffer.from(mark),
    toUnits: (bytes) => bytes.toString("latin1"),
    toBytes: (units) => Buffer.from(units, "latin1"),
    decode(units: string): string | undefined {
      if (!/[\x80-\xff]/.test(units)) return units;
      const bytes = Buffer.from(units, "latin1");
      return isUtf8(bytes) ? bytes.toString() : decodeAnsi?.(bytes);
    },
    encode: (text) => Buffer.from(text).toString("latin1"),
  };
}

/** The encoding that the file's byte order mark announces. */
export function encodingOf(bytes: Buffer, decodeAnsi?: AnsiDecoder): IniEncoding {
  const start = bytes.toString("hex", 0, 3);
  if (!/^(fffe|feff)/.test(start)) return bytewise(start === "efbbbf" ? [0xef, 0xbb, 0xbf] : [], bytes, decodeAnsi);
  if (bytes.length % 2 === 1) throw new Error("it is UTF-16 that ends in half a character; save it again as UTF-8");
  return start.startsWith("fffe") ? utf16([0xff, 0xfe], (same) => same) : utf16([0xfe, 0xff], (own) => own.swap16());
}
