const deviceName = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)/i;

/** Why a path from a zip could leave its folder, or be another file on Windows. Worded to follow the path. */
export function whyUnsafe(path: string): string | undefined {
  if (path.includes("\\")) return "has a backslash, where a zip needs /";
  if (path.startsWith("/")) return "is an absolute path";
  if (path.includes(":")) return "has a colon";
  if (/[\p{Cc}<>"|?*]/u.test(path)) return "has a character that Windows does not allow";
  for (const segment of path.split("/")) {
    if (segment === "") return "has an empty name in its path";
    if (segment === "..") return "leads out of its folder";
    if (/[. ]$/.test(segment)) return "has a name that ends in a dot or a space";
    if (deviceName.test(segment)) return "has the name of a Windows device";
  }
  return undefined;
}

/** Notices paths that would be one file on Windows and two elsewhere. */
export class Spellings {
  readonly #entries = new Set<string>();
  /** Every file and folder, named or implied, by its lower-case path. A folder's spelling ends in `/`. */
  readonly #spellings = new Map<string, string>();

  /** False if the path clashes with an earlier one. */
  add(path: string, isFolder: boolean): boolean {
    if (this.#entries.has(path.toLowerCase())) return false;
    this.#entries.add(path.toLowerCase());
    const segments = path.split("/");
    return segments.every((_, index) => {
      const part = segments.slice(0, index + 1).join("/");
      const spelling = part === path && !isFolder ? part : `${part}/`;
      const earlier = this.#spellings.get(part.toLowerCase()) ?? spelling;
      this.#spellings.set(part.toLowerCase(), earlier);
      return earlier === spelling;
    });
  }
}
