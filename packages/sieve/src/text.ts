/** One character for each byte. `TextDecoder`'s "latin1" is really Windows-1252, which would change some. */
export function latin1Text(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + 8192));
  }
  return text;
}

export function latin1Bytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const digits = latin1Bytes("0123456789abcdef");

export function toHex(bytes: Uint8Array, spaced = false): string {
  const step = spaced ? 3 : 2;
  const text = new Uint8Array(Math.max(0, bytes.length * step - (step - 2))).fill(32);
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    text[index * step] = digits[byte >> 4] as number;
    text[index * step + 1] = digits[byte & 15] as number;
  }
  return new TextDecoder().decode(text);
}

/** White space is skipped. Gives nothing for text that is not whole bytes of hex. */
export function fromHex(text: string): Uint8Array | undefined {
  const packed = text.replace(/\s+/g, "");
  if (packed.length % 2 !== 0 || /[^0-9a-f]/i.test(packed)) return undefined;
  const nibble = (code: number): number => (code & 15) + (code >> 6) * 9;
  const bytes = new Uint8Array(packed.length / 2);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = (nibble(packed.charCodeAt(index * 2)) << 4) | nibble(packed.charCodeAt(index * 2 + 1));
  }
  return bytes;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
