import type { Build, Frames } from "@melange/engine";
import type { Fixes } from "./fixes.ts";

export interface FixNeeds {
  readonly build: Build;
  readonly frames: Frames;
  readonly fixes: Fixes;
}
