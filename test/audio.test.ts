import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tone } from "@melange/audio/testing";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/game.ts";
import { startScriptedGame } from "./support/script-runner.ts";

const rate = 48_000;
const files = {
  "sfx/Tone.wav": tone(),
  "sfx/été.wav": tone({ hertz: 1000, seconds: 0.2, channels: 2, rate: 22_050 }),
};
const overrides = "dinput8=n,b;mscoree,mshtml=;winedbg.exe,winemenubuilder.exe,winepulse.drv=d";

/** Wine's ALSA driver, with a default device that writes to a file. */
function recorder() {
  const output = join(scratchFolder(), "output.raw");
  const device = `pcm.!default { type plug slave { format S16_LE rate ${rate} channels 2
    pcm { type file file "${output}" format raw slave.pcm { type null } } } }`;
  const left = (from = 0) => {
    const bytes = existsSync(output) ? readFileSync(output).subarray(4 * from) : Buffer.alloc(0);
    return Array.from({ length: bytes.length >> 2 }, (_, frame) => bytes.readInt16LE(4 * frame) / 32_767);
  };
  const config = join(scratchFolder({ "alsa.conf": device }), "alsa.conf");
  return { env: { ALSA_CONFIG_PATH: config, WINEDLLOVERRIDES: overrides }, left };
}

const peakOf = (samples: number[]) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const cyclesOf = (samples: number[]) => samples.filter((sample, at) => sample > 0.02 && samples[at - 1] <= 0.02).length;
const audible = (samples: number[]) => samples.filter((sample) => sample !== 0);

test.skipIf(process.platform === "win32")(
  "a played sound reaches the output, at the level for its distance",
  async () => {
    const { env, left } = recorder();
    const settings = { "Audio.Volume": 0.5, "Audio.MaxVoices": 3 };
    const { game, lua, ts } = await startScriptedGame({ scene: "match", noDraw: true, env, settings }, files);

    /** The output from a mark on, once it holds enough. */
    async function record(from: number, enough: (samples: number[]) => boolean) {
      for (let step = 0; !enough(left(from)); step++) {
        expect(step).toBeLessThan(600);
        await game.ask("wait 3");
      }
      return left(from);
    }
    /** A tenth of a second, from when all that was mixed earlier has left the buffers. */
    async function settled() {
      await game.ask("wait 3");
      return (await record(left().length + 0.25 * rate, ({ length }) => length >= 0.1 * rate)).slice(0, 0.1 * rate);
    }
    const ended = (samples: number[]) => peakOf(samples) > 0 && peakOf(samples.slice(-0.15 * rate)) === 0;
    const loop = (pos: string) => `wum.audio.play(wum.audio.load("sfx/Tone.wav"), { loop = true, pos = ${pos} })`;

    await game.ask("camera 100 20 -300");
    expect(await lua(`say(wum.audio.ready()) ${loop("{ x = 100, y = 20, z = -200 }")}`)).toEqual(["true"]);
    const close = await settled();
    expect(peakOf(close)).toBeCloseTo(0.2, 2);
    for (const [distance, level] of [
      [825, 0.1],
      [1230, 0.04],
      [1500, 0],
    ]) {
      await game.ask(`camera ${100 + distance} 20 -200`);
      expect(peakOf(await settled()), `at ${distance}`).toBeCloseTo(level, 2);
    }

    await game.ask("camera 0 0 0");
    await lua(loop("{ 0, 0, 0 }"));
    expect(peakOf(await settled()), "one voice after a reload, not two").toBeCloseTo(0.2, 2);
    await lua("");
    expect(peakOf(await settled())).toBe(0);

    // Twice, since the second takes over the first one's voice.
    await ts("");
    for (const [pitch, volume] of [
      [2, 2],
      [1, 1],
    ]) {
      const mark = left().length;
      await ts(`wum.audio.play(wum.audio.load("SFX\\\\été.wav"), { pitch: ${pitch}, volume: ${volume} });`);
      const played = await record(mark, (samples) => cyclesOf(samples) >= 195 && ended(samples));
      expect(peakOf(played)).toBeCloseTo(0.2 * volume, 1);
      expect(cyclesOf(played)).toBeLessThan(205);
      expect(audible(played).length / rate).toBeCloseTo(0.2 / pitch, 1);
    }

    expect(
      await lua(`local sound = wum.audio.load("sfx/Tone.wav")
      local function play() return wum.audio.play(sound, { loop = true }) end
      local first = play() play() play() say(play()) say(wum.audio.stop(first), play() ~= nil)
      wum.events.on("melange.match.end", function() wum.audio.play(sound, { loop = true, volume = 0.5 }) end)`),
    ).toEqual(["nil too many voices", "true true"]);
    await game.ask("scene menu");
    expect(peakOf(await settled()), "only what was started for the match's end").toBeCloseTo(0.1, 2);
    expect(await game.ask("stats")).toMatchObject({ fpuChanges: 0 });
    expect(await game.quit()).toBe(0);
  },
);

test.skipIf(process.platform === "win32")("with no output device, sounds load and nothing else happens", async () => {
  const env = { WINEDLLOVERRIDES: overrides.replace("=d", ",winealsa.drv=d") };
  const { game, lua, ts } = await startScriptedGame({ fast: true, noDraw: true, env }, files);
  expect(
    await lua(`local sound = wum.audio.load("sfx/Tone.wav")
      say(math.type(sound), wum.audio.ready(), wum.audio.stopAll(), wum.audio.play(sound))`),
  ).toEqual(["integer false 0 nil audio unavailable"]);
  expect(await ts('say(wum.audio.play(wum.audio.load("sfx/Tone.wav")));')).toEqual(["undefined"]);
  expect(await game.ask("log.find Mods are silent")).toEqual([expect.stringContaining("has no sound output")]);
  expect(await game.quit()).toBe(0);
});
