import {
  createReadStream,
  createWriteStream,
  mkdirSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { kindOf } from "../files.ts";

const highWaterMark = 2 ** 20;

/** Copies a file, link or folder, and waits until it is on the disk. The copy is never read-only. */
export async function copyDurably(from: string, to: string): Promise<void> {
  const kind = kindOf(from);
  mkdirSync(kind === "folder" ? to : dirname(to), { recursive: true });
  if (kind === "link") symlinkSync(readlinkSync(from), to, "junction");
  else if (kind === "folder") for (const name of readdirSync(from)) await copyDurably(join(from, name), join(to, name));
  else {
    const mode = statSync(from).mode | 0o200;
    const copy = createWriteStream(to, { mode, flush: true, highWaterMark });
    await pipeline(createReadStream(from, { highWaterMark }), copy);
  }
}
