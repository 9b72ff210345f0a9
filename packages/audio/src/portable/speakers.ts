import type { Sound } from "./wav.ts";

export interface VoiceOptions {
  readonly gain: number;
  readonly pitch: number;
  readonly loop: boolean;
}

/** A sound as it plays. Disposing it stops it. */
export interface Voice extends Disposable {
  readonly finished: boolean;
  setGain(gain: number): void;
}

/** A copy of a sound, where the speakers can reach it. Dispose its voices first. */
export interface Clip extends Disposable {
  /** Only once `Speakers.open` has said yes. `undefined` if the system refuses. */
  play(options: VoiceOptions): Voice | undefined;
}

/** The system's sound output. */
export interface Speakers {
  /** Starts it if need be, and says whether it works. */
  open(): boolean;
  /** Works while it is not open. `undefined` if there is no memory left. */
  keep(sound: Sound): Clip | undefined;
}
