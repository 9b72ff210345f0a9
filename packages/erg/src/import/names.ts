// Names are compared as ASCII, so that every computer makes the same packs whatever its language.

export const folded = (text: string): string => text.replace(/[A-Z]+/g, (run) => run.toLowerCase());

export const byCode = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

function matchesName(pattern: string, name: string): boolean {
  const [first = "", ...between] = pattern.split("*");
  const last = between.pop();
  if (last === undefined) return name === first;
  let end = first.length;
  for (const piece of between) {
    const found = name.indexOf(piece, end);
    if (found < 0) return false;
    end = found + piece.length;
  }
  return name.startsWith(first) && name.endsWith(last) && end <= name.length - last.length;
}

/** Ignores letter case. `*` stands for anything but `/`, and no other character is special. */
export function matches(pattern: string, path: string): boolean {
  const [wanted, names] = [folded(pattern).split("/"), folded(path).split("/")];
  return wanted.length === names.length && wanted.every((each, at) => matchesName(each, names[at] as string));
}

/** What the game's fonts can show of a text. */
export const plainText = (text: string, most: number): string =>
  text
    .replace(/[^ -~]/g, "")
    .trimStart()
    .slice(0, most)
    .trimEnd();

export const mostPacks = 9;

export const packIdsOf = (plugin: string): string[] =>
  Array.from({ length: mostPacks }, (_, index) => `${plugin}-${index + 1}`);
