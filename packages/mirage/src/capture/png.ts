import { createRequire } from "node:module";
import type * as Pngjs from "pngjs";
import type { RawPicture } from "./raw.ts";

const [grey, rgb, rgba] = [0, 2, 6] as const;
const formats = {
  rgba: { colorType: rgba, bitDepth: 8, pixelBytes: 4 },
  opaque: { colorType: rgba, bitDepth: 8, pixelBytes: 4 },
  rgb: { colorType: rgb, bitDepth: 8, pixelBytes: 3 },
  depth: { colorType: grey, bitDepth: 16, pixelBytes: 2 },
} as const;

/** Trying all five filters on each row takes several times as long, for a file that is hardly smaller. */
const subtractLeft = 1;

export function encodePng({ width, height, layout }: RawPicture, pixels: Uint8Array): Buffer {
  const { PNG } = createRequire(import.meta.url)("pngjs") as typeof Pngjs;
  const { colorType, bitDepth, pixelBytes } = formats[layout];
  const rowBytes = width * pixelBytes;
  const data = Buffer.alloc(rowBytes * height);
  for (let row = 0; row < height; row++) {
    data.set(pixels.subarray(row * rowBytes, (row + 1) * rowBytes), (height - 1 - row) * rowBytes);
  }
  if (layout === "opaque") for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 255;
  return PNG.sync.write({ width, height, data } as Pngjs.PNG, {
    ...{ colorType, inputColorType: colorType, inputHasAlpha: colorType === rgba },
    ...{ bitDepth, filterType: subtractLeft },
  });
}
