// What the game hands to the worker. Bulk data travels in a spool file, which the worker deletes.
import type { JobName } from "@melange/core/jobs";
import type { CapturedProgram, CapturedState, CapturedTexture, Manifest } from "./format.ts";

export interface Extent {
  readonly at: number;
  readonly length: number;
}

/** Rows run upwards and have no padding. `depth` is 16 bits a pixel, and `opaque` is RGBA whose alpha means nothing. */
export interface RawPicture {
  readonly pixels: Extent;
  readonly width: number;
  readonly height: number;
  readonly layout: "rgba" | "rgb" | "opaque" | "depth";
}

export interface RawFrame {
  readonly frame: number;
  readonly records: Extent;
  /** `at` counts this frame's calls. */
  readonly stages: readonly { readonly at: number; readonly stage: string }[];
}

export type RawProgram = Omit<CapturedProgram, "n" | "asm"> & { readonly text: string };
export type RawTexture = Omit<CapturedTexture, "file"> & { readonly picture?: RawPicture };

export interface RawCapture {
  readonly path: string;
  readonly spool: string;
  readonly summary: Omit<Manifest, "frames" | "counts" | "files">;
  /** The hub's, by index. */
  readonly entries: readonly { readonly name: string; readonly source: string }[];
  readonly frames: readonly RawFrame[];
  readonly payloads: Extent;
  readonly states: readonly CapturedState[];
  /** They name the `cg-bind` events even with the option `shaders` off. */
  readonly programs: readonly RawProgram[];
  readonly textures: readonly RawTexture[];
  readonly frameImage?: RawPicture | undefined;
}

export interface RawDump {
  readonly path: string;
  readonly spool: string;
  readonly picture: RawPicture;
}

export const writeCaptureJob: JobName<RawCapture, void> = { name: "Writing the capture" };
export const writeDumpJob: JobName<RawDump, void> = { name: "Writing the texture" };

export const spoolSuffix = ".raw.tmp";
