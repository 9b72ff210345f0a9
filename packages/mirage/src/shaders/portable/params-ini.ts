import { parseDecimal } from "../../postfx/portable/numbers.ts";
import { parseLabel } from "./names.ts";
import { type Place, quote, ShaderError } from "./problems.ts";

const maxRows = 512;
const sizes = new Map(Object.entries({ float: 1, vec2: 2, vec3: 3, vec4: 4, color: 3 }));

/** One row of a `params.ini`. */
export interface ParamRow {
  readonly place: Place;
  readonly file: string;
  /** The section's pattern for entries, as written. */
  readonly pattern: string;
  readonly name: string;
  readonly type: string;
  /** One for each component. */
  readonly defaults: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly label: string;
}

function parseRow(row: string, place: Place): Omit<ParamRow, "file" | "pattern"> {
  const refuse = (reason: string): Error => new ShaderError(place, reason);
  const number = (text: string): number => {
    const value = parseDecimal(text);
    if (value === undefined) throw refuse(`${quote(text)} is not a number`);
    return value;
  };
  const equals = row.indexOf("=");
  if (equals < 0) throw refuse("expected name=type,default,min,max,label");
  const name = row.slice(0, equals).trim();
  if (!/^[a-z_][\w.[\]]{0,127}$/i.test(name)) throw refuse(`${quote(name)} is not the name of a uniform`);
  const fields = row.slice(equals + 1).split(",", 6);
  const [written = "", given, min, max, label] = fields.map((field) => field.trim());
  const type = written.toLowerCase();
  const size = sizes.get(type);
  if (!size) throw refuse(`the type must be one of ${[...sizes.keys()].join(", ")}, not ${quote(written)}`);
  if (fields.length > 5) throw refuse("a row has at most five fields: put spaces, not commas, in a default or a label");
  const defaults = given ? given.split(/\s+/).map(number) : new Array<number>(size).fill(0);
  if (defaults.length !== size) throw refuse(`the default of a ${type} is ${size} number(s), with spaces between`);
  return { place, name, type, defaults, min: min ? number(min) : 0, max: max ? number(max) : 1, label: label || name };
}

/** `text` has LF line ends. Throws a `ShaderError` at the first bad line. */
export function parseParamsIni(text: string, file: Omit<Place, "line">): ParamRow[] {
  const rows: ParamRow[] = [];
  let section: ReturnType<typeof parseLabel>;
  for (const [index, untrimmed] of text.split("\n").entries()) {
    const row = untrimmed.trim();
    const place = { ...file, line: index + 1 };
    if (/^([;#]|$)/.test(row)) continue;
    if (row.startsWith("[")) {
      section = row.endsWith("]") ? parseLabel(row.slice(1, -1)) : undefined;
      if (!section) throw new ShaderError(place, `expected [<file>:<entry pattern>], not ${quote(row)}`);
    } else if (!section) {
      throw new ShaderError(place, "a row needs a section above it, such as [Landscape.cg:*FragmentMain]");
    } else if (rows.push({ ...parseRow(row, place), file: section.file, pattern: section.entry }) > maxRows) {
      throw new ShaderError(place, `a params.ini has at most ${maxRows} rows`);
    }
  }
  return rows;
}
