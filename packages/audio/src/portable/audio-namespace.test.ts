import { disposable } from "@melange/core";
import { type Files, Harness } from "@melange/sandbox/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { chunk, formatChunk, riff, tone } from "../testing/index.ts";
import { audioNamespace } from "./audio-namespace.ts";
import { Mixer, type Position } from "./mixer.ts";
import type { Speakers, VoiceOptions } from "./speakers.ts";

const silence = (bytes: number) => riff(formatChunk(), chunk("data", Buffer.alloc(bytes)));
const many = (count: number, file: Buffer) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n + 1}.wav`, file]));

function setUp(settings = {}) {
  const voices: (VoiceOptions & { finished: boolean })[] = [];
  const clips = new Set<object>();
  const open = vi.fn(() => true);
  const speakers: Speakers = {
    open,
    keep(sound) {
      clips.add(sound);
      return {
        ...disposable(() => clips.delete(sound)),
        play(options) {
          const voice = {
            ...options,
            ...disposable(() => {
              expect(clips.has(sound), "a voice goes before its samples").toBe(true);
              voices.splice(voices.indexOf(voice), 1);
            }),
            finished: false,
            setGain: (gain: number) => Object.assign(voice, { gain }),
          };
          voices.push(voice);
          return voice;
        },
      };
    },
  };
  const mixer = new Mixer(speakers);
  const camera = vi.fn<() => Position | undefined>(() => [0, 0, 0]);
  const power = mixer.switchOn({ settings: { Volume: 1, MaxVoices: 32, Near: 150, Far: 1500, ...settings }, camera });
  const host = new Harness({ namespaces: [audioNamespace(mixer)] });
  onTestFinished(() => host[Symbol.dispose]());
  const run = async (id: string, files: Files) => {
    const before = host.printed(id).length;
    const { error } = await host.load(id, { ...files, "sfx/boom.wav": tone() });
    return error ?? host.printed(id).slice(before).join("\n").replaceAll("\t", " ");
  };
  const lua = (source: string, files: Files = {}, id = "lua") =>
    run(id, { "main.lua": `local a = wum.audio local boom = a.load("sfx/boom.wav") ${source}`, ...files });
  const ts = (source: string) =>
    run("ts", { "main.ts": `const a = wum.audio, print = wum.log.info, boom = a.load("sfx/boom.wav"); ${source}` });
  return { host, mixer, power, open, camera, voices, clips, lua, ts, gains: () => voices.map(({ gain }) => gain) };
}

test("loading needs no output, and any spelling of a path gives the one handle", async () => {
  const { open, clips, lua } = setUp();
  const spellings = String.raw`"SFX/Boom.WAV", "sfx\\boom.wav", "./sfx/./boom.wav"`;
  expect(
    await lua(`print(math.type(boom)) for _, path in ipairs{ ${spellings} } do print(a.load(path) == boom) end`),
  ).toBe("integer\ntrue\ntrue\ntrue");
  expect(clips.size).toBe(1);
  expect(open).not.toHaveBeenCalled();
});

test.each([
  ["../other/x.wav", "outside the mod's folder"],
  ["sfx/../sfx/boom.wav", "outside the mod's folder"],
  ["/sfx/boom.wav", "outside the mod's folder"],
  ["C:boom.wav", "outside the mod's folder"],
  ["missing.wav", "missing.wav does not exist"],
  ["sfx", "sfx is not a file"],
  ["main.lua", "nil not a WAV file"],
  ["large.wav", "nil too large"],
  ["huge.wav", "nil too large"],
])("loading %s is refused", async (path, reason) => {
  const size = { "large.wav": 2 << 20, "huge.wav": 9 << 20 }[path];
  const printed = await setUp().lua(`print(a.load("${path}"))`, size ? { [path]: silence(size) } : {});
  expect(printed).toMatch(/^nil /);
  expect(printed).toContain(reason);
});

test("TypeScript gets an error for a bad file, and nothing for a sound that cannot play", async () => {
  const { ts } = setUp();
  expect(await ts('a.load("main.ts");')).toContain("wum.audio.load: not a WAV file");
  expect(await ts("print(a.ready(), a.play(-1), a.stop(a.play(boom, { loop: true })), a.stopAll());")).toBe(
    "true undefined true 0",
  );
});

test("a mod holds at most 64 sounds and 16 MB", async () => {
  const { lua } = setUp();
  const loadAll = (count: number) =>
    `for n = 1, ${count - 1} do assert(a.load(n .. ".wav")) end print(a.load("${count}.wav"))`;
  expect(await lua(loadAll(64), many(64, silence(2)))).toBe("nil too many sounds loaded");
  expect(await lua(loadAll(8), many(8, silence((2 << 20) - 44)), "other")).toBe("nil sound memory limit reached");
});

test("volume and pitch are clamped, with NaN for the default, under the master volume", async () => {
  const { voices, lua, ts } = setUp({ Volume: 0.5 });
  await lua(`a.play(boom) a.play(boom, { volume = math.huge, pitch = 0, loop = true })
    a.play(boom, { volume = -1, pitch = 9 }) a.play(boom, { volume = 0/0, pitch = 0/0 })`);
  await ts("a.play(boom, { volume: 0.5, pitch: 1.5 });");
  expect(voices.map(({ gain, pitch, loop }) => [gain, pitch, loop])).toEqual([
    [0.5, 1, false],
    [1, 0.5, true],
    [0, 2, false],
    [0.5, 1, false],
    [0.25, 1.5, false],
  ]);
});

test.each([
  'a.play("1")',
  "a.play()",
  "a.play(boom, 1)",
  'a.play(boom, { volume = "1" })',
  "a.play(boom, { pitch = {} })",
  "a.play(boom, { loop = 1 })",
  "a.play(boom, { pos = 1 })",
  "a.stop({})",
])("%s raises", async (call) => {
  const { lua, ts } = setUp();
  expect(await lua(call)).toContain("bad argument");
  expect(await ts(call.replace(" =", ":"))).toContain("bad argument");
});

test("a sound with a position follows its distance from the camera", async () => {
  const { mixer, camera, gains, lua, ts } = setUp();
  await lua(`for _, pos in ipairs{ { 0, 150, 0 }, { x = 495, z = -660 }, { 1500 }, { 0, 0/0, 0 }, { math.huge, "?" } } do
    a.play(boom, { pos = pos }) end a.play(boom)`);
  await ts("a.play(boom, { pos: [1500, 0, 0] }); a.play(boom, { pos: { x: 825, y: 0, z: 0 } });");
  expect(gains()).toEqual([1, 0.5, 0, 0, 0, 1, 0, 0.5]);
  camera.mockReturnValue([1500, 0, 0]);
  mixer.update();
  expect(gains()).toEqual([0, expect.closeTo(0.22), 1, 0, 0, 1, 1, expect.closeTo(0.61)]);
  camera.mockReturnValue(undefined);
  mixer.update();
  expect(gains()).toEqual([1, 1, 1, 0, 1, 1, 1, 1]);
});

test("a Far that is not beyond Near cuts the sound off at Near", async () => {
  const { gains, lua } = setUp({ Far: 100 });
  await lua("a.play(boom, { pos = { 150 } }) a.play(boom, { pos = { 151 } })");
  expect(gains()).toEqual([1, 0]);
});

test("all mods share the voices, and one that is stopped or has finished makes room at once", async () => {
  const { voices, lua, ts } = setUp({ MaxVoices: 2 });
  await ts("a.play(boom);");
  expect(
    await lua(
      "local v = a.play(boom) print(math.type(v), a.play(boom)) print(a.stop(v), a.stop(v), a.play(boom) ~= nil)",
    ),
  ).toBe("integer nil too many voices\ntrue false true");
  Object.assign(voices[0] as object, { finished: true });
  expect(await lua("print(a.play(boom) ~= nil)", {}, "third")).toBe("true");
  expect(voices).toHaveLength(2);
});

test("a mod can touch only its own sounds and voices, and those that have ended do not count", async () => {
  const { host, mixer, voices, lua, ts } = setUp();
  const [sound, voice] = (await ts("print(boom, a.play(boom));")).split(" ");
  expect(
    await lua(`print(a.stop(${voice}), a.stop(0.5), a.stopAll(), a.play(${sound}))
      local first = a.play(boom) a.play(boom) a.play(boom) a.play(boom)
      wum.timers.after(0, function() print(a.stop(first), a.stopAll()) end)`),
  ).toBe("false false 0 nil unknown sound");
  for (const ended of voices.slice(1, 3)) ended.finished = true;
  host.step();
  expect(host.printed("lua").at(-1)).toBe("false\t2");
  Object.assign(voices[0] as object, { finished: true });
  mixer.update();
  expect(voices).toEqual([]);
});

test("a reload, a failed load and an unload each free what the version held", async () => {
  const { host, voices, clips, lua } = setUp();
  const old = await lua("print(boom) a.play(boom, { loop = true })");
  expect(await lua(`a.play(boom) print(a.play(${old}))`)).toBe("nil unknown sound");
  expect(await lua("a.play(boom) error('oops')")).toContain("oops");
  expect([voices.length, clips.size]).toEqual([1, 1]);
  host.sandbox.unload("lua");
  expect([voices.length, clips.size]).toEqual([0, 0]);
});

test("with no output, or switched off, sounds load but do not play", async () => {
  const { open, power, voices, lua } = setUp();
  const attempt = "print(math.type(boom), a.ready() == true, a.play(boom))";
  open.mockReturnValue(false);
  expect(await lua(attempt)).toBe("integer false nil audio unavailable");
  open.mockReturnValue(true);
  expect(await lua(attempt)).toBe("integer true 1");
  power[Symbol.dispose]();
  expect(voices).toEqual([]);
  expect(await lua(attempt)).toBe("integer false nil audio unavailable");
});
