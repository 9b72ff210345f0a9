import { defineFunction, defineNamespace, type Input, type Namespace, Refusal, t } from "@melange/sandbox";
import type { Mixer, Playing, Position } from "./mixer.ts";
import { maxSoundBytes, maxSounds } from "./sound-bank.ts";
import { maxWavBytes } from "./wav.ts";

/** A factor, held to its range. It is 1 when left out or NaN. */
function factor(min: number, max: number): Input<number> {
  const number = (value: number): number => (Number.isNaN(value) ? 1 : Math.min(Math.max(value, min), max));
  return t.optional({ ...t.onlyNumber, number }, 1);
}

/** Whatever is no number counts as left out. */
const coordinate: Input<number | undefined> = { ...t.number, truth: () => undefined };

const position: Input<Position> = {
  lua: "{ x: number, y: number, z: number }|number[]",
  ts: "{ x: number; y: number; z: number } | readonly number[]",
  expected: "a table",
  table(table): Position {
    const along = (axis: string, index: number): number =>
      table.field(axis, coordinate) ?? table.item(index, coordinate) ?? 0;
    return [along("x", 0), along("y", 1), along("z", 2)];
  },
};

const plain: Playing = { volume: 1, pitch: 1, loop: false, pos: undefined };
const playing = t.options({
  volume: factor(0, 2),
  pitch: factor(0.5, 2),
  loop: t.optional(t.boolean, false),
  pos: t.optional(position),
});

const handle: Input<number> = { ...t.onlyNumber, lua: "integer" };
const refusing = (result: number | string): number | Refusal =>
  typeof result === "string" ? new Refusal(result) : result;

export function audioNamespace(mixer: Mixer): Namespace {
  return defineNamespace("audio", "Sounds from the mod's folder, heard on this machine only.", {
    ready: defineFunction({
      doc: "Whether sounds can play: not without an output device, or with `[Audio] Enabled=0`. It starts the output.",
      params: [],
      returns: t.boolean,
      run: () => mixer.ready(),
    }),
    load: defineFunction({
      doc:
        `Reads a WAV file of up to ${maxWavBytes >> 20} MB: 16-bit PCM, mono or stereo, 8,000 to 48,000 Hz. Gives a ` +
        `handle, the same one for the same path. A mod can hold ${maxSounds} sounds and ${maxSoundBytes >> 20} MB, ` +
        "until it is unloaded. It needs no output device. Refuses with the reason.",
      params: [["path", t.string]],
      returns: t.integer,
      refusal: "throws",
      run: (mod, path) => refusing(mixer.load(mod, path)),
    }),
    play: defineFunction({
      doc:
        "Starts a sound and gives its voice. `volume` is held to 0 to 2, and `pitch`, which also sets the speed, to " +
        "0.5 to 2. With `pos` it fades with its distance from the camera. It stops at the end of the match, and when " +
        'the mod is unloaded. Refuses with "audio unavailable", "unknown sound" or "too many voices".',
      params: [
        ["sound", handle],
        ["options", t.optional(playing, plain)],
      ],
      returns: t.integer,
      refusal: "undefined",
      run: (mod, sound, options) => refusing(mixer.play(mod, sound, options)),
    }),
    stop: defineFunction({
      doc: "Stops a voice. False if it has ended, or is not this mod's.",
      params: [["voice", handle]],
      returns: t.boolean,
      run: (mod, voice) => mixer.stop(mod, voice),
    }),
    stopAll: defineFunction({
      doc: "Stops all of this mod's voices, and gives their number.",
      params: [],
      returns: t.integer,
      run: (mod) => mixer.stopAll(mod),
    }),
  });
}
