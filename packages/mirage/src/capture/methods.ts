import { declareChannels, declareMethods, shape } from "@melange/core";
import { boolean, minValue, number, object, optional, pipe } from "valibot";
import type { CaptureStatus } from "./format.ts";

/** Oasis serves it at `/captures/<name>`. */
export interface CaptureFile {
  readonly name: string;
  readonly bytes: number;
  /** Unix milliseconds. */
  readonly time: number;
}

const flag = optional(boolean());

export const captureMethods = declareMethods({
  "capture.list": {
    summary: "The frame captures on disk, newest first.",
    result: shape<CaptureFile[]>(),
    changes: false,
  },
  "capture.request": {
    summary: "Arms a frame capture.",
    params: object({
      frames: optional(number()),
      ...{ textures: flag, shaders: flag, frameImage: flag, bufferSizes: flag },
      maxTextureMB: optional(pipe(number(), minValue(0))),
    }),
    result: shape<{ readonly armed: true }>(),
    changes: true,
  },
});

export const captureChannels = declareChannels({
  capture: {
    summary: "How the latest capture stands, on subscribing and after a change.",
    payload: shape<CaptureStatus>(),
    overflow: "latest",
  },
});
