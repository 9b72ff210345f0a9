import type { Settings } from "./settings.ts";

export interface Quality {
  readonly on: boolean;
  /** How far the picture moves from the game's own, from 0 to 1. */
  readonly strength: number;
  /** Occlusion, atmosphere, contact-hardening shadows, relief, foam, caustics and reflected scenery. */
  readonly detailed: boolean;
  /** Contact shadows, light shafts, distance blur, the lens and a deeper sea. */
  readonly cinematic: boolean;
  /** 0 leaves the game's own, here and in `samples`. */
  readonly shadowMapSize: number;
  readonly samples: number;
}

const off: Quality = { on: false, strength: 0, detailed: false, cinematic: false, shadowMapSize: 0, samples: 0 };
const low: Quality = { ...off, on: true, strength: 0.5, shadowMapSize: 2048 };
const subtle: Quality = { ...low, detailed: true };
const bold: Quality = { ...subtle, strength: 1, cinematic: true, shadowMapSize: 4096 };

export const qualities: Readonly<Record<Settings["quality"], Quality>> = {
  Off: off,
  Low: low,
  Subtle: subtle,
  Bold: bold,
  Ultra: { ...bold, samples: 4 },
};
