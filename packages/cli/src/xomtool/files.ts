import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { writeFileAtomic } from "@melange/core/files";
import { BadInput, limits, Refused, readXom, type XomFile } from "@melange/sieve";
import { type Invocation, printable, printLines } from "./command.ts";

/** What the system said, without the name of a temporary file. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Puts a file's name before what is wrong with it. */
export function about<Result>(path: string, body: () => Result): Result {
  try {
    return body();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`${path}: ${error.message}`) : error;
  }
}

export function readBytes(path: string): Buffer {
  try {
    if (statSync(path).size <= limits.fileBytes) return readFileSync(path);
  } catch (error) {
    throw new BadInput(`${path} cannot be read: ${reasonOf(error)}`);
  }
  const hint = /\.json$/i.test(path) ? "; unpack with --split" : "";
  throw new BadInput(`${path} is over the limit of ${limits.fileBytes / 2 ** 20} MB${hint}`);
}

export function readText(path: string): string {
  const bytes = readBytes(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new BadInput(`${path} is not UTF-8 text. Save it as UTF-8 (Windows PowerShell's ">" writes UTF-16; use -o)`);
  }
}

/** Reads a file, and says on stderr what in it could not be decoded. */
export function openXom(path: string, { reading }: Invocation): XomFile {
  const bytes = readBytes(path);
  const file = about(path, () => readXom(bytes, reading));
  const kept = file.objects.filter(({ undecoded }) => undecoded);
  const [first] = kept;
  if (first) {
    const example = `the first is #${file.objects.indexOf(first) + 1} ${first.type}: ${first.undecoded?.reason}`;
    console.error(printable(`xomtool: note: ${path}: ${kept.length} object(s) are kept as bytes; ${example}`));
  }
  return file;
}

export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw error instanceof Error && "syscall" in error
      ? new Refused(`${path} cannot be written, and is as it was: ${reasonOf(error)}`)
      : error;
  }
}

/** Writes a whole file or nothing. It refuses to replace one of `inputs`, from which the data was made. */
export function save(path: string, data: string | Uint8Array, ...inputs: (string | undefined)[]): void {
  writing(path, () => {
    const target = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (target && !target.isFile()) throw new Refused(`${path} cannot be written: it is not a file`);
    for (const input of inputs) {
      const source = input ? statSync(input, { bigint: true }) : undefined;
      if (target && source?.ino === target.ino && source.dev === target.dev) {
        throw new Refused(`${path} is the input too, which would be lost. Choose another output`);
      }
    }
    writeFileAtomic(path, data);
  });
  printLines([`wrote ${path}`]);
}
