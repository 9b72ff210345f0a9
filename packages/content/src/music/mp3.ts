import { Unusable } from "../mod-file.ts";
import { type FrameHeader, headerAt, isSummaryFrame } from "./frame-header.ts";
import { id3v2Length, withoutEndTags } from "./tags.ts";

export interface Format {
  readonly rate: number;
  readonly channels: number;
}

export interface Sound extends Format {
  readonly samples: number;
  /** Whole frames of sound, back to back. */
  readonly frames: Buffer;
}

const minFrames = 50;
/** One place in 20,000 of any binary data looks like a header. This many in a row do not. */
const framesToTrust = 4;

const otherFormats = [
  [/^....ftyp/s, "an MP4 or M4A file"],
  [/^OggS/, "an Ogg file"],
  [/^fLaC/, "a FLAC file"],
  [/^RIFF....WAVE/s, "a WAV file"],
] as const;

export const isSameFormat = (a: Format, b: Format): boolean => a.rate === b.rate && a.channels === b.channels;
export const describeFormat = ({ rate, channels }: Format): string =>
  `${rate} Hz ${channels === 1 ? "mono" : "stereo"}`;

function startsRun(bytes: Buffer, start: number, first: FrameHeader): boolean {
  let at = start + first.length;
  for (let count = 1; count < framesToTrust; count++) {
    const header = headerAt(bytes, at);
    if (!header || !isSameFormat(header, first) || header.layer !== first.layer) return false;
    at += header.length;
  }
  return true;
}

function whyTooShort(file: Buffer, count: number): string {
  if (file.length === 0) return "it is empty";
  const [, other] = otherFormats.find(([start]) => start.test(file.toString("latin1", 0, 12))) ?? [];
  if (other) return `it is ${other} under an MP3's name, and needs converting`;
  if (count > 0) return `it has only ${count} frames of sound, and a track needs ${minFrames}`;
  return "it has no MP3 sound that the game can play (MPEG-1 or MPEG-2, Layer II or III, 16000 Hz or more)";
}

/** The sound of an MP3 file, without its tags, its encoder's summary or any rubbish. Throws `Unusable`. */
export function readMp3(file: Buffer): Sound {
  const bytes = withoutEndTags(file);
  const frames = Buffer.allocUnsafe(bytes.length);
  let [count, samples, length] = [0, 0, 0];
  let format: Format | undefined;
  let endOfLast = -1;
  for (let at = 0; at < bytes.length; ) {
    const header = headerAt(bytes, at);
    const continues = header && format && at === endOfLast && isSameFormat(header, format);
    if (!header || at + header.length > bytes.length || !(continues || startsRun(bytes, at, header))) {
      at += id3v2Length(bytes, at) || 1;
      continue;
    }
    endOfLast = at + header.length;
    if (!isSummaryFrame(bytes, at, header)) {
      format ??= header;
      if (!isSameFormat(header, format)) {
        throw new Unusable(`it changes from ${describeFormat(format)} to ${describeFormat(header)} at byte ${at}`);
      }
      length += bytes.copy(frames, length, at, endOfLast);
      samples += header.samples;
      count++;
    }
    at = endOfLast;
  }
  if (!format || count < minFrames) throw new Unusable(whyTooShort(file, count));
  return { rate: format.rate, channels: format.channels, samples, frames: frames.subarray(0, length) };
}
