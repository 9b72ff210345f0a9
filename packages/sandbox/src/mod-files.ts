import { type BigIntStats, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { errorCode } from "@melange/core";
import { ApiError } from "./api/data.ts";

const maxBytes = 8 << 20;

function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

function tryStat(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Changes whenever the file is saved. Empty if there is none. */
export function stampOf(path: string): string {
  const stats = tryStat(path);
  return stats?.isFile() ? `${stats.mtimeNs} ${stats.size} ${stats.ino}` : "";
}

/** Windows takes these for devices in any folder, and with any extension. */
const deviceName = /(^|[\\/])(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *([.\\/]|$)/i;

function locate(dir: string, name: string): string {
  if (!dir) throw new ApiError("the console has no folder to read from");
  if (deviceName.test(name)) throw new ApiError(`${name} is the name of a device`);
  const path = join(dir, name.replaceAll("\\", "/"));
  if (/^[\\/]|[:\0]/.test(name) || !isInside(dir, path)) throw new ApiError(`${name} is outside the mod's folder`);
  return path;
}

/** Reads a file of a mod's folder, or throws an `ApiError` that says why not. */
export function readModFile(dir: string, name: string): Buffer {
  const path = locate(dir, name);
  try {
    const stats = statSync(path);
    if (!isInside(realpathSync.native(dir), realpathSync.native(path)))
      throw new ApiError(`${name} is outside the mod's folder`);
    if (!stats.isFile()) throw new ApiError(`${name} is not a file`);
    if (stats.size > maxBytes) throw new ApiError(`${name} is larger than ${maxBytes >> 20} MB`);
    return readFileSync(path);
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    throw new ApiError(code === "ENOENT" ? `${name} does not exist` : `${name} cannot be read (${code})`);
  }
}

/** Windows editors add byte order marks, and PowerShell writes UTF-16. */
export function asPlainUtf8(bytes: Buffer): Buffer {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return Buffer.from(bytes.toString("utf16le", 2));
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

/** The scripts of one version of a mod, as they were when it first read them. */
export class ScriptFiles {
  /** Each path that it read or looked for, with its stamp at the time. */
  readonly stamps = new Map<string, string>();
  readonly #dir: string;
  readonly #contents = new Map<string, Buffer>();
  readonly #onNewPath: () => void;
  readonly #isCovered: ((script: Uint8Array) => boolean) | undefined;

  /** With `isCovered`, only the scripts that it accepts can be read. */
  constructor(dir: string, onNewPath: () => void, isCovered?: (script: Uint8Array) => boolean) {
    this.#dir = dir;
    this.#isCovered = isCovered;
    this.#onNewPath = onNewPath;
  }

  has(name: string): boolean {
    return this.#contents.has(name) || (tryStat(this.#note(name))?.isFile() ?? false);
  }

  read(name: string): Buffer {
    if (!this.#dir) return Buffer.alloc(0);
    this.#note(name);
    const content = this.#contents.get(name) ?? asPlainUtf8(this.#readCovered(name));
    this.#contents.set(name, content);
    return content;
  }

  /** Counts the other files of the same folder that end in `extension` as scripts too. */
  noteSiblings(name: string, extension: string): void {
    for (const sibling of this.#dir ? readdirSync(dirname(locate(this.#dir, name))) : []) {
      const isPlain = !sibling.includes(":") && !deviceName.test(sibling);
      if (isPlain && sibling.toLowerCase().endsWith(extension)) this.#note(join(dirname(name), sibling));
    }
  }

  #readCovered(name: string): Buffer {
    const bytes = readModFile(this.#dir, name);
    if (!this.#isCovered || /\.json$/i.test(name) || this.#isCovered(bytes)) return bytes;
    throw new ApiError(`${name} is not among the scripts that were allowed Deep Desert`);
  }

  #note(name: string): string {
    const path = locate(this.#dir, name);
    if (this.stamps.has(path)) return path;
    this.stamps.set(path, stampOf(path));
    this.#onNewPath();
    return path;
  }
}
