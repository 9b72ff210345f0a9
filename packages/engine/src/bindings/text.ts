import { type NativeType, textPointer } from "@melange/native/layout";

/** Windows-1252 from 0x80 to 0x9f; the rest is Latin-1. */
const windows1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

const tail = "[\\x80-\\xbf]";
const utf8Sequence = [
  `[\\xc2-\\xdf]${tail}`,
  `(?:\\xe0[\\xa0-\\xbf]|[\\xe1-\\xec\\xee\\xef]${tail}|\\xed[\\x80-\\x9f])${tail}`,
  `(?:\\xf0[\\x90-\\xbf]|[\\xf1-\\xf3]${tail}|\\xf4[\\x80-\\x8f])${tail}{2}`,
].join("|");
const beyondAscii = new RegExp(`${utf8Sequence}|[\\x80-\\x9f]`, "g");

/** The game mixes encodings, even within a string: what is valid UTF-8 is that, and any other byte is Windows-1252. */
export function decodeGameText(bytes: Uint8Array): string {
  // Names are read in every frame, and nearly all are ASCII.
  if (bytes.length < 256 && bytes.every((byte) => byte < 0x80))
    return Reflect.apply(String.fromCharCode, undefined, bytes);
  return Buffer.from(bytes)
    .toString("latin1")
    .replace(beyondAscii, (found) =>
      found.length > 1 ? Buffer.from(found, "latin1").toString() : windows1252.charAt(found.charCodeAt(0) - 0x80),
    );
}

export function gameText(limit: number): NativeType<string | undefined> {
  return textPointer(limit, decodeGameText);
}
