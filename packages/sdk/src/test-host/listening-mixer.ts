import type { Played } from "melange:test";
import { type Clip, Mixer, type Playing, type Sound, type Voice } from "@melange/audio/portable";
import type { Mod } from "@melange/sandbox";

const nothing = (): void => {};

/** A voice ends when the test's clock has passed its length. */
function silentClip({ samples, channels, rate }: Sound, now: () => number): Clip {
  const milliseconds = (1000 * samples.length) / (2 * channels * rate);
  return {
    play({ pitch, loop }): Voice {
      const end = loop ? Number.POSITIVE_INFINITY : now() + milliseconds / pitch;
      return {
        get finished(): boolean {
          return now() >= end;
        },
        setGain: nothing,
        [Symbol.dispose]: nothing,
      };
    },
    [Symbol.dispose]: nothing,
  };
}

/** The real mixer on silent speakers. It notes each sound that starts. */
export class ListeningMixer extends Mixer {
  readonly played: Played[] = [];
  readonly #files = new Map<number | string, string>();

  constructor(now: () => number) {
    super({ open: () => true, keep: (sound) => silentClip(sound, now) });
  }

  override load(mod: Mod, path: string): number | string {
    const handle = super.load(mod, path);
    this.#files.set(handle, path);
    return handle;
  }

  override play(mod: Mod, handle: number, playing: Playing): number | string {
    const voice = super.play(mod, handle, playing);
    const { pos, ...rest } = playing;
    if (typeof voice === "number")
      this.played.push({ file: this.#files.get(handle) ?? "", ...rest, ...(pos && { pos }) });
    return voice;
  }
}
