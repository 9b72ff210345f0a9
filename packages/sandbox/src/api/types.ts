import { ApiError, type Data, float } from "./data.ts";
import type { Callback } from "./mod.ts";

/** How a type is written in each language's annotations. */
export interface Described {
  readonly lua: string;
  readonly ts: string;
}

/** A Lua table, or a JavaScript object or array. It is valid only until the function it was handed to returns. */
export interface Table {
  readonly length: number;
  field<T>(name: string, type: Input<T>): T;
  /** Counts from 0 in both languages. */
  item<T>(index: number, type: Input<T>): T;
  /** Fills `target` with the first items, which must be numbers. Many times faster than `item` on a long list. */
  numbers(target: Float32Array): void;
  /** A key that is none of `names`, as text, if it has one. */
  strayKey(names: readonly string[]): string | undefined;
}

/**
 * Turns what a mod passed into a `T`. It accepts each kind of value that it has a method for, and a method may throw
 * an `ApiError`. As in Lua's own functions, a number will do for a string, and in Lua a numeric string for a number.
 */
export interface Input<T> extends Described {
  /** For errors: "a colour" gives "a colour expected, got nil". */
  readonly expected: string;
  nil?(): T;
  boolean?(value: boolean): T;
  number?(value: number): T;
  string?(value: string): T;
  table?(value: Table): T;
  /** Takes any value, as its language would in an `if`. */
  truth?(value: boolean): T;
  /** Takes any value, as its language would print it. */
  printed?(text: string): T;
  /** Takes a deep copy of plain data, with a rough count of its bytes. */
  data?(value: Data, bytes: number): T;
  /** Takes a function, as a `Callback`. */
  readonly signature?: Signature;
  /** Takes all remaining arguments, as an array. */
  readonly rest?: Input<unknown>;
}

/** Turns a host value into what a mod receives. */
export interface Output<T> extends Described {
  write(value: T): Data;
}

export type Type<T> = Input<T> & Output<T>;

/** Named, in order. */
export type Inputs = readonly (readonly [name: string, type: Input<unknown>])[];
export type Outputs = readonly (readonly [name: string, type: Output<never>])[];

export interface Signature {
  readonly params: Outputs;
  readonly returns: Input<unknown> | undefined;
}

export type Read<I> = I extends Input<infer T> ? T : never;
export type Written<O> = O extends Output<infer T> ? T : never;
export type ReadAll<List extends Inputs> = { -readonly [K in keyof List]: Read<List[K][1]> };
export type WrittenAll<List extends Outputs> = { -readonly [K in keyof List]: Written<List[K][1]> };

const same = <T>(value: T): T => value;

/** A float in Lua. */
const number: Type<number> = { lua: "number", ts: "number", expected: "a number", number: same, write: float };

/** Refuses the numeric strings that Lua would convert. */
const onlyNumber: Type<number> = {
  ...number,
  string(): never {
    throw new ApiError("a number expected, got string");
  },
};

/** Exact up to 2^53. */
const integer: Type<number> = {
  lua: "integer",
  ts: "number",
  expected: "an integer",
  number(value): number {
    if (!Number.isInteger(value)) throw new ApiError(`an integer expected, got ${value}`);
    return value;
  },
  write: Math.trunc,
};

/** UTF-8 in Lua. Bytes that are not read as U+FFFD. */
const string: Type<string> = { lua: "string", ts: "string", expected: "a string", string: same, write: same };

const boolean: Type<boolean> = { lua: "boolean", ts: "boolean", expected: "a boolean", boolean: same, write: same };

/** Any value, as true or false. */
const flag: Input<boolean> = { lua: "boolean", ts: "boolean", expected: "a value", truth: same };

/** Any value, as text. */
const printed: Input<string> = { lua: "any", ts: "unknown", expected: "a value", printed: same };

/** A copy of strings, numbers, booleans and tables of those. */
const data: Type<Data> = { lua: "any", ts: "unknown", expected: "plain data", data: same, write: same };

/** A handle given back to `off` or `cancel`. Whatever is not a number reads as 0, which no handle is. */
const handle: Type<number> = { ...integer, expected: "a handle", number: same, nil: () => 0, boolean: () => 0 };

/** The object that a method is called on, as its handle. See `objectType`. */
const self: Input<number> = {
  lua: "table",
  ts: "never",
  expected: "the object (call it with a colon)",
  number: same,
  table: (object) => object.field("handle", { ...integer, expected: "the object (call it with a colon)" }),
};

/** May be nil or left out. */
function optional<T>(type: Input<T>): Input<T | undefined>;
function optional<T>(type: Input<T>, fallback: T): Input<T>;
function optional<T>(type: Input<T>, fallback?: T): Input<T | undefined> {
  return { ...type, nil: () => fallback };
}

/** A result that may be nil. */
function maybe<T>(type: Output<T>): Output<T | undefined> {
  return {
    lua: `${type.lua}|nil`,
    ts: `${type.ts} | undefined`,
    write: (value) => (value === undefined ? undefined : type.write(value)),
  };
}

/** One of a few strings. */
function choice<const Option extends string>(...options: Option[]): Type<Option> {
  const quoted = options.map((option) => `"${option}"`);
  const expected = `one of ${quoted.join(", ")}`;
  return {
    lua: quoted.join("|"),
    ts: quoted.join(" | "),
    expected,
    string(value): Option {
      if (!options.includes(value as Option)) throw new ApiError(`${expected} expected, got "${value.slice(0, 40)}"`);
      return value as Option;
    },
    write: same,
  };
}

const listOf = (written: string): string => (/^\w+$|^\{.*\}$/.test(written) ? `${written}[]` : `(${written})[]`);

/** All remaining arguments. Only for the last parameter. */
function rest<T>(type: Input<T>): Input<T[]> {
  return { lua: type.lua, ts: `${type.ts}[]`, expected: type.expected, rest: type };
}

/** A list that a mod passes. */
function list<T>(type: Input<T>, maxLength: number): Input<T[]> {
  return {
    lua: listOf(type.lua),
    ts: `readonly ${listOf(type.ts)}`,
    expected: "a list",
    table(table): T[] {
      const { length } = table;
      if (length > maxLength) throw new ApiError(`at most ${maxLength} items expected, got ${length}`);
      return Array.from({ length }, (_, index) => table.item(index, type));
    },
  };
}

function describeFields(fields: Readonly<Record<string, Described>>): Described {
  const each = (language: keyof Described): string[] =>
    Object.entries(fields).map(([name, type]) => `${name}${"nil" in type ? "?" : ""}: ${type[language]}`);
  return { lua: `{ ${each("lua").join(", ")} }`, ts: `{ ${each("ts").join("; ")} }` };
}

/** Named fields that a mod passes. */
function options<Fields extends Record<string, Input<unknown>>>(
  fields: Fields,
): Input<{ [K in keyof Fields]: Read<Fields[K]> }> {
  const entries = Object.entries(fields);
  return {
    ...describeFields(fields),
    expected: "a table",
    table: (table) => Object.fromEntries(entries.map(([name, type]) => [name, table.field(name, type)])) as never,
  };
}

/** As `options`, but a field of any other name is a mistake. */
function onlyOptions<Fields extends Record<string, Input<unknown>>>(
  fields: Fields,
): Input<{ [K in keyof Fields]: Read<Fields[K]> }> {
  const names = Object.keys(fields);
  return {
    ...options(fields),
    table(table): never {
      const stray = table.strayKey(names);
      if (stray !== undefined) throw new ApiError(`"${stray.slice(0, 40)}" is none of ${names.join(", ")}`);
      const read: Record<string, unknown> = {};
      for (const name of names) read[name] = table.field(name, fields[name] as Input<unknown>);
      return read as never;
    },
  };
}

/** A list that a mod receives. */
function array<T>(type: Output<T>): Output<readonly T[]> {
  return { lua: listOf(type.lua), ts: listOf(type.ts), write: (items) => items.map((item) => type.write(item)) };
}

/** Named fields that a mod receives. */
function record<Fields extends Record<string, Output<never>>>(
  fields: Fields,
): Output<{ readonly [K in keyof Fields]: Written<Fields[K]> }> {
  const entries = Object.entries(fields);
  return {
    ...describeFields(fields),
    write: (value) => Object.fromEntries(entries.map(([name, type]) => [name, type.write(value[name] as never)])),
  };
}

/** A function of the mod's, with what it is given and what it should return. */
function callback<const Params extends Outputs, Result = void>(
  params: Params,
  returns?: Input<Result>,
): Input<Callback<WrittenAll<Params>, Result>> {
  const each = (language: keyof Described): string =>
    params.map(([name, type]) => `${name}: ${type[language]}`).join(", ");
  return {
    lua: `fun(${each("lua")})${returns ? `: ${returns.lua}` : ""}`,
    ts: `(${each("ts")}) => ${returns?.ts ?? "void"}`,
    expected: "a function",
    signature: { params, returns },
  };
}

/** The types of parameters and results. A type of your own is an object that implements `Input` or `Output`. */
export const t = {
  number,
  onlyNumber,
  integer,
  string,
  boolean,
  flag,
  printed,
  data,
  handle,
  self,
  optional,
  maybe,
  choice,
  rest,
  list,
  options,
  onlyOptions,
  array,
  record,
  callback,
};
