// The music bank, from MP3s that ffmpeg makes, judged by what ffmpeg hears in it.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildMusicBank } from "@melange/content/jobs";
import { expect, test } from "vitest";
import { musicBank } from "../tools/stand-in/banks.ts";
import { scratchFolder } from "./support/game.ts";

const waltz = readFileSync(join(import.meta.dirname, "../mods/last-worm-waltz/music/waltz.mp3"));

function setUp(files: Record<string, string | Uint8Array> = {}) {
  const dir = scratchFolder({ "own.fsb": musicBank(), ...files });
  const [original, bank] = [join(dir, "own.fsb"), join(dir, "cache", "suddenDeath.fsb")];
  const trackOf = (file: string) => ({ mod: "tunes", dir, file });
  const build = (names: string[], lastFirst?) =>
    buildMusicBank.run({ original, bank, tracks: names.map(trackOf), lastFirst }, new AbortController().signal);
  const ffmpeg = (line: string) =>
    execFileSync("ffmpeg", ["-v", "error", "-xerror", ...line.split(" ")], { cwd: dir, maxBuffer: 1 << 26 });
  return { dir, original, bank, build, ffmpeg };
}

/** The pitch of the left channel in a stretch of 16-bit stereo at 44.1 kHz. */
function pitchOf(pcm: Buffer, from: number, to: number) {
  let rises = 0;
  for (let at = from + 1; at < to; at++) if (pcm.readInt16LE(4 * at - 4) < 0 && pcm.readInt16LE(4 * at) >= 0) rises++;
  return (rises * 44100) / (to - from);
}

test("ffmpeg hears each track in the bank, sample for sample, and nothing else", async () => {
  const { dir, bank, build, ffmpeg } = setUp();
  const pitches = { "cover art.mp3": 440, "vbr.mp3": 660, "bare.mp3": 990 };
  const tones = Object.values(pitches).map((pitch) => `-f lavfi -i sine=${pitch}:d=2`);
  const art = "-f lavfi -i color=s=128x128:d=1:r=1,noise=alls=100";
  ffmpeg(
    `${tones.join(" ")} ${art} -map 0 -map 3 -c:v png -ac 2 -id3v2_version 3 -write_id3v1 1 -metadata title=Größe a.mp3 ` +
      "-map 1 -ac 2 -q:a 4 vbr.mp3 -map 2 -ac 2 -b:a 64k -id3v2_version 0 -write_xing 0 bare.mp3",
  );
  writeFileSync(join(dir, "cover art.mp3"), readFileSync(join(dir, "a.mp3")));
  appendFileSync(join(dir, "bare.mp3"), Buffer.alloc(2000));

  const { tracks, skipped } = await build(Object.keys(pitches));
  expect(skipped).toEqual([]);
  // ffmpeg knows no MPEG inside FSB, so it is told where the frames are.
  const written = readFileSync(bank);
  writeFileSync(join(dir, "frames"), written.subarray(128, 128 + written.readUInt32LE(84)));
  const pcm = ffmpeg("-f mp3 -i frames -f s16le -");
  expect(pcm.length / 4).toBe(written.readUInt32LE(80));
  const each = pcm.length / 4 / 3;
  const heard = tracks.map((_, index) => pitchOf(pcm, index * each + 5000, (index + 1) * each - 5000));
  expect(heard).toEqual(tracks.map(({ file }) => expect.closeTo(pitches[file], -1)));

  // Alone, the track starts after the encoder's delay, which its summary frame tells of.
  const start = tracks.findIndex(({ file }) => file === "vbr.mp3") * each + 1105;
  const alone = ffmpeg("-i vbr.mp3 -f s16le -");
  let worst = 0;
  for (let at = 0; at < alone.length; at += 2) {
    worst = Math.max(worst, Math.abs(alone.readInt16LE(at) - pcm.readInt16LE(4 * start + at)));
  }
  expect([alone.length / 4, worst <= 1]).toEqual([2 * 44100, true]);
});

test("the header is the format's, with the identity of the game's own bank", async () => {
  const { original, bank, build } = setUp({ "waltz.mp3": waltz });
  await build(["WALTZ.mp3"]);
  const written = readFileSync(bank);
  const [samples, bytes] = [written.readUInt32LE(80), written.readUInt32LE(84)];
  expect(samples / 44100).toBeCloseTo(4.36, 1);
  expect(written.subarray(128, 128 + bytes).equals(waltz.subarray(-bytes))).toBe(true);
  expect(written.length).toBe(128 + Math.ceil(bytes / 16) * 16);
  expect(written.toString("latin1", 0, 4) + written.toString("latin1", 48, 62)).toBe("FSB4P\0SuddenDeath\0");
  const words = [4, 8, 12, 88, 92, 96, 100].map((at) => written.readUInt32LE(at));
  expect(words).toEqual([1, 80, written.length - 128, 0, samples - 1, 0x40200, 44100]);
  expect(written.toString("hex", 104, 128)).toBe("ff008000800002000000803f00401c465000000000000000");
  expect(written.subarray(16, 48)).toEqual(musicBank().subarray(16, 48));
  expect(readFileSync(original).equals(musicBank())).toBe(true);
});

test("each bad track is skipped with its reason, and the first good one sets the format", async () => {
  const { dir, build } = setUp({ "waltz.mp3": waltz, "48k.mp3": musicBank(), "page.mp3": "<html>", "huge.mp3": "" });
  truncateSync(join(dir, "huge.mp3"), 24 * 2 ** 20 + 1);
  mkdirSync(join(dir, "folder.mp3"));
  const { tracks, skipped } = await build(["page.mp3", "gone.mp3", "waltz.mp3", "48k.mp3", "huge.mp3", "folder.mp3"]);
  expect(tracks).toMatchObject([{ file: "waltz.mp3" }]);
  expect(skipped.map(({ why }) => why)).toEqual([
    expect.stringContaining("no MP3 sound"),
    "it is not in the mod's folder",
    "it is 48000 Hz stereo, and the tracks share one bank, which tunes/waltz.mp3 has made 44100 Hz stereo",
    "it is larger than 24 MiB",
    "it cannot be read (EISDIR)",
  ]);
});

test("a track that clashes with another mod's names that mod", async () => {
  const { dir, original, bank } = setUp({ "a.mp3": waltz, "b.mp3": musicBank() });
  const tracks = ["a", "b"].map((mod) => ({ mod, dir, file: `${mod}.mp3` }));
  const { skipped } = await buildMusicBank.run({ original, bank, tracks }, new AbortController().signal);
  expect(skipped).toMatchObject([{ mod: "b", rival: "a" }]);
});

test("a new order never starts as the last did, unless there is one track", async () => {
  const { build } = setUp({ "a.mp3": waltz, "b.mp3": waltz, "c.mp3": waltz });
  const orders = new Set<string>();
  let last = (await build(["a.mp3"], { mod: "tunes", file: "a.mp3" })).tracks;
  expect(last).toHaveLength(1);
  for (let round = 0; round < 500 && orders.size < 6; round++) {
    const { tracks } = await build(["a.mp3", "b.mp3", "c.mp3"], last[0]);
    expect(tracks[0].file).not.toBe(last[0].file);
    orders.add(tracks.map(({ file }) => file[0]).join(""));
    last = tracks;
  }
  expect([...orders].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
});

test("a damaged bank of the game's leaves ours as it was, and no usable track deletes it", async () => {
  const { dir, original, bank, build } = setUp({ "a.mp3": waltz });
  await build(["a.mp3"]);
  const before = readFileSync(bank);
  writeFileSync(original, "FSB5");
  await expect(build(["a.mp3"])).rejects.toThrow("muSuddenDeath.fsb is not an FSB4 bank of one sample");
  expect([readFileSync(bank).equals(before), readdirSync(join(dir, "cache"))]).toEqual([true, ["suddenDeath.fsb"]]);
  await build(["gone.mp3"]);
  expect(existsSync(bank)).toBe(false);
});
