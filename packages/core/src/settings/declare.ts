/** Which control a form shows for a setting. */
export interface SettingForm extends Range {
  readonly kind: "bool" | "int" | "float" | "choice" | "text" | "list" | "hotkey";
  readonly options?: readonly string[];
}

/** One key of `Melange.ini`: how it is read, written and explained. */
export interface Setting<Value> {
  readonly default: Value;
  readonly doc: string;
  /** What it takes, worded to follow "must be". */
  readonly accepts: string;
  /** Text, unless given. */
  readonly form?: SettingForm;
  /** Undefined if the text is not such a value. */
  parse(text: string): Value | undefined;
  format(value: Value): string;
}

export interface SettingsSection<Values = Record<string, unknown>> {
  readonly name: string;
  readonly doc: string;
  readonly keys: { readonly [Key in keyof Values]: Setting<Values[Key]> };
}

export type ValuesOf<Section> = Section extends SettingsSection<infer Values> ? Values : never;

interface Range {
  readonly min?: number;
  readonly max?: number;
}

export function defineSettings<Values>(
  name: string,
  doc: string,
  keys: { readonly [Key in keyof Values]: Setting<Values[Key]> },
): SettingsSection<Values> {
  return { name, doc, keys };
}

/** A section's keys in the order they were declared. */
export function keysOf(section: SettingsSection<unknown>): [string, Setting<unknown>][] {
  return Object.entries(section.keys);
}

/** C's spellings: `0x29` is hexadecimal and `010` is octal. */
function parseInteger(text: string): number | undefined {
  const [, sign, digits] = /^([+-]?)(0x[\da-f]+|0[0-7]*|[1-9]\d*)$/i.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = /^0\d/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  if (!Number.isSafeInteger(size)) return undefined;
  return sign === "-" ? 0 - size : size;
}

function parseDecimal(text: string): number | undefined {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined;
}

/** `1`, `true`, `on`, `yes` and their opposites. Any other whole number is on. */
export function parseSwitch(text: string): boolean | undefined {
  if (/^(true|on|yes)$/i.test(text)) return true;
  if (/^(false|off|no)$/i.test(text)) return false;
  const number = parseInteger(text);
  return number === undefined ? undefined : number !== 0;
}

function describeRange({ min, max }: Range): string {
  if (min === undefined) return max === undefined ? "" : ` up to ${max}`;
  return max === undefined ? ` from ${min} up` : ` from ${min} to ${max}`;
}

function within(
  value: number | undefined,
  { min = -Number.MAX_VALUE, max = Number.MAX_VALUE }: Range,
): number | undefined {
  return value !== undefined && value >= min && value <= max ? value : undefined;
}

/** A setting that holds one word or number, and for which an empty value means the default. */
function scalar<Value>(
  form: SettingForm,
  fallback: Value,
  doc: string,
  accepts: string,
  parse: (text: string) => Value | undefined,
  format: (value: Value) => string = String,
): Setting<Value> {
  return {
    default: fallback,
    doc,
    accepts,
    form,
    format,
    parse: (text) => (text.trim() ? parse(text.trim()) : fallback),
  };
}

export const setting = {
  bool: (fallback: boolean, doc: string): Setting<boolean> =>
    scalar({ kind: "bool" }, fallback, doc, "1 (on) or 0 (off)", parseSwitch, (on) => (on ? "1" : "0")),

  int: (fallback: number, doc: string, range: Range = {}): Setting<number> =>
    scalar({ kind: "int", ...range }, fallback, doc, `a whole number${describeRange(range)}`, (text) =>
      within(parseInteger(text), range),
    ),

  float: (fallback: number, doc: string, range: Range = {}): Setting<number> =>
    scalar(
      { kind: "float", ...range },
      fallback,
      doc,
      `a number${describeRange(range)}, with a point for decimals`,
      (text) => within(parseDecimal(text), range),
    ),

  choice: <const Option extends string>(
    fallback: NoInfer<Option>,
    options: readonly Option[],
    doc: string,
  ): Setting<Option> =>
    scalar({ kind: "choice", options }, fallback, doc, `one of ${options.join(", ")}`, (text) =>
      options.find((option) => option.toLowerCase() === text.toLowerCase()),
    ),

  text: (fallback: string, doc: string): Setting<string> => ({
    default: fallback,
    doc,
    accepts: "text",
    parse: (text) => text,
    format: (text) => text,
  }),

  list: (fallback: readonly string[], doc: string): Setting<readonly string[]> => ({
    default: fallback,
    doc,
    accepts: "a list separated by commas",
    form: { kind: "list" },
    parse: (text) => text.split(",").flatMap((item) => item.trim() || []),
    format: (items) => items.join(","),
  }),
};
