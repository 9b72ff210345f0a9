/** Bytes to expect; `undefined` matches any. */
export type Pattern = readonly (number | undefined)[];

/** Reads hex bytes in memory order, such as `"55 8b ec ?? 51"`. */
export function parsePattern(text: string): Pattern {
  return (text.match(/\S+/g) ?? []).map((word) => {
    if (word === "??") return undefined;
    if (!/^[0-9a-f]{2}$/i.test(word)) throw new SyntaxError(`"${word}" in "${text}" is neither a hex byte nor ??.`);
    return Number.parseInt(word, 16);
  });
}

export function matches(pattern: Pattern, bytes: ArrayLike<number>): boolean {
  return bytes.length >= pattern.length && pattern.every((byte, index) => byte === undefined || byte === bytes[index]);
}

export function formatBytes(bytes: Iterable<number>): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(" ");
}

export function formatAddress(address: number): string {
  return `0x${address.toString(16)}`;
}
