import type { FileHandle } from "node:fs/promises";
import { describeError, errorCode } from "@melange/core";

const chunkBytes = 2 ** 20;
const lineFeed = 0x0a;

/** Why a file cannot be read, without its path. */
export function whyUnreadable(error: unknown): string {
  const code = errorCode(error);
  if (code === "ENOENT") return "not found";
  if (code === "EBUSY") return "locked by another program";
  return code === "EACCES" || code === "EPERM" ? "locked, or not ours to read" : (code ?? describeError(error));
}

/** Reads from `start` to `end`, or as far as it can. In that case `onCut` is told why. */
export async function* readRange(
  file: Pick<FileHandle, "read">,
  start: number,
  end: number,
  onCut: (why: string) => void,
): AsyncGenerator<Buffer> {
  let step = chunkBytes;
  for (let position = start; position < end; ) {
    const buffer = Buffer.allocUnsafe(Math.min(step, end - position));
    try {
      const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
      if (bytesRead === 0) return onCut(`it shrank to ${position} bytes while it was read`);
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    } catch (error) {
      // Windows refuses the whole of a read that touches a locked range, so close in on where that begins.
      if (buffer.length === 1) return onCut(`${whyUnreadable(error)} from byte ${position} on`);
      step = buffer.length >> 1;
    }
  }
}

/** The encoding that a file's first two bytes announce, if it is UTF-16. */
export function utf16Of(start: Buffer): string | undefined {
  return { fffe: "utf-16le", feff: "utf-16be" }[start.toString("hex", 0, 2)];
}

export async function* toUtf8(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/** Regroups chunks so that none ends inside a line, where it could split a name. The last holds what is left. */
export async function* wholeLines(chunks: AsyncIterable<Buffer>, skipFirst: boolean): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let skipping = skipFirst;
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(lineFeed) + 1;
    if (end > 0) {
      yield Buffer.concat([...held, chunk.subarray(skipping ? chunk.indexOf(lineFeed) + 1 : 0, end)]);
      [held, skipping] = [[], false];
    }
    if (!skipping && end < chunk.length) held.push(chunk.subarray(end));
  }
  if (held.length > 0) yield Buffer.concat(held);
}
