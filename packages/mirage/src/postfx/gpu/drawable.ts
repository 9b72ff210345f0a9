import type { Surface } from "./targets.ts";

/** The textures that an effect starts from. */
export interface Inputs {
  readonly scene: number;
  readonly depth: number;
  readonly width: number;
  readonly height: number;
  readonly window: { readonly width: number; readonly height: number };
}

/** One version of an effect, in one GL context. Its methods throw an `EffectError` to fail the effect. */
export interface Drawable {
  readonly needsDepth: boolean;
  /** Whether its last pass may leave pixels out, so that its target must hold the scene beforehand. */
  readonly leavesGaps: boolean;
  /** What to blame if it draws nothing. */
  readonly lastPass: string;
  /** Compiles and uploads, a little at each step. It yields true to wait for the next frame. */
  prepare(): Iterator<boolean, void>;
  /** Whether its last pass samples this, which then cannot be attached to its target. */
  endsBySampling(kind: "scene" | "depth"): boolean;
  /** Records all but the last pass. False if there is no room for their targets. */
  begin(inputs: Inputs): boolean;
  /** Records the last pass. */
  end(inputs: Inputs, out: Surface): void;
  release(): void;
}
