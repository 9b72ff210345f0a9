import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { errorCode, trueKindOf } from "@melange/core";
import { defineJob, hashFile } from "@melange/core/jobs";
import { canonicalSha256 } from "@melange/engine/bindings";

export interface GameFiles {
  readonly exe: string;
  readonly gameFolder: string;
  /** The files that the game itself checks, relative to its folder. */
  readonly checked: readonly string[];
}

export interface GameHashes {
  readonly exe16: string;
  readonly data16: string;
  readonly files: number;
  readonly missing: number;
  readonly data2: boolean;
  readonly overlayFiles: number;
}

/** Players of different languages play together. */
const leftOut = /^data2?\/language\//;

const isAbsent = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "");
const nameOf = (path: string): string => path.replaceAll("\\", "/").replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** Undefined if there is no such folder. */
async function listData2(gameFolder: string): Promise<string[] | undefined> {
  try {
    const entries = await readdir(join(gameFolder, "Data2"), { recursive: true, withFileTypes: true });
    return entries.flatMap((entry) =>
      trueKindOf(entry).isDirectory() ? [] : relative(gameFolder, join(entry.parentPath, entry.name)),
    );
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}

/** A file that is there but cannot be read fails the job: calling it missing would give a false warning. */
async function hashIfThere(path: string, signal: AbortSignal): Promise<string | undefined> {
  try {
    return (await hashFile.run({ path }, signal)).sha256;
  } catch (error) {
    if (isAbsent(error) || errorCode(error) === "EISDIR") return undefined;
    throw error;
  }
}

/** The hashes of a fingerprint. Their form is shared with the original Melange, whose players we compare with. */
export const hashGameFiles = defineJob({
  name: "hashGameFiles",
  async run({ exe, gameFolder, checked }: GameFiles, signal: AbortSignal): Promise<GameHashes> {
    const overlay = await listData2(gameFolder);
    const paths = new Map([...checked, ...(overlay ?? [])].map((path) => [nameOf(path), path.replaceAll("\\", "/")]));
    const files = [...paths]
      .filter(([name]) => !leftOut.test(name))
      .sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
    const data = process.getBuiltinModule("node:crypto").createHash("sha256").update("melange-gid/1\n");
    let missing = 0;
    for (const [name, path] of files) {
      const sha256 = await hashIfThere(join(gameFolder, path), signal);
      if (!sha256) missing++;
      data.update(`file=${name} ${sha256 ?? "-"}\n`);
    }
    return {
      exe16: canonicalSha256(await readFile(exe)).slice(0, 16),
      data16: data.digest("hex").slice(0, 16),
      files: files.length,
      missing,
      data2: overlay !== undefined,
      overlayFiles: files.filter(([name]) => name.startsWith("data2/")).length,
    };
  },
});
