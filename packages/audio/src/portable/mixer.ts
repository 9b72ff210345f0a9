import { defineSettings, disposable, setting, type ValuesOf } from "@melange/core";
import type { Mod } from "@melange/sandbox";
import { SoundBank } from "./sound-bank.ts";
import type { Speakers, Voice } from "./speakers.ts";

export const audioSettings = defineSettings("Audio", "Plays the sounds of mods, on this machine only.", {
  Volume: setting.float(1, "The volume of all mods' sounds.", { min: 0, max: 1 }),
  MaxVoices: setting.int(32, "How many of them can play at once.", { min: 1, max: 64 }),
  Near: setting.float(150, "Up to this distance from the camera a sound is at its full volume.", { min: 0 }),
  Far: setting.float(1500, "From this distance on it is silent.", { min: 0 }),
});

export type Position = readonly [x: number, y: number, z: number];

export interface Playing {
  readonly volume: number;
  readonly pitch: number;
  readonly loop: boolean;
  readonly pos: Position | undefined;
}

interface Conditions {
  readonly settings: ValuesOf<typeof audioSettings>;
  camera(): Position | undefined;
}

interface Channel extends Playing {
  readonly mod: Mod;
  readonly voice: Voice;
  gain: number;
}

function gainOf({ volume, pos }: Playing, camera: Position | undefined, { settings }: Conditions): number {
  const { Volume, Near, Far } = settings;
  if (pos?.some(Number.isNaN)) return 0;
  const distance = pos && camera ? Math.hypot(pos[0] - camera[0], pos[1] - camera[1], pos[2] - camera[2]) : 0;
  const nearness = distance <= Near ? 1 : distance >= Far ? 0 : (Far - distance) / (Far - Near);
  return Volume * volume * nearness;
}

/** The sounds and voices of all mods. They can load sounds at any time, and play them while it is switched on. */
export class Mixer {
  readonly #speakers: Speakers;
  readonly #banks = new Map<Mod, SoundBank>();
  readonly #channels = new Map<number, Channel>();
  #conditions: Conditions | undefined;
  #lastVoice = 0;

  constructor(speakers: Speakers) {
    this.#speakers = speakers;
  }

  switchOn(conditions: Conditions): Disposable {
    this.#conditions = conditions;
    return disposable(() => {
      this.#conditions = undefined;
      this.stopAll();
    });
  }

  ready(): boolean {
    return this.#conditions !== undefined && this.#speakers.open();
  }

  /** A handle, or why there is none. */
  load(mod: Mod, path: string): number | string {
    return (this.#banks.get(mod) ?? this.#openBank(mod)).load(path);
  }

  /** A voice's id, or why there is none. */
  play(mod: Mod, handle: number, playing: Playing): number | string {
    const conditions = this.#conditions;
    if (!conditions || !this.#speakers.open()) return "audio unavailable";
    const clip = this.#banks.get(mod)?.clip(handle);
    if (!clip) return "unknown sound";
    const { MaxVoices } = conditions.settings;
    if (this.#channels.size >= MaxVoices) this.#dropFinished();
    if (this.#channels.size >= MaxVoices) return "too many voices";

    const gain = gainOf(playing, playing.pos && conditions.camera(), conditions);
    const voice = clip.play({ gain, pitch: playing.pitch, loop: playing.loop });
    if (!voice) return "audio unavailable";
    this.#channels.set(++this.#lastVoice, { ...playing, mod, voice, gain });
    return this.#lastVoice;
  }

  /** False unless that voice is the mod's and still playing. */
  stop(mod: Mod, id: number): boolean {
    const channel = this.#channels.get(id);
    if (channel?.mod !== mod) return false;
    const { finished } = channel.voice;
    this.#drop(id, channel);
    return !finished;
  }

  /** Stops the voices of one mod or of all, and says how many were playing. */
  stopAll(mod?: Mod): number {
    let stopped = 0;
    for (const [id, channel] of this.#channels) if (this.stop(mod ?? channel.mod, id)) stopped++;
    return stopped;
  }

  /** Once a frame. */
  update(): void {
    const conditions = this.#conditions;
    if (this.#channels.size === 0 || !conditions) return;
    this.#dropFinished();
    const camera = conditions.camera();
    for (const channel of this.#channels.values()) {
      const gain = gainOf(channel, camera, conditions);
      if (gain !== channel.gain) channel.voice.setGain(gain);
      channel.gain = gain;
    }
  }

  #openBank(mod: Mod): SoundBank {
    const bank = new SoundBank(mod, this.#speakers);
    this.#banks.set(mod, bank);
    mod.onDispose(() => {
      this.stopAll(mod);
      this.#banks.delete(mod);
      bank[Symbol.dispose]();
    });
    return bank;
  }

  #dropFinished(): void {
    for (const [id, channel] of this.#channels) if (!channel.loop && channel.voice.finished) this.#drop(id, channel);
  }

  #drop(id: number, { voice }: Channel): void {
    this.#channels.delete(id);
    voice[Symbol.dispose]();
  }
}
