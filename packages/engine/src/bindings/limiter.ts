// Evidence: the frame-rate patches of WUMPatch and of the original Melange.
import type { CodeSite } from "@melange/native/layout";

export const stockFrameMilliseconds = 16;

/** The first byte of each holds the frame interval. WUMPatch writes the same two. */
export const frameLimiter = {
  limit: { address: 0x4d919b, startsWith: "10 73" },
  sleep: { address: 0x4d919f, startsWith: "10 00 00 00" },
} as const satisfies Record<string, CodeSite>;
