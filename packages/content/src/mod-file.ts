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
  /** Another mod, without which the file would be used. */
  readonly rival?: string;
}

/** A mod's file cannot be used. The message follows "is skipped because". */
export class Unusable extends Error {
  /** The earlier file that it clashes with. */
  readonly rival: ModFile | undefined;

  constructor(message: string, rival?: ModFile) {
    super(message);
    this.rival = rival;
  }
}

export const nameOfFile = ({ mod, file }: Omit<ModFile, "dir">): string => `${mod}/${file}`;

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
    const { message: why, rival } = error instanceof Unusable ? error : new Unusable(`it cannot be read (${code})`);
    skipped.push({ mod, file, why, ...(rival && rival.mod !== mod && { rival: rival.mod }) });
    return undefined;
  }
}
