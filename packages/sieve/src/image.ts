import { addObject } from "./edit.ts";
import { BadInput, Refused } from "./errors.ts";
import { decoded } from "./fields.ts";
import type { Fields, XomFile, XomObject } from "./model.ts";

/** Pixels with the top row first: red, green, blue and, with four channels, alpha. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly channels: 3 | 4;
  readonly pixels: Uint8Array;
}

export const longestImageSide = 8192;

/** The game stores the bottom row first. */
function flipInto(target: Uint8Array, pixels: Uint8Array, stride: number): void {
  for (let start = 0; start < pixels.length; start += stride) {
    target.set(pixels.subarray(start, start + stride), pixels.length - stride - start);
  }
}

/** One mip level of an `XImage` of format 0 or 1. */
export function readImage(image: XomObject, level = 0): Picture {
  const { Name, Width, Height, MipLevels, Format, Data, Offsets, Strides } = decoded(image);
  if (Format !== 0 && Format !== 1) {
    throw new BadInput(`image ${Name}, field Format: it is ${Format}, and only 0 (RGB) and 1 (RGBA) can be converted`);
  }
  if (!(level >= 0 && level < Number(MipLevels))) {
    throw new BadInput(`image ${Name}, field MipLevels: it has ${MipLevels} level(s), so there is no level ${level}`);
  }
  const sideAt = (side: unknown): number => Math.max(1, Math.floor(Number(side) / 2 ** level));
  const [width, height, channels] = [sideAt(Width), sideAt(Height), Format === 0 ? 3 : 4] as const;
  const [data, start] = [Data as Uint8Array, (Offsets as Uint32Array)[level]];
  const rowSize = width * channels;
  const stride = (Strides as Uint32Array)[level] ?? rowSize;
  if (start === undefined || stride < rowSize || start + stride * (height - 1) + rowSize > data.length) {
    const problem = `its ${data.length} bytes do not hold level ${level}, of ${width}x${height}`;
    throw new BadInput(`image ${Name}, field Data: ${problem}, where Offsets and Strides put it`);
  }
  const pixels = new Uint8Array(rowSize * height);
  for (let row = 0; row < height; row++) {
    pixels.set(data.subarray(start + row * stride, start + row * stride + rowSize), (height - 1 - row) * rowSize);
  }
  return { width, height, channels, pixels };
}

/** Each pixel is the mean of a block of four, rounded down. */
function halved({ width: wide, height: high, channels, pixels: source }: Picture): Picture {
  const [width, height] = [Math.max(1, wide >> 1), Math.max(1, high >> 1)];
  const [right, down] = [wide > 1 ? channels : 0, high > 1 ? wide * channels : 0];
  const pixels = new Uint8Array(width * height * channels);
  const at = (place: number): number => source[place] as number;
  for (let y = 0, next = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const corner = (y * wide + x) * 2 * channels;
      for (let place = corner; place < corner + channels; place++) {
        pixels[next++] = (at(place) + at(place + right) + at(place + down) + at(place + down + right)) >> 2;
      }
    }
  }
  return { width, height, channels, pixels };
}

function pixelFields(picture: Picture, mips: boolean): Fields {
  const { width, height, channels, pixels } = picture;
  if (Math.min(width, height) < 1 || Math.max(width, height) > longestImageSide) {
    throw new Refused(`an image has 1 to ${longestImageSide} pixels a side, not ${width}x${height}`);
  }
  if (pixels.length !== width * height * channels)
    throw new Refused(`${pixels.length} bytes are not ${width}x${height}`);
  const levels = [picture];
  for (let last = picture; mips && last.width * last.height > 1; levels.push(last)) last = halved(last);
  const Strides = Uint32Array.from(levels, (level) => level.width * channels);
  const Offsets = new Uint32Array(levels.length);
  const Data = new Uint8Array(levels.reduce((size, level) => size + level.pixels.length, 0));
  let offset = 0;
  for (const [index, level] of levels.entries()) {
    Offsets[index] = offset;
    flipInto(Data.subarray(offset), level.pixels, level.width * channels);
    offset += level.pixels.length;
  }
  const Format = channels === 3 ? 0 : 1;
  return { Width: width, Height: height, MipLevels: levels.length, Strides, Offsets, Format, Data, Palette: null };
}

/** The source pixels, with their shares, that make each pixel of a line: their mean, or a blend of the nearest two. */
function shares(from: number, to: number): [index: number, share: number][][] {
  const step = from / to;
  const reach = Math.max(step, 1);
  return Array.from({ length: to }, (_, place) => {
    const start = (place + 0.5) * step - reach / 2;
    return Array.from({ length: Math.ceil(reach) + 1 }, (_, next) => {
      const index = Math.floor(start) + next;
      const overlap = Math.min(index + 1, start + reach) - Math.max(index, start);
      return [Math.min(Math.max(index, 0), from - 1), Math.max(overlap, 0) / reach];
    });
  });
}

/** A picture at another size and with other channels. Alpha that it lacks is opaque. */
export function fitted(source: Picture, { width, height, channels }: Omit<Picture, "pixels">): Picture {
  const pixels = new Uint8Array(width * height * channels).fill(255);
  const [columns, rows] = [shares(source.width, width), shares(source.height, height)];
  const line = new Float32Array(source.width * source.channels);
  for (const [y, row] of rows.entries()) {
    line.fill(0);
    for (const [index, share] of row) {
      for (let at = 0; at < line.length; at++) {
        line[at] = (line[at] as number) + (source.pixels[index * line.length + at] as number) * share;
      }
    }
    for (const [x, column] of columns.entries()) {
      for (let channel = 0; channel < Math.min(channels, source.channels); channel++) {
        let sum = 0;
        for (const [index, share] of column) sum += (line[index * source.channels + channel] as number) * share;
        pixels[(y * width + x) * channels + channel] = Math.round(sum);
      }
    }
  }
  return { width, height, channels, pixels };
}

/** Adds an `XImage`, by default with mip levels down to one pixel. */
export function addImage(file: XomFile, name: string, picture: Picture, { mips = true } = {}): XomObject {
  return addObject(file, "XImage", { Name: name, ...pixelFields(picture, mips) });
}

/** Gives an `XImage` other pixels, of any size, with mip levels if it had them. */
export function replaceImage(image: XomObject, picture: Picture): void {
  const fields = decoded(image);
  Object.assign(fields, pixelFields(picture, Number(fields.MipLevels) > 1));
}
