// The .wsr container: a magic, checksummed chunks, an index and a trailer.
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import { FormatError } from "./bytes.ts";

export const containerFormat = 1;
export const magic: Buffer = Buffer.from("WSR1");
export const maxFileBytes = 2 ** 30;
export const maxPayloadBytes = 64 * 2 ** 20;
export const deflateOptions = { level: 3 };
/** Shorter payloads are stored as they are. */
export const worthDeflating = 64;

const trailerMagic = "WSRE";
const trailerSize = 12;
const headerSize = 20;
const indexEntrySize = 20;
const deflatedFlag = 1;

export const jsonTypes = ["HEAD", "SETP", "DVRG", "ENGV", "NOTE"] as const;
export type JsonType = (typeof jsonTypes)[number];

export interface IndexEntry {
  readonly type: string;
  readonly offset: number;
  readonly firstTick: number;
  readonly lastTick: number;
}

export interface Chunk {
  readonly type: string;
  readonly offset: number;
  /** The header and the stored bytes. */
  readonly encoded: Buffer;
}

/** Keeps `deflated` only if it is the smaller. */
export function encodeChunk(type: string, payload: Uint8Array, deflated?: Uint8Array): Buffer {
  const stored = deflated && deflated.length < payload.length ? deflated : payload;
  const header = Buffer.alloc(headerSize);
  header.write(type, 0, 4, "latin1");
  header.writeUInt32LE(stored === payload ? 0 : deflatedFlag, 4);
  header.writeUInt32LE(payload.length, 8);
  header.writeUInt32LE(stored.length, 12);
  header.writeUInt32LE(crc32(stored), 16);
  return Buffer.concat([header, stored]);
}

export function packChunk(type: string, payload: Uint8Array): Buffer {
  return encodeChunk(
    type,
    payload,
    payload.length < worthDeflating ? undefined : deflateRawSync(payload, deflateOptions),
  );
}

/** The index and the trailer of a file whose chunks end at `offset`. */
export function encodeEnding(entries: readonly IndexEntry[], offset: number): Buffer {
  const index = Buffer.alloc(entries.length * indexEntrySize);
  entries.forEach((entry, position) => {
    const at = position * indexEntrySize;
    index.write(entry.type, at, 4, "latin1");
    index.writeBigUInt64LE(BigInt(entry.offset), at + 4);
    index.writeUInt32LE(entry.firstTick, at + 12);
    index.writeUInt32LE(entry.lastTick, at + 16);
  });
  const trailer = Buffer.alloc(trailerSize);
  trailer.write(trailerMagic, trailer.writeBigUInt64LE(BigInt(offset)), "latin1");
  return Buffer.concat([encodeChunk("INDX", index), trailer]);
}

export function payloadOf({ type, encoded }: Chunk): Buffer {
  const stored = encoded.subarray(headerSize);
  if (encoded.readUInt32LE(4) !== deflatedFlag) return stored;
  const length = encoded.readUInt32LE(8);
  try {
    const payload = inflateRawSync(stored, { maxOutputLength: Math.max(length, 1) });
    if (payload.length === length) return payload;
  } catch {
    // Reported below, in the user's terms.
  }
  throw new FormatError(`a ${type} chunk cannot be unpacked`);
}

function chunkAt(file: Buffer, offset: number): Chunk | undefined {
  if (offset + headerSize > file.length) return undefined;
  const flags = file.readUInt32LE(offset + 4);
  const length = file.readUInt32LE(offset + 8);
  const storedLength = file.readUInt32LE(offset + 12);
  const end = offset + headerSize + storedLength;
  if (flags > deflatedFlag || length > maxPayloadBytes || end > file.length) return undefined;
  if (flags === 0 && length !== storedLength) return undefined;
  if (crc32(file.subarray(offset + headerSize, end)) !== file.readUInt32LE(offset + 16)) return undefined;
  return { type: file.toString("latin1", offset, offset + 4), offset, encoded: file.subarray(offset, end) };
}

function readIndex(file: Buffer, index: Chunk, chunks: readonly Chunk[]): IndexEntry[] | undefined {
  const trailer = file.subarray(index.offset + index.encoded.length);
  const bytes = index.encoded.subarray(headerSize);
  if (trailer.length !== trailerSize || trailer.toString("latin1", 8) !== trailerMagic) return undefined;
  if (trailer.readBigUInt64LE() !== BigInt(index.offset)) return undefined;
  if (bytes.length !== chunks.length * indexEntrySize) return undefined;
  const entries = chunks.map((_, position) => {
    const at = position * indexEntrySize;
    return {
      type: bytes.toString("latin1", at, at + 4),
      offset: Number(bytes.readBigUInt64LE(at + 4)),
      firstTick: bytes.readUInt32LE(at + 12),
      lastTick: bytes.readUInt32LE(at + 16),
    };
  });
  const agrees = entries.every(({ type, offset }, at) => type === chunks[at]?.type && offset === chunks[at].offset);
  return agrees ? entries : undefined;
}

/** The chunks up to the first cut or damaged one. Only a complete file has an index. */
export function readChunks(file: Buffer): { chunks: Chunk[]; index?: IndexEntry[] } {
  if (file.length === 0) throw new FormatError("it is empty: the game crashed before the recording was written");
  if (file.length > maxFileBytes) throw new FormatError("it is over 1 GB");
  if (!magic.equals(file.subarray(0, magic.length))) throw new FormatError("it is not a Wormsign recording");
  const chunks: Chunk[] = [];
  let chunk = chunkAt(file, magic.length);
  for (; chunk && chunk.type !== "INDX"; chunk = chunkAt(file, chunk.offset + chunk.encoded.length)) chunks.push(chunk);
  return { chunks, index: chunk && readIndex(file, chunk, chunks) };
}
