import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { renamePatiently } from "@melange/core";
import { download } from "@melange/core/transfer";
import { makeStoreFolder, type Places, uniqueName } from "../disk/places.ts";
import { type Screenshot, shotFile } from "../list/listing.ts";
import { Refusal } from "../refusal.ts";

/** RGBA, top row first, in base 64. */
export interface SmallPicture {
  readonly width: number;
  readonly height: number;
  readonly pixels: string;
}

const maxMegapixels = 17;
const maxSide = 640;

export async function fetchShot(places: Places, shot: Screenshot, signal: AbortSignal): Promise<void> {
  const path = join(makeStoreFolder(places, "shots"), shotFile(shot));
  if (existsSync(path)) return;
  const part = join(makeStoreFolder(places, "dl"), `${uniqueName("shot")}.part`);
  await download(shot.url, part, shot, { signal });
  renamePatiently(part, path);
}

async function decode(file: Buffer): Promise<{ width: number; height: number; data: Uint8Array }> {
  if (file.toString("latin1", 1, 4) !== "PNG") {
    return (await import("jpeg-js")).default.decode(file, { useTArray: true, maxResolutionInMP: maxMegapixels });
  }
  if (file.readUInt32BE(16) * file.readUInt32BE(20) > maxMegapixels * 1e6) {
    throw new Refusal(`it has more than ${maxMegapixels} megapixels.`);
  }
  return (await import("pngjs")).default.PNG.sync.read(file);
}

/** For the overlay, where address space is short: each pixel is the mean of a square of the original's. */
export async function decodeShot(path: string): Promise<SmallPicture> {
  const full = await decode(readFileSync(path));
  const step = Math.ceil(Math.max(full.width, full.height) / maxSide);
  const [width, height] = [Math.floor(full.width / step), Math.floor(full.height / step)];
  if (!(width > 0 && height > 0)) throw new Refusal("it is too narrow to show.");
  const sums = new Uint32Array(width * height * 4);
  for (let y = 0; y < height * step; y++) {
    for (let x = 0; x < width * step; x++) {
      const [from, to] = [(y * full.width + x) * 4, (Math.floor(y / step) * width + Math.floor(x / step)) * 4];
      for (let part = 0; part < 4; part++) (sums[to + part] as number) += full.data[from + part] as number;
    }
  }
  return { width, height, pixels: Buffer.from(sums.map((sum) => sum / step ** 2)).toString("base64") };
}
