// Tags can hold pictures, whose bytes may look like frames, so they are stepped over by their stated sizes.

const hasMark = (bytes: Buffer, at: number, mark: string): boolean =>
  at >= 0 && bytes.toString("latin1", at, at + mark.length) === mark;

/** The length of the ID3v2 tag at `at`, or 0. One that claims more than the file has is no tag. */
export function id3v2Length(bytes: Buffer, at: number): number {
  if (bytes[at] !== 0x49 || at + 10 > bytes.length || !hasMark(bytes, at, "ID3")) return 0;
  const version = bytes.readUInt8(at + 3);
  if (version < 2 || version > 4 || bytes.readUInt32BE(at + 6) & 0x8080_8080) return 0;
  const size = bytes.subarray(at + 6, at + 10).reduce((sum, byte) => sum * 128 + byte, 0);
  const hasFooter = version === 4 && (bytes.readUInt8(at + 5) & 0x10) !== 0;
  const length = size + (hasFooter ? 20 : 10);
  return at + length <= bytes.length ? length : 0;
}

function lastTagLength(bytes: Buffer): number {
  const { length } = bytes;
  if (hasMark(bytes, length - 32, "APETAGEX")) {
    const hasHeader = bytes.readInt32LE(length - 12) < 0;
    return bytes.readUInt32LE(length - 20) + (hasHeader ? 32 : 0);
  }
  return hasMark(bytes, length - 128, "TAG") ? 128 : 0;
}

/** Leaves out the ID3v1 and APE tags at the end. */
export function withoutEndTags(file: Buffer): Buffer {
  let bytes = file;
  for (let tag = lastTagLength(bytes); tag > 0 && tag <= bytes.length; tag = lastTagLength(bytes)) {
    bytes = bytes.subarray(0, bytes.length - tag);
  }
  return bytes;
}
