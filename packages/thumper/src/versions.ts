import parse from "semver/functions/parse.js";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";

const maxRangeLength = 200;

export function isVersion(text: string): boolean {
  return parse(text) !== null;
}

export function isRange(text: string): boolean {
  return text.length <= maxRangeLength && validRange(text) !== null;
}

/** As npm has it, except that a prerelease meets an empty range, and any range that names a prerelease itself. */
export function meets(version: string, range: string): boolean {
  return range.trim() === "" || satisfies(version, range, { includePrerelease: /\d-\w/.test(range) });
}
