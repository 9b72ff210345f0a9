// What the worker does for captures and texture dumps.
import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { removeIfPossible, renamePatiently, writeFileAtomic } from "@melange/core";
import { defineJob } from "@melange/core/jobs";
import { encodePng } from "./png.ts";
import { type RawCapture, type RawDump, writeCaptureJob, writeDumpJob } from "./raw.ts";
import { loadRegistry } from "./registry.ts";
import type { ReadSpool } from "./timeline.ts";
import { writeCapture } from "./write-capture.ts";

const abandonedAfterMilliseconds = 10 * 60_000;

async function usingSpool(path: string, body: (read: ReadSpool) => void | Promise<void>): Promise<void> {
  const file = openSync(path, "r");
  try {
    await body(({ at, length }) => {
      const bytes = new Uint8Array(length);
      if (readSync(file, bytes, 0, length, at) < length) throw new Error(`${path} was cut short`);
      return bytes;
    });
  } finally {
    closeSync(file);
    removeIfPossible(path);
  }
}

/** The worker ends with the game, and may leave a capture half made. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => /\.mcap(\.raw)?\.tmp$/.test(each))) {
    const path = join(folder, name);
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - written > abandonedAfterMilliseconds) removeIfPossible(path);
  }
}

const capture = defineJob<RawCapture, void>({
  name: writeCaptureJob.name,
  async run(raw) {
    const draft = `${raw.path}.tmp`;
    try {
      await usingSpool(raw.spool, (read) => writeCapture(raw, loadRegistry(), read, draft));
      renamePatiently(draft, raw.path);
    } finally {
      removeIfPossible(draft);
    }
    removeAbandoned(dirname(raw.path));
  },
});

const dump = defineJob<RawDump, void>({
  name: writeDumpJob.name,
  run: ({ path, spool, picture }) =>
    usingSpool(spool, (read) => writeFileAtomic(path, encodePng(picture, read(picture.pixels)))),
});

export const captureJobs = [capture, dump];
