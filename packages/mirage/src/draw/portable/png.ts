import { createRequire } from "node:module";
import type { Size } from "@melange/gl/portable";
import type * as Pngjs from "pngjs";
import { limits } from "./limits.ts";

/** Why a file cannot be a texture. The message follows the file's name. */
export class BadImage extends Error {}

const signature = Buffer.from("89504e470d0a1a0a", "hex");
/** A chunk is its length, its type, its data and a checksum. */
const chunkOverhead = 12;
const headerBytes = 13;
/** At 16 bits to each of four channels. */
const mostBytesPerPixel = 8;
const damaged = "is damaged or cut short. Save it again";

const zlib = (): typeof import("node:zlib") => process.getBuiltinModule("node:zlib");

export interface CheckedPng extends Size {
  /** The file, without whatever follows its last chunk. */
  readonly bytes: Buffer;
  readonly compressed: readonly Buffer[];
}

/** Checks a file's framing and size without decoding it, which takes about a millisecond a megabyte. */
export function checkPng(file: Buffer, layers = 1): CheckedPng {
  if (!file.subarray(0, signature.length).equals(signature)) throw new BadImage("is not a PNG. Save it as one");
  const compressed: Buffer[] = [];
  let at = signature.length;
  for (let type = ""; type !== "IEND"; ) {
    const end = at + chunkOverhead + (at + chunkOverhead <= file.length ? file.readUInt32BE(at) : 0);
    if (end > file.length || zlib().crc32(file.subarray(at + 4, end - 4)) !== file.readUInt32BE(end - 4)) {
      throw new BadImage(damaged);
    }
    type = file.toString("latin1", at + 4, at + 8);
    const isHeader = type === "IHDR" && end - at === chunkOverhead + headerBytes;
    if (at === signature.length ? !isHeader : type === "IHDR") throw new BadImage(damaged);
    if (type === "IDAT") compressed.push(file.subarray(at + 8, end - 4));
    at = end;
  }
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  if (width === 0 || height === 0 || compressed.length === 0) throw new BadImage(damaged);
  if (height % layers !== 0) throw new BadImage(`is ${height} high, which does not divide into ${layers} layers`);
  if (Math.max(width, height / layers) > limits.textureSide) {
    throw new BadImage(`is ${width}x${height}, and a texture's sides can be at most ${limits.textureSide}`);
  }
  return { width, height, compressed, bytes: file.subarray(0, at) };
}

/** Channels by colour type. */
const channels = [1, 0, 3, 1, 2, 0, 4];

/** RGBA, top row first. */
export function decodePng({ width, height, bytes, compressed }: CheckedPng): Uint8Array {
  const { PNG } = createRequire(import.meta.url)("pngjs") as typeof Pngjs;
  try {
    // pngjs inflates an interlaced file with no bound, and fills out a short one with whatever was in memory.
    const maxOutputLength = (mostBytesPerPixel * width + 8) * (height + 8);
    const { length } = zlib().inflateSync(Buffer.concat(compressed), { maxOutputLength });
    const bitsPerPixel = (bytes[24] as number) * (channels[bytes[25] as number] ?? 0);
    if (length < height * (Math.ceil((width * bitsPerPixel) / 8) + 1)) throw new BadImage(damaged);
    return PNG.sync.read(bytes, { checkCRC: false }).data;
  } catch {
    throw new BadImage(damaged);
  }
}
