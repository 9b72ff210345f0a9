import { createHash } from "node:crypto";
import { type FileHandle, open } from "node:fs/promises";
import { posix } from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ZipFile } from "yazl";
import type { ExportEntry } from "./context.ts";
import { readRange, toUtf8, utf16Of, wholeLines, whyUnreadable } from "./read-file.ts";
import type { Redactor, TextKind } from "./redact/redactor.ts";

const maxFileBytes = 64 * 2 ** 20;
/** Logs shrink tenfold at any level, and this one takes half the time of the default. */
const compressionLevel = 3;

const textKinds: Readonly<Record<string, TextKind>> = {
  ".log": "text",
  ".txt": "text",
  ".json": "json",
  ".jsonl": "json",
  ".ini": "ini",
};

export interface ManifestEntry {
  path: string;
  size: number;
  sha256: string;
  source: string;
  /** Only a part was wanted, because of its size. */
  truncated: boolean;
  /** Only a part could be had, and `why` says why. */
  incomplete?: true;
  why?: string;
}

type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>;

const kindOf = (path: string): TextKind | undefined => textKinds[posix.extname(path).toLowerCase()];

function cutMarker(path: string, bytes: number): Buffer {
  const text = `Melange left out the first ${bytes} bytes of this file, and the rest of that line.`;
  return Buffer.from(/\.jsonl$/i.test(path) ? `${JSON.stringify({ truncated: text })}\n` : `[${text}]\n`);
}

/** A zip that is streamed out entry by entry, and the manifest's account of it. */
export class Archive {
  readonly entries: ManifestEntry[] = [];
  readonly absent: string[] = [];
  readonly #zip = new ZipFile();
  readonly #paths = new Set<string>();
  readonly #redactor: Redactor;
  readonly #signal: AbortSignal;

  constructor(redactor: Redactor, signal: AbortSignal) {
    this.#redactor = redactor;
    this.#signal = signal;
  }

  get output(): Readable {
    return this.#zip.outputStream as Readable;
  }

  async add(entry: ExportEntry): Promise<void> {
    if ("absent" in entry) this.absent.push(`${entry.path} (${this.#redactor.text(entry.absent)})`);
    else if ("file" in entry) await this.#addFile(entry.path, entry.file, entry.maxBytes ?? maxFileBytes);
    else {
      const [bytes, kind] = [Buffer.from(entry.content), kindOf(entry.path)];
      const listed = this.#list(entry.path, entry.source);
      if (entry.cut) Object.assign(listed, { incomplete: true, why: entry.cut });
      await this.#store(listed, [kind ? this.#redactor.bytes(bytes, kind) : bytes], new Date());
    }
  }

  /** Adds what is ours alone, and so neither redacted nor listed, and ends the zip. */
  finish(files: Readonly<Record<string, string>>): void {
    for (const [path, text] of Object.entries(files)) this.#zip.addBuffer(Buffer.from(text), path);
    this.#zip.end();
  }

  async #addFile(path: string, source: string, maxBytes: number): Promise<void> {
    let file: FileHandle;
    try {
      file = await open(source);
    } catch (error) {
      return this.add({ path, absent: whyUnreadable(error) });
    }
    try {
      const { size, mtime } = await file.stat();
      const listed = this.#list(path, source);
      listed.truncated = size > maxBytes;
      const onCut = (why: string): void => void Object.assign(listed, { incomplete: true, why: listed.why ?? why });
      const kind = kindOf(path);
      // A dump's directory is at its start; what went wrong is at the end of a log.
      const chunks = kind
        ? this.#text(file, { path, kind, start: Math.max(0, size - maxBytes), end: size }, onCut)
        : readRange(file, 0, Math.min(size, maxBytes), onCut);
      await this.#store(listed, chunks, mtime);
    } finally {
      await file.close();
    }
  }

  async *#text(
    file: FileHandle,
    { path, kind, start, end }: { path: string; kind: TextKind; start: number; end: number },
    onCut: (why: string) => void,
  ): AsyncGenerator<Buffer> {
    const mark = Buffer.alloc(2);
    await file.read(mark, 0, mark.length, 0).catch(() => {});
    const utf16 = utf16Of(mark);
    const raw = readRange(file, utf16 ? start + (start % 2) : start, end, onCut);
    if (start > 0) yield cutMarker(path, start);
    for await (const lines of wholeLines(utf16 ? toUtf8(raw, utf16) : raw, start > 0)) {
      if (/\.(log|jsonl)$/i.test(path) && lines.length > 0 && lines.at(-1) !== 0x0a) onCut("its last line is cut off");
      yield this.#redactor.bytes(lines, kind);
    }
  }

  /** Redaction can give two files one name, so the second gets a number. */
  #list(wanted: string, source: string | undefined): ManifestEntry {
    const { dir, name, ext } = posix.parse(wanted.replace(/[\\:]/g, "_"));
    let path = posix.join(dir, name + ext);
    for (let copy = 2; this.#paths.has(path.toLowerCase()); copy++) path = posix.join(dir, `${name}-${copy}${ext}`);
    this.#paths.add(path.toLowerCase());
    return {
      path,
      size: 0,
      sha256: "",
      source: source ? this.#redactor.text(source) : "(generated)",
      truncated: false,
    };
  }

  async #store(listed: ManifestEntry, chunks: Chunks, mtime: Date): Promise<void> {
    const hash = createHash("sha256");
    const stream = new PassThrough();
    this.#zip.addReadStream(stream, listed.path, { mtime, compressionLevel });
    async function* counted(): AsyncGenerator<Buffer> {
      try {
        for await (const chunk of chunks) {
          hash.update(chunk);
          listed.size += chunk.length;
          yield chunk;
        }
      } catch (error) {
        // The entry has begun, and must end for the zip to go on.
        Object.assign(listed, { incomplete: true, why: whyUnreadable(error) });
      }
    }
    await pipeline(counted, stream, { signal: this.#signal });
    listed.sha256 = hash.digest("hex");
    this.entries.push(listed);
  }
}
