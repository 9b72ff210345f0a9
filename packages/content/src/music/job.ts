import { mkdir, open, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { errorCode, removeIfPossible, renamePatiently } from "@melange/core";
import { defineJob } from "@melange/core/jobs";
import { type ModFile, nameOfFile, type Skipped, tryFile, Unusable } from "../mod-file.ts";
import { bankHeader, bankHeaderBytes, type Contents, isOneSampleBank, paddingAfter } from "./fsb.ts";
import { describeFormat, isSameFormat, readMp3, type Sound } from "./mp3.ts";
import { shuffled } from "./shuffle.ts";

export interface MusicOrder {
  /** The game's own bank, which is only read. */
  readonly original: string;
  readonly bank: string;
  /** In load order. */
  readonly tracks: readonly ModFile[];
  /** What the last bank started with. */
  readonly lastFirst?: ModFile | undefined;
}

export interface BuiltMusic {
  /** As they play. With none, there is no bank. */
  readonly tracks: readonly ModFile[];
  readonly skipped: readonly Skipped[];
}

interface Track extends Contents {
  readonly source: ModFile;
  readonly path: string;
}

const maxTrackBytes = 24 * 2 ** 20;
const maxBankBytes = 2 ** 30;
const maxBankSamples = 2 ** 31 - 1;

const total = (tracks: readonly Contents[], key: "bytes" | "samples"): number =>
  tracks.reduce((sum, track) => sum + track[key], 0);

async function readSound(path: string): Promise<Sound> {
  if ((await stat(path)).size > maxTrackBytes) throw new Unusable(`it is larger than ${maxTrackBytes >> 20} MiB`);
  return readMp3(await readFile(path));
}

async function readOriginalHeader(path: string): Promise<Buffer> {
  const unfit = (why: string): Error => new Error(`the game's muSuddenDeath.fsb ${why}. Verify the game's files`);
  const file = await open(path).catch((error) => Promise.reject(unfit(`cannot be read (${errorCode(error)})`)));
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(bankHeaderBytes));
    if (!isOneSampleBank(buffer.subarray(0, bytesRead))) throw unfit("is not an FSB4 bank of one sample");
    return buffer;
  } finally {
    await file.close();
  }
}

async function admit(source: ModFile, path: string, admitted: readonly Track[]): Promise<Track> {
  const { frames, ...sound } = await readSound(path);
  const track = { ...sound, bytes: frames.length, source, path };
  const [first = track] = admitted;
  if (!isSameFormat(track, first)) {
    const model = nameOfFile(first.source);
    throw new Unusable(
      `it is ${describeFormat(track)}, and the tracks share one bank, which ${model} has made ${describeFormat(first)}`,
      first.source,
    );
  }
  const all = [...admitted, track];
  if (total(all, "bytes") > maxBankBytes || total(all, "samples") > maxBankSamples) {
    throw new Unusable("the tracks before it have filled the bank");
  }
  return track;
}

/** Reads each track a second time, so that only one is ever in memory. */
async function* bankParts(original: Buffer, tracks: readonly Track[]): AsyncGenerator<Buffer> {
  const bytes = total(tracks, "bytes");
  yield bankHeader(original, { ...(tracks[0] as Track), bytes, samples: total(tracks, "samples") });
  for (const { path, source, ...expected } of tracks) {
    const { frames, samples } = await readSound(path);
    if (frames.length !== expected.bytes || samples !== expected.samples) {
      throw new Error(`${nameOfFile(source)} changed while it was being read`);
    }
    yield frames;
  }
  yield Buffer.alloc(paddingAfter(bytes));
}

async function replaceFile(path: string, parts: AsyncIterable<Buffer>, signal: AbortSignal): Promise<void> {
  // One name, so that a worker that is ended leaves no pile of large files behind.
  const temporary = `${path}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(temporary, parts, { signal });
    renamePatiently(temporary, path);
  } finally {
    removeIfPossible(temporary);
  }
}

/** Writes the usable tracks into one bank, in a new order. */
export const buildMusicBank = defineJob({
  name: "buildMusicBank",
  async run({ original, bank, tracks, lastFirst }: MusicOrder, signal: AbortSignal): Promise<BuiltMusic> {
    const admitted: Track[] = [];
    const skipped: Skipped[] = [];
    for (const source of tracks) {
      signal.throwIfAborted();
      const track = await tryFile(source, skipped, (path) => admit(source, path, admitted));
      if (track) admitted.push(track);
    }
    const order = shuffled(admitted, ({ source }) => source.mod !== lastFirst?.mod || source.file !== lastFirst.file);
    if (order.length === 0) removeIfPossible(bank);
    else await replaceFile(bank, bankParts(await readOriginalHeader(original), order), signal);
    return { tracks: order.map(({ source }) => source), skipped };
  },
});
