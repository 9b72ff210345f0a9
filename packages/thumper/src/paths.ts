import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";

const maxPathBytes = 200;
const deviceName = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** The parts of a path that stays inside its folder on every system, or undefined for any other path. */
export function safeSegments(path: string): string[] | undefined {
  if (Buffer.byteLength(path) > maxPathBytes || /[:*?"<>|\p{Cc}]/u.test(path)) return undefined;
  const segments = path.replace(/^\.[/\\]/, "").split(/[/\\]/);
  // Windows drops a name's trailing dots and spaces, so ".. " is as bad as "..".
  return segments.every((name) => /[^. ]$/.test(name) && !deviceName.test(name)) ? segments : undefined;
}

function findEntry(folder: string, segments: readonly string[]): string | undefined {
  if (existsSync(join(folder, ...segments))) return segments.join("/");
  const found: string[] = [];
  for (const wanted of segments) {
    const parent = join(folder, ...found);
    if (!statSync(parent, { throwIfNoEntry: false })?.isDirectory()) return undefined;
    const name = readdirSync(parent).find((other) => other.toLowerCase() === wanted.toLowerCase());
    if (name === undefined) return undefined;
    found.push(name);
  }
  return found.join("/");
}

/** Finds a file whatever its letter case, as Windows does. Gives its path from `folder`, with `/`. */
export function findFile(folder: string, segments: readonly string[]): string | undefined {
  const found = findEntry(folder, segments);
  return found && statSync(join(folder, found), { throwIfNoEntry: false })?.isFile() ? found : undefined;
}

/** Whether something is at exactly this path, with no link on the way. One call, for the usual case. */
export function isPlainlyAt(path: string): boolean {
  try {
    return realpathSync.native(path) === path;
  } catch {
    return false;
  }
}

/** Whether a file is still inside its folder once links are followed. The folder itself may be a link. */
export function staysInside(folder: string, file: string): boolean {
  return realpathSync.native(join(folder, file)).startsWith(realpathSync.native(folder) + sep);
}

/** Where a file or folder that a manifest names is, whatever its letter case. Undefined if it is not in the mod. */
export function locate({ dir }: { readonly dir: string }, path: string): string | undefined {
  const segments = safeSegments(path);
  const found = segments && findEntry(dir, segments);
  return found && existsSync(join(dir, found)) && staysInside(dir, found) ? join(dir, found) : undefined;
}
