/** 16-bit little-endian samples, the channels interleaved. */
export interface Sound {
  readonly channels: number;
  readonly rate: number;
  readonly samples: Uint8Array;
}

export type WavProblem =
  | "too large"
  | "not a WAV file"
  | "truncated"
  | "not PCM"
  | "not 16-bit"
  | "not mono or stereo"
  | "sample rate not 8000 to 48000 Hz"
  | "no samples";

export const maxWavBytes: number = 2 << 20;

const [pcm, extensible] = [1, 0xfffe];
const pcmSubformat = "0100000000001000800000aa00389b71";
/** What a program that cannot seek, such as one writing to a pipe, leaves as a chunk's size. */
const unknownSizes = [0xffff_ffff, 0x7fff_f000];

function findChunks(file: Buffer): { format: Buffer; data: Buffer } | WavProblem {
  let format: Buffer | undefined;
  let data: Buffer | undefined;
  // The size in the RIFF header is too often wrong to go by.
  for (let at = 12; !format || !data; ) {
    if (at + 8 > file.length) return "truncated";
    const [id, stated, start] = [file.toString("latin1", at, at + 4), file.readUInt32LE(at + 4), at + 8];
    const size = id === "data" && unknownSizes.includes(stated) ? file.length - start : stated;
    if (start + size > file.length) return "truncated";
    if (id === "fmt ") format ??= file.subarray(start, start + size);
    if (id === "data") data ??= file.subarray(start, start + size);
    at = start + size + (size % 2);
  }
  return { format, data };
}

/** The samples are a view of `file`. */
export function readWav(file: Buffer): Sound | WavProblem {
  if (file.length > maxWavBytes) return "too large";
  if (file.toString("latin1", 0, 4) !== "RIFF" || file.toString("latin1", 8, 12) !== "WAVE") return "not a WAV file";
  const chunks = findChunks(file);
  if (typeof chunks === "string") return chunks;
  const { format, data } = chunks;
  if (format.length < 16) return "truncated";

  const [tag, channels, rate] = [format.readUInt16LE(0), format.readUInt16LE(2), format.readUInt32LE(4)];
  if (tag !== pcm && (tag !== extensible || format.toString("hex", 24, 40) !== pcmSubformat)) return "not PCM";
  if (format.readUInt16LE(14) !== 16) return "not 16-bit";
  if (channels !== 1 && channels !== 2) return "not mono or stereo";
  if (rate < 8000 || rate > 48_000) return "sample rate not 8000 to 48000 Hz";
  const samples = data.subarray(0, data.length - (data.length % (2 * channels)));
  return samples.length > 0 ? { channels, rate, samples } : "no samples";
}
