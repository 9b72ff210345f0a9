import { describeError } from "@melange/core";
import { defineJob, type Job } from "@melange/core/jobs";
import { iconSheets } from "@melange/engine/bindings";
import { BadAsset, findAsset, readAsset, tryAsset } from "./mod-assets.ts";

export interface IconFile {
  /** The mod's folder, and the PNG's path in it. */
  readonly dir: string;
  readonly path: string;
}

/** `rgba` is the icon at the panel's size, top row first, in base64. */
export type DecodedIcon = { readonly rgba: string } | { readonly problem: string };

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** RGBA, top row first. */
  readonly pixels: Uint8Array;
}

const { iconSide } = iconSheets;

/** Colours count by their opacity, so that what is unseen does not tint an edge. */
export function shrinkToIcon({ width, height, pixels }: Picture): Uint8Array {
  if (width !== height || width % iconSide !== 0) {
    throw new BadAsset(`it is ${width}x${height}, and an icon is a square whose side is a multiple of ${iconSide}`);
  }
  const scale = width / iconSide;
  const sums = new Uint32Array(4 * iconSide ** 2);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const target = 4 * (Math.floor(pixel / width / scale) * iconSide + Math.floor((pixel % width) / scale));
    const alpha = pixels[4 * pixel + 3] as number;
    for (let channel = 0; channel < 4; channel++) {
      (sums[target + channel] as number) += channel === 3 ? alpha : alpha * (pixels[4 * pixel + channel] as number);
    }
  }
  return Uint8Array.from(sums, (sum, at) => Math.round(sum / (at % 4 === 3 ? scale ** 2 : sums[at | 3] || 1)));
}

/** A large PNG takes more memory than the game has to spare. What `decode` throws follows a file's name. */
export function panelIconsJob(decode: (png: Buffer) => Picture): Job<readonly IconFile[], DecodedIcon[]> {
  function pictureOf(png: Buffer): Picture {
    try {
      return decode(png);
    } catch (error) {
      throw new BadAsset(`it ${describeError(error)}`);
    }
  }

  function decodeIcon(file: IconFile): DecodedIcon {
    let problem = "";
    const rgba = tryAsset(
      () => shrinkToIcon(pictureOf(readAsset(findAsset(file, file.path), 64))),
      (why) => {
        problem = why;
      },
    );
    return rgba ? { rgba: Buffer.from(rgba).toString("base64") } : { problem };
  }

  return defineJob({ name: "decodePanelIcons", run: (files: readonly IconFile[]) => files.map(decodeIcon) });
}
