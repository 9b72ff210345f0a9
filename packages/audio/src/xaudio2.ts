import { describeError, disposable, type Logger } from "@melange/core";
import { addressOf, findExport, formatAddress, NativeFault, nativeCaller } from "@melange/native";
import type { Clip, Sound, Speakers, Voice, VoiceOptions } from "./portable/index.ts";
import * as api from "./xaudio2-api.ts";

const dll = "xaudio2_9.dll";
const retryMilliseconds = 5000;
const highestPitch = 2;
const maxIdleVoices = 32;

/** Results, and the structures that are passed by address. The largest is `XAUDIO2_BUFFER`. */
const out = new Uint32Array(4);
const record = new Uint32Array(9);

interface Samples extends Omit<Sound, "samples"> {
  readonly address: number;
  readonly bytes: number;
}

function check(result: number, what: string): void {
  if (result < 0) throw new Error(`${what} failed with ${formatAddress(result >>> 0)}`);
}

/** Asked first because Wine's XAudio2, up to version 8 at least, faults when it finds no device. */
function hasOutputDevice(): boolean {
  if (api.coCreateInstance(api.deviceEnumeratorClass, 0, api.inProcess, api.deviceEnumeratorInterface, out) < 0)
    return false;
  const devices = out[0] as number;
  const found = api.getDefaultEndpoint(devices, 0, 0, addressOf(out)) >= 0;
  if (found) api.release(out[0] as number);
  api.release(devices);
  return found;
}

function isFinished(source: number): boolean {
  api.voice.getState(source, addressOf(out), api.withoutSampleCount);
  const buffersQueued = out[1];
  return buffersQueued === 0;
}

/** Sound through XAudio2, which is loaded when it is first opened. */
export class XAudio2 implements Speakers {
  readonly #log: Logger;
  #engine = 0;
  #master = 0;
  #retryAt: number | undefined;
  /** Voices that have finished. Using one again spares the wait for the audio thread that destroying it takes. */
  readonly #idle: { source: number; channels: number; rate: number }[] = [];

  constructor(log: Logger) {
    this.#log = log;
  }

  open(): boolean {
    if (this.#master !== 0) return true;
    const start = performance.now();
    if (this.#retryAt !== undefined && start < this.#retryAt) return false;
    try {
      this.#start();
      this.#log.info(`Sound for mods started in ${Math.round(performance.now() - start)} ms.`);
      return true;
    } catch (error) {
      const faulted = error instanceof NativeFault;
      if (faulted || this.#retryAt === undefined) {
        const next = faulted ? "restart the game" : "they will be heard";
        const reason = describeError(error).replace(/\.$/, "");
        this.#log.warn(`Mods are silent (${reason}). Connect speakers or headphones, and ${next}.`);
      }
      this.#retryAt = faulted ? Number.POSITIVE_INFINITY : performance.now() + retryMilliseconds;
      return false;
    }
  }

  /** Outside V8's heaps, which count against the mods and which a dead runtime would take from under the audio thread. */
  keep({ channels, rate, samples }: Sound): Clip | undefined {
    const address = api.localAlloc(0, samples.length);
    if (address === 0) return undefined;
    api.moveMemory(address, samples, samples.length);
    const kept = { channels, rate, address, bytes: samples.length };
    return { ...disposable(() => api.localFree(address)), play: (options) => this.#play(kept, options) };
  }

  /** Dispose all voices first. */
  close(): void {
    // An engine that got no further is left alone: Wine 8 faults on releasing it.
    if (this.#master === 0) return;
    for (const { source } of this.#idle.splice(0)) api.voice.destroy(source);
    api.voice.destroy(this.#master);
    api.release(this.#engine);
    this.#master = this.#engine = 0;
  }

  #createEngine(): number {
    const create = api.loadLibrary(dll, 0, api.searchSystem32) && findExport(dll, "XAudio2Create");
    if (!create) throw new Error(`${dll}, a part of Windows 10 and later, is missing`);
    check(nativeCaller(api.create)(create, addressOf(out), 0, api.firstProcessor), "starting XAudio2");
    return out[0] as number;
  }

  #start(): void {
    // Finding the device needs COM. This gives it without choosing an apartment for the game's thread.
    if (this.#retryAt === undefined) api.coIncrementMtaUsage(out);
    if (!hasOutputDevice()) throw new Error("the system has no sound output");
    this.#engine ||= this.#createEngine();
    // With no device named, Windows follows the default one when it changes or is unplugged.
    check(
      api.engine.createMasteringVoice(this.#engine, addressOf(out), 0, 0, 0, 0, 0, api.gameEffects),
      "opening the output device",
    );
    this.#master = out[0] as number;
  }

  #sourceFor({ channels, rate }: Samples): number {
    const idle = this.#idle.findIndex((voice) => voice.channels === channels && voice.rate === rate);
    if (idle >= 0) return this.#idle.splice(idle, 1)[0]?.source ?? 0;
    const frameBytes = 2 * channels;
    // WAVEFORMATEX: PCM and the channels; the rate; bytes a second; bytes a frame and 16 bits; nothing extra.
    record.set([1 | (channels << 16), rate, rate * frameBytes, frameBytes | (16 << 16), 0]);
    const result = api.engine.createSourceVoice(
      this.#engine,
      addressOf(out),
      addressOf(record),
      0,
      highestPitch,
      0,
      0,
      0,
    );
    return result < 0 ? 0 : (out[0] as number);
  }

  #play(samples: Samples, { gain, pitch, loop }: VoiceOptions): Voice | undefined {
    const source = this.#sourceFor(samples);
    if (source === 0) return undefined;
    api.voice.setVolume(source, gain, 0);
    api.voice.setFrequencyRatio(source, pitch, 0);
    // XAUDIO2_BUFFER: the regions to play and to loop are left at the whole.
    record.set([api.endOfStream, samples.bytes, samples.address, 0, 0, 0, 0, loop ? api.loopForEver : 0, 0]);
    if (api.voice.submitBuffer(source, addressOf(record), 0) < 0 || api.voice.start(source, 0, 0) < 0) {
      api.voice.destroy(source);
      return undefined;
    }
    return {
      ...disposable(() => this.#retire(source, samples)),
      get finished(): boolean {
        return isFinished(source);
      },
      setGain: (value) => api.voice.setVolume(source, value, 0),
    };
  }

  #retire(source: number, { channels, rate }: Samples): void {
    // Only destroying a voice that still has samples makes sure that they are no longer read.
    if (!isFinished(source) || this.#idle.length >= maxIdleVoices) {
      api.voice.destroy(source);
      return;
    }
    api.voice.stop(source, 0, 0);
    this.#idle.push({ source, channels, rate });
  }
}
