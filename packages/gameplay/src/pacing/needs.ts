import type { Commands, Settings } from "@melange/core";
import type { Build, Frames } from "@melange/engine";
import type { Overlay } from "@melange/overlay/portable";

export interface PacingNeeds {
  readonly build: Build;
  readonly frames: Frames;
  readonly ini: Settings;
  readonly commands: Commands;
  readonly overlay: Overlay;
}
