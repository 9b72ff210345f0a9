export interface FrameHeader {
  /** Of the whole frame. */
  readonly length: number;
  readonly samples: number;
  readonly rate: number;
  readonly channels: 1 | 2;
  readonly layer: 2 | 3;
}

const kilobits = {
  mpeg1Layer2: [0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384],
  mpeg1Layer3: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  mpeg2: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};
const mpeg1Rates = [44100, 48000, 32000];

/** The header at `at`, if it is of MPEG-1 or MPEG-2, Layer II or III, with a stated bitrate. */
export function headerAt(bytes: Buffer, at: number): FrameHeader | undefined {
  if (at + 4 > bytes.length || bytes[at] !== 0xff) return undefined;
  const word = bytes.readUInt32BE(at);
  const isMpeg1 = (word & 0x8_0000) !== 0;
  const layer = 4 - ((word >>> 17) & 3);
  if (word >>> 20 !== 0xfff || (layer !== 2 && layer !== 3)) return undefined;
  const bitrate = kilobits[isMpeg1 ? (layer === 2 ? "mpeg1Layer2" : "mpeg1Layer3") : "mpeg2"][(word >>> 12) & 15];
  const fullRate = mpeg1Rates[(word >>> 10) & 3];
  if (!bitrate || !fullRate) return undefined;
  const rate = isMpeg1 ? fullRate : fullRate / 2;
  const samples = isMpeg1 || layer === 2 ? 1152 : 576;
  const length = Math.floor((samples * 125 * bitrate) / rate) + ((word >>> 9) & 1);
  return { length, samples, rate, layer, channels: ((word >>> 6) & 3) === 3 ? 1 : 2 };
}

/** Whether a frame holds an encoder's summary of its file in place of sound. In a bank, that would be a false one. */
export function isSummaryFrame(bytes: Buffer, at: number, { layer, samples, channels }: FrameHeader): boolean {
  if (layer !== 3) return false;
  const sideInfo = samples === 1152 ? (channels === 1 ? 17 : 32) : channels === 1 ? 9 : 17;
  const has = (offset: number, mark: string): boolean =>
    bytes[at + offset] === mark.charCodeAt(0) && bytes.toString("latin1", at + offset, at + offset + 4) === mark;
  return has(4 + sideInfo, "Xing") || has(4 + sideInfo, "Info") || has(36, "VBRI");
}
