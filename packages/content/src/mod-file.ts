import { errorCode } from "@melange/core";
import { locate } from "@melange/thumper/mod-files";

/** A file that a mod's manifest names. */
export interface ModFile {
  readonly mod: string;
  /** The mod's folder, and the file's path in it. */
  readonly dir: string;
  readonly file: string;
}

export interface Skipped {
  readonly mod: string;
  readonly file: string;
  readonly why: string;
}

/** A mod's file cannot be used. The message follows "is skipped because". */
export class Unusable extends Error {}

/** Gives what `use` makes of a file, or else adds the file to `skipped`. */
export async function tryFile<Result>(
  source: ModFile,
  skipped: Skipped[],
  use: (path: string) => Result | Promise<Result>,
): Promise<Result | undefined> {
  const { mod, file } = source;
  try {
    const path = locate(source, file);
    if (!path) throw new Unusable("it is not in the mod's folder");
    return await use(path);
  } catch (error) {
    const code = errorCode(error);
    if (!(error instanceof Unusable) && !code) throw error;
    skipped.push({ mod, file, why: error instanceof Unusable ? error.message : `it cannot be read (${code})` });
    return undefined;
  }
}
