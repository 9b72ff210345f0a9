import type { Progress } from "./chore.ts";
import type { Filtering, Requests } from "./requests.ts";

/** Keeps one thing in the game as it is asked for. */
export interface Part<State> {
  /** Between frames. */
  step(frame: number): Progress;
  /** Between frames too: puts the game's own back. */
  withdraw(): void;
  readonly state: State;
  /** What is in force and who asked for it, in a few words. */
  readonly summary: string;
  /** Whether the game is other than it would be by itself. */
  readonly inForce: boolean;
  /** If it is less than was asked for, a sentence that says why. */
  readonly fallback: string | undefined;
}

export interface TextureState extends Filtering {
  readonly modRequest: boolean;
  readonly hooked: boolean;
  /** How many of the game's textures are filtered so. */
  readonly textures: number;
}

export interface ShadowState {
  readonly size: number;
  readonly effective: number;
  readonly vanilla: number;
  /** How often Melange has had the game make its map anew. */
  readonly rebuilds: number;
  readonly modRequest: boolean;
}

export interface SupersampleState {
  readonly x: number;
  readonly y: number;
  readonly effective: number;
  readonly sceneWidth: number;
  readonly sceneHeight: number;
  readonly multisampled: boolean;
  readonly modRequest: boolean;
}

export interface FullscreenSwitch {
  readonly wanted: boolean;
  readonly summary: string;
  toggle(): void;
}

/** What mods and the panel see. A part is here while its module runs. */
export interface Graphics {
  readonly requests: Requests;
  textures?: Part<TextureState> | undefined;
  shadows?: Part<ShadowState> | undefined;
  supersample?: Part<SupersampleState> | undefined;
  fullscreen?: FullscreenSwitch | undefined;
}
