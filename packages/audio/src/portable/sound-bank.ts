import { ApiError, type Mod, readModFile } from "@melange/sandbox";
import type { Clip, Speakers } from "./speakers.ts";
import { readWav } from "./wav.ts";

export const maxSounds = 64;
export const maxSoundBytes: number = 16 << 20;

// Never reused, so that a handle from before a reload finds nothing.
let lastHandle = 0;

/** The sounds of one mod. */
export class SoundBank implements Disposable {
  readonly #mod: Mod;
  readonly #speakers: Speakers;
  readonly #handles = new Map<string, number>();
  readonly #clips = new Map<number, Clip>();
  #bytes = 0;

  constructor(mod: Mod, speakers: Speakers) {
    this.#mod = mod;
    this.#speakers = speakers;
  }

  /** A handle, or why there is none. */
  load(path: string): number | string {
    const parts = path.split(/[\\/]/).filter((part) => part !== "." && part !== "");
    if (/^[\\/]|:/.test(path) || parts.includes("..")) return `${path} is outside the mod's folder`;
    const name = parts.join("/");
    const known = this.#handles.get(name.toLowerCase());
    if (known !== undefined) return known;
    if (this.#clips.size >= maxSounds) return "too many sounds loaded";

    const file = this.#read(name);
    const sound = typeof file === "string" ? file : readWav(file);
    if (typeof sound === "string") return sound;
    const clip = this.#bytes + sound.samples.length <= maxSoundBytes && this.#speakers.keep(sound);
    if (!clip) return "sound memory limit reached";
    this.#bytes += sound.samples.length;
    this.#handles.set(name.toLowerCase(), ++lastHandle);
    this.#clips.set(lastHandle, clip);
    return lastHandle;
  }

  clip(handle: number): Clip | undefined {
    return this.#clips.get(handle);
  }

  [Symbol.dispose](): void {
    for (const clip of this.#clips.values()) clip[Symbol.dispose]();
    this.#clips.clear();
  }

  #read(name: string): Buffer | string {
    try {
      return readModFile(this.#mod.dir, name);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return error.message.startsWith(`${name} is larger`) ? "too large" : error.message;
    }
  }
}
