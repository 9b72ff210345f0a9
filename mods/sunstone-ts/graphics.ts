import type { Quality } from "./qualities.ts";

/** All of it is asked for here and none in spice.json, so that Off can take it back. */
export function applyGraphics({ on, shadowMapSize, samples }: Quality): void {
  wum.graphics.setTextureFiltering(on ? 16 : 0);
  wum.graphics.setShadowMapSize(shadowMapSize);
  wum.graphics.setSupersample(samples);
}
