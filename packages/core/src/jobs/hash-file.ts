import { createReadStream } from "node:fs";
import { defineJob } from "./job.ts";

/** A file's SHA-256 in lower-case hexadecimal, and its size in bytes. */
export const hashFile = defineJob({
  name: "hashFile",
  async run({ path }: { path: string }, signal: AbortSignal): Promise<{ sha256: string; size: number }> {
    const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
    const stream = createReadStream(path, { signal, highWaterMark: 2 ** 20 });
    for await (const chunk of stream) hash.update(chunk);
    return { sha256: hash.digest("hex"), size: stream.bytesRead };
  },
});
