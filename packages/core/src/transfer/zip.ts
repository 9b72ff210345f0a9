import { closeSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { crc32, inflateRaw } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { describeError } from "../errors.ts";
import { quoted, TransferError } from "./error.ts";
import { Spellings, whyUnsafe } from "./zip-names.ts";

export interface ZipLimits {
  readonly maxEntries: number;
  /** Both are of the unpacked bytes. An entry is held in memory whole. */
  readonly maxEntryBytes: number;
  readonly maxTotalBytes: number;
  /** Entries that it turns down are neither checked nor listed. */
  wanted?(path: string): boolean;
}

export interface ZipEntry {
  /** With `/` between names and none at the end. */
  readonly path: string;
  readonly isFolder: boolean;
  readonly size: number;
}

const [stored, deflated] = [0, 8];
/** yauzl itself refuses the other, for strong encryption. */
const encryptionFlag = 1;
const [madeOnUnix, madeOnMac] = [3, 19];
const [typeMask, regularFile, directory] = [0o170000, 0o100000, 0o040000];
const reparsePoint = 0x400;
const maxPathBytes = 1024;
const programStarts = ["MZ", "\x7fELF"];

export const isProgram = (content: Buffer): boolean =>
  programStarts.some((magic) => content.toString("latin1", 0, magic.length) === magic);

const refusal = (message: string): TransferError => new TransferError("zip", message);

function whyRefused(raw: Entry, { path, isFolder, size }: ZipEntry, limits: ZipLimits): string | undefined {
  const { compressionMethod, compressedSize, externalFileAttributes: attributes } = raw;
  const type = [madeOnUnix, madeOnMac].includes(raw.versionMadeBy >> 8) ? (attributes >>> 16) & typeMask : 0;
  if (raw.fileNameLength > maxPathBytes) return `has a path of over ${maxPathBytes} bytes`;
  if (raw.generalPurposeBitFlag & encryptionFlag) return "is encrypted";
  if (compressionMethod !== stored && compressionMethod !== deflated) {
    return `is packed with method ${compressionMethod}, not with Deflate`;
  }
  if (attributes & reparsePoint || ![0, regularFile, directory].includes(type)) return "is a link or a special file";
  if (type !== 0 && (type === directory) !== isFolder) return "is marked as both a file and a folder";
  if (isFolder && size > 0) return "is a folder with content of its own";
  if (size > limits.maxEntryBytes) return `is larger than ${limits.maxEntryBytes / 2 ** 20} MB`;
  // Or small entries could each make us read the whole archive.
  if (compressedSize > size * 1.25 + 1024) return "is much larger packed than unpacked";
  return whyUnsafe(path);
}

/** A zip whose entries have all been found safe to unpack on any system. What is wrong throws a `TransferError`. */
export class SafeZip implements Disposable {
  readonly #descriptor: number;
  readonly #raw = new Map<ZipEntry, Entry>();
  #zip!: ZipFile;

  private constructor(path: string) {
    this.#descriptor = openSync(path, "r");
  }

  /** Reads the directory only. */
  static async open(path: string, limits: ZipLimits): Promise<SafeZip> {
    const zip = new SafeZip(path);
    try {
      await zip.#list(limits);
      return zip;
    } catch (error) {
      zip[Symbol.dispose]();
      throw error instanceof TransferError ? error : refusal(`it cannot be read as a zip (${describeError(error)})`);
    }
  }

  get entries(): ZipEntry[] {
    return [...this.#raw.keys()];
  }

  /** An entry's content, which has exactly its declared size and checksum. */
  async read(entry: ZipEntry): Promise<Buffer> {
    const raw = this.#raw.get(entry) as Entry;
    const content = await this.#unpack(raw).catch((error: NodeJS.ErrnoException) => {
      if (error.syscall) throw error;
      const isLonger = error.code === "ERR_BUFFER_TOO_LARGE";
      throw refusal(`${quoted(entry.path)} ${isLonger ? "is not of the size that it declares" : "is damaged"}`);
    });
    if (content.length !== entry.size) throw refusal(`${quoted(entry.path)} is not of the size that it declares`);
    if (crc32(content) !== raw.crc32) throw refusal(`${quoted(entry.path)} is damaged`);
    return content;
  }

  /** Writes every entry below `folder`, and never over a file. After a failure, the caller deletes what is there. */
  async extract(
    folder: string,
    options: { signal?: AbortSignal | undefined; onProgress?(bytes: number): void } = {},
  ): Promise<void> {
    const made = new Set<string>();
    let bytes = 0;
    for (const entry of this.#raw.keys()) {
      options.signal?.throwIfAborted();
      const target = join(folder, entry.path);
      const parent = entry.isFolder ? target : dirname(target);
      if (!made.has(parent)) mkdirSync(parent, { recursive: true });
      made.add(parent);
      if (!entry.isFolder) writeFileSync(target, await this.read(entry), { flag: "wx", flush: true });
      bytes += entry.size;
      options.onProgress?.(bytes);
    }
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }

  async #list(limits: ZipLimits): Promise<void> {
    // yauzl's own checks of names and sizes would come first, with reasons that mean little to a player.
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
    this.#zip = await yauzl.fromFdPromise(this.#descriptor, options);
    if (this.#zip.entryCount > limits.maxEntries) throw refusal(`it has more than ${limits.maxEntries} entries`);
    const spellings = new Spellings();
    let total = 0;
    for await (const raw of this.#zip.eachEntry()) {
      const name = yauzl.getFileNameLowLevel(raw.generalPurposeBitFlag, raw.fileNameRaw, raw.extraFields, true);
      const entry = { path: name.replace(/\/$/, ""), isFolder: name.endsWith("/"), size: raw.uncompressedSize };
      if (limits.wanted?.(entry.path) === false) continue;
      const why = whyRefused(raw, entry, limits);
      if (why) throw refusal(`${quoted(name)} ${why}`);
      if (!spellings.add(entry.path, entry.isFolder)) {
        throw refusal(`${quoted(name)} is there twice, if letter case is ignored`);
      }
      total += entry.size;
      if (total > limits.maxTotalBytes) throw refusal(`it unpacks to more than ${limits.maxTotalBytes} bytes`);
      this.#raw.set(entry, raw);
    }
  }

  async #unpack(raw: Entry): Promise<Buffer> {
    const { fileDataStart } = await this.#zip.readLocalFileHeaderPromise(raw, { minimal: true });
    const packed = Buffer.alloc(raw.compressedSize);
    readSync(this.#descriptor, packed, 0, packed.length, fileDataStart);
    if (raw.compressionMethod === stored) return packed;
    // In one piece: each is a trip to the thread pool, which is slow under Wine.
    const room = raw.uncompressedSize + 1;
    return promisify(inflateRaw)(packed, { maxOutputLength: room, chunkSize: Math.max(room, 64) });
  }
}
