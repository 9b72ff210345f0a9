import { decodeTga } from "@lunapaint/tga-codec";
import { PNG } from "pngjs";

const [mostSourceSide, mostSide] = [2048, 256];

/** A small opaque PNG of a TGA. Undefined if it cannot be read, since a map plays as well without. */
export async function previewOf(tga: Buffer): Promise<Buffer | undefined> {
  if (tga.length < 18 || Math.max(tga.readUInt16LE(12), tga.readUInt16LE(14)) > mostSourceSide) return undefined;
  const full = (await decodeTga(new Uint8Array(tga)).catch(() => undefined))?.image;
  if (!full) return undefined;
  const step = Math.ceil(Math.max(full.width, full.height) / mostSide);
  const [width, height] = [Math.floor(full.width / step), Math.floor(full.height / step)];
  if (!(width > 0 && height > 0)) return undefined;
  const data = Buffer.alloc(width * height * 3);
  for (let at = 0; at < data.length; at++) {
    const pixel = Math.floor(at / 3);
    const corner = (Math.floor(pixel / width) * full.width + (pixel % width)) * step * 4 + (at % 3);
    let sum = 0;
    for (let y = 0; y < step; y++) {
      for (let x = 0; x < step; x++) sum += full.data[corner + (y * full.width + x) * 4] as number;
    }
    data[at] = sum / step ** 2;
  }
  // One filter for every row: trying all five took most of an import's time.
  const options = { colorType: 2, inputColorType: 2, inputHasAlpha: false, filterType: 1, deflateLevel: 1 } as const;
  return PNG.sync.write({ width, height, data } as PNG, options);
}
