import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../failure.ts";

/** The folders that a scratch game is put together from. */
export interface BuildOutput {
  readonly standIn: string;
  readonly melange: string;
  readonly samples: string;
}

/** Searches upwards, because this code runs both from its source and from the bundle in `dist`. */
export function findBuildOutput(): BuildOutput {
  let root = import.meta.dirname;
  while (!existsSync(join(root, "dist"))) {
    if (dirname(root) === root) throw new Failure('Melange is not built yet. Run "npm run build".');
    root = dirname(root);
  }
  return { standIn: join(root, "dist", "stand-in"), melange: join(root, "dist", "game"), samples: join(root, "mods") };
}
