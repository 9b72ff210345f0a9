import { BadInput, longestImageSide, type Picture } from "@melange/sieve";
import { PNG } from "pngjs";
import { readBytes } from "./files.ts";

const [rgb, palette, rgba] = [2, 3, 6] as const;

export const readPng = (path: string): Picture => decodePng(readBytes(path), path);

/** `path` names it in errors. */
export function decodePng(bytes: Buffer, path: string): Picture {
  if (bytes.length < 24 || bytes.toString("latin1", 0, 4) !== "\x89PNG") throw new BadInput(`${path} is not a PNG`);
  // From the header, before the decoder allocates for them.
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (Math.max(width, height) > longestImageSide) {
    throw new BadInput(`${path} is ${width}x${height}, and the limit is ${longestImageSide} pixels a side`);
  }
  let png: ReturnType<typeof PNG.sync.read>;
  try {
    png = PNG.sync.read(bytes);
  } catch (error) {
    throw new BadInput(`${path} is cut or damaged: ${(error as Error).message}`);
  }
  const { alpha, colorType, data } = png;
  if (alpha || ![rgb, palette].some((type) => type === colorType)) return { width, height, channels: 4, pixels: data };
  const pixels = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < pixels.length; from++) if (from % 4 !== 3) pixels[to++] = data[from] as number;
  return { width, height, channels: 3, pixels };
}

export function pngBytes({ width, height, channels, pixels }: Picture): Buffer {
  const colorType = channels === 3 ? rgb : rgba;
  const png = { width, height, data: Buffer.from(pixels.buffer, pixels.byteOffset, pixels.length) } as PNG;
  return PNG.sync.write(png, { colorType, inputColorType: colorType, inputHasAlpha: channels === 4 });
}
