import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { writeOutput } from "./output.ts";
import { webFolder } from "./paths.ts";

const listName = "checksums.txt";

/** As `host/loader/checksums.c` computes it. */
function checksum(content: Buffer): number {
  const words = new Int32Array(Math.ceil(content.length / 4));
  new Uint8Array(words.buffer).set(content);
  let sum = 0x811c9dc5 | 0;
  for (let index = 0; index < words.length; index++) {
    sum = Math.imul(sum ^ (words[index] as number), 0x01000193);
    sum = (sum << 13) | (sum >>> 19);
  }
  return sum >>> 0;
}

/**
 * Lists the files under `folder`, so that the loader can name one that is missing or damaged. The web app is left
 * out: it runs in a browser, so no fault of its is a reason to keep Melange from starting.
 */
export async function writeChecksums(folder: string): Promise<void> {
  const lines = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && entry.name !== listName && !entry.name.endsWith(".tmp"))
    .filter((entry) => entry.parentPath !== webFolder)
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => {
      const content = readFileSync(path);
      return `${checksum(content).toString(16)} ${content.length} ${relative(folder, path).replaceAll("/", "\\")}`;
    });
  await writeOutput(join(folder, listName), [...lines, "end", ""].join("\n"));
}
