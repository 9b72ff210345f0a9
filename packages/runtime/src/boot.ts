// runtime.cjs: what the loader runs. It starts main.cjs from V8's code cache, which halves the time that takes.
import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { writeFileAtomic } from "@melange/core/files";

/** From the build. V8 compares only a source's length with its cache's. */
declare const mainSha256: string;

const filename = join(import.meta.dirname, "main.cjs");
const cacheFile = join(import.meta.dirname, "..", "cache", "main.bin");
const key = Buffer.from(mainSha256, "hex");

function readCache(): Buffer | undefined {
  try {
    const content = readFileSync(cacheFile);
    return content.subarray(0, key.length).equals(key) ? content.subarray(key.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(script: Script): void {
  try {
    mkdirSync(dirname(cacheFile), { recursive: true });
    writeFileAtomic(cacheFile, Buffer.concat([key, script.createCachedData()]));
  } catch {
    // In a read-only folder each start is as slow as the first.
  }
}

// The build has wrapped it in a function, since joining texts here would copy it once more.
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: readCache() });
script.runInThisContext()(createRequire(filename), filename, import.meta.dirname);
// After the first frame, so that it also holds the functions compiled until then. Node's own cache would not.
if (script.cachedDataRejected !== false) setImmediate(writeCache, script);
