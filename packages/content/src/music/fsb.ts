// FMOD's FSB4 bank, with one MPEG sample.
import type { Format } from "./mp3.ts";

export const bankHeaderBytes = 128;
const sampleHeaderBytes = 80;
const mpegIn2d = 0x4_0200;

export interface Contents extends Format {
  readonly samples: number;
  /** Of the frames. */
  readonly bytes: number;
}

export const paddingAfter = (bytes: number): number => -bytes & 15;

export function isOneSampleBank(header: Buffer): boolean {
  return header.length >= 48 && header.toString("latin1", 0, 4) === "FSB4" && header.readUInt32LE(4) === 1;
}

/** The game's event file knows a bank by its id and hash, so those come from `original`, with its version and mode. */
export function bankHeader(original: Buffer, { rate, channels, samples, bytes }: Contents): Buffer {
  const header = Buffer.alloc(bankHeaderBytes);
  original.copy(header, 0, 0, 48);
  header.writeUInt32LE(sampleHeaderBytes, 8);
  header.writeUInt32LE(bytes + paddingAfter(bytes), 12);

  const sample = header.subarray(48);
  sample.writeUInt16LE(sampleHeaderBytes, 0);
  sample.write("SuddenDeath", 2, "latin1");
  const [loopStart, loopEnd] = [0, samples - 1];
  for (const [index, word] of [samples, bytes, loopStart, loopEnd, mpegIn2d, rate].entries()) {
    sample.writeUInt32LE(word, 32 + 4 * index);
  }
  const [volume, pan, priority] = [255, 128, 128];
  for (const [index, half] of [volume, pan, priority, channels].entries()) sample.writeUInt16LE(half, 56 + 2 * index);
  const [minDistance, maxDistance, frequencyVariation] = [1, 10_000, 80];
  sample.writeFloatLE(minDistance, 64);
  sample.writeFloatLE(maxDistance, 68);
  sample.writeUInt32LE(frequencyVariation, 72);
  return header;
}
