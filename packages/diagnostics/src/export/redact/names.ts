import { spellingsOf } from "./spellings.ts";

export const userMark = "%USERNAME%";
export const computerMark = "%COMPUTERNAME%";

/** A shorter name is hidden only as a word of its own, so that Max leaves `MaxFileMB` alone. */
const lettersOfLongName = 5;

const escaped = (bytes: string): string =>
  bytes.replace(/[^a-z\d]/gi, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);

function asWord(word: string): string {
  // Ed is also a piece of many a hash, and of the escape \u00ed.
  const joins = /^[\da-f]+$/.test(word) ? "a-z\\d" : "a-z";
  // A word may follow an escape that ends in a letter, such as `\n` or `%5C`.
  return String.raw`${word}(?![${joins}])(?<=(?:^|[^${joins}]|\\[nrt]|%[\da-f]{2}|\\u[\da-f]{4})${word})`;
}

/** A name such as "1" or "86138" would take every count and version with it. It is still hidden in paths. */
const isDistinct = (name: string): boolean => !/^(\d{0,6}|[ -~])$/.test(name);

/** Whoever it belongs to, and in its 8.3 spelling too. A folder that ends the path is taken to hold no space. */
const profileFolder = new RegExp(
  [
    String.raw`((?:[\\/]|%5c|%2f)(?:Users|home|Documents and Settings|DOCUME~1)(\\{1,8}|/|%5c|%2f))(?!Public\b)`,
    String.raw`(?:(?:[^\\/:*"<>|\r\n]|\\u[\da-f]{4}){1,256}?(?=\2)(?!\\u[\da-f]{4})|[^\\/:*"<>|\s]{1,256})`,
  ].join(""),
  "gi",
);
const engineLog = /(XOM\d+-)[^\\/:*"<>|\s]{1,64}?(\.log)/gi;

/** Replaces the user's and the computer's names in text that has one character for each byte. */
export function nameHider(users: readonly string[], computers: readonly string[]): (bytes: string) => string {
  const spellings = new Map<string, { mark: string; short: boolean }>();
  for (const [mark, names] of [
    [computerMark, computers],
    [userMark, users],
  ] as const) {
    for (const name of names.filter(isDistinct)) {
      const short = name.length < lettersOfLongName && /^[ -~]*$/.test(name);
      for (const spelling of spellingsOf(name)) spellings.set(spelling.toLowerCase(), { mark, short });
    }
  }
  // The longest first, or a computer called JOHN-PC would be half hidden as the user John.
  const choices = [...spellings]
    .sort(([a], [b]) => b.length - a.length)
    .map(([bytes, { short }]) => (short ? asWord(escaped(bytes)) : escaped(bytes)));
  // The marks are choices too, so that text which has been redacted before keeps them.
  const anyName = new RegExp([userMark, computerMark, ...choices].join("|"), "gi");
  return (bytes) =>
    bytes
      .replace(anyName, (found) => spellings.get(found.toLowerCase())?.mark ?? found)
      .replace(profileFolder, `$1${userMark}`)
      .replace(engineLog, `$1${computerMark}$2`);
}
