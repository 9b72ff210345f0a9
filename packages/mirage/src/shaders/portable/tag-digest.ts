// The key by which `graphics.textureTags` knows a texture. The format is the original Melange's.
import type { Size } from "@melange/gl/portable";

export const digestScheme = "gl-level0-sha256-64";

/** As the game gives them to GL. A compressed level has 0 for the last two. */
export type UploadFormat = readonly [internalFormat: number, format: number, type: number];

export interface ImageFormat {
  readonly upload: UploadFormat;
  /** Of a texel, or if it is compressed of a block of four by four. */
  readonly bytes: number;
}

const rgba: ImageFormat = { upload: [0x8058, 0x1908, 0x1401], bytes: 4 };

/** All that the game uploads, by an `XImage`'s `Format`: RGB, RGBA twice, 16 bits, alpha, DXT1 and DXT3. */
export const imageFormats: ReadonlyMap<number, ImageFormat> = new Map([
  [0, { upload: [0x8051, 0x1907, 0x1401], bytes: 3 }],
  [1, rgba],
  [2, rgba],
  [4, { upload: [0x1908, 0x1908, 0x8366], bytes: 2 }],
  [6, { upload: [0x1906, 0x1906, 0x1401], bytes: 1 }],
  [9, { upload: [0x83f1, 0, 0], bytes: 8 }],
  [10, { upload: [0x83f2, 0, 0], bytes: 16 }],
]);

export const isCompressed = ({ upload }: ImageFormat): boolean => upload[1] === 0;

export function levelBytes({ width, height }: Size, format: ImageFormat): number {
  return format.bytes * (isCompressed(format) ? Math.ceil(width / 4) * Math.ceil(height / 4) : width * height);
}

/** `pieces` are level 0, bottom row first and with no padding. */
export function digestOf({ width, height }: Size, upload: UploadFormat, pieces: Iterable<Uint8Array>): string {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  hash.update(Uint32Array.of(width, height, ...upload));
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex").slice(0, 16);
}
