import { mkdirSync } from "node:fs";
import { join } from "node:path";

/** All that a job needs to know of an install. */
export interface Places {
  readonly mods: string;
  readonly documents: string;
  /** It holds `Melange.ini` and the `Melange` folder. */
  readonly home: string;
}

export const storePath = ({ mods }: Places, ...names: string[]): string => join(mods, ".store", ...names);

export const uniqueName = (id: string): string => `${id}-${crypto.randomUUID().slice(0, 8)}`;

/** Gives `.store`, or a folder in it. */
export function makeStoreFolder(places: Places, ...names: string[]): string {
  const root = storePath(places);
  if (mkdirSync(root, { recursive: true }) && process.platform === "win32") {
    // Node cannot set the attribute, and nothing depends on it.
    const attrib = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "attrib.exe");
    const { spawn } = process.getBuiltinModule("node:child_process");
    spawn(attrib, ["+h", root], { stdio: "ignore", windowsHide: true }).on("error", () => {});
  }
  mkdirSync(join(root, ...names), { recursive: true });
  return join(root, ...names);
}
