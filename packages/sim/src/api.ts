// How a function of `wum` is declared for sim scripts. One declaration yields the binding, the reference and the types.

/** A function of a script's, kept until the match ends. */
export interface Handler {
  readonly script: SimScript;
  /** False once it is released, has failed three times or its script is unloaded. Calling it then does nothing. */
  readonly active: boolean;
  /** Runs it under the instruction budget. A failure is logged and counted, and never thrown. */
  call(...args: SimValue[]): void;
  release(): void;
}

/** A mod's `entry.sim`, a level script or the console, in one match. */
export interface SimScript {
  /** The mod's id, or whatever its source is called. */
  readonly id: string;
  readonly version: string;
  /** True while its top-level chunk runs. */
  readonly loading: boolean;
}

/** One call from a script. It is valid until the function returns. */
export interface SimCall {
  readonly script: SimScript;
  /** Keeps a function argument. `label` names it in the log. A script holds at most 1,024; past that this raises. */
  keep(fn: FunctionArgument, label: string): Handler;
}

/** A value of a script's that is not a scalar. */
export interface Opaque {
  readonly type: "table" | "function" | "userdata" | "thread";
  /** Its place among the arguments, from 1. */
  readonly place: number;
}
export type FunctionArgument = Opaque & { readonly type: "function" };

/** Numbers are 32-bit floats. Strings are bytes, one to a character: see `toBytes` and `fromBytes`. */
export type Scalar = undefined | boolean | number | string;

/** Arrays and plain objects become new tables. A `SimFunction` should be made once, not for each call. */
export type SimValue = Scalar | SimFunction | readonly SimValue[] | { readonly [key: string]: SimValue };

export const toBytes = (text: string): string => Buffer.from(text).toString("latin1");
export const fromBytes = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

/** Throw it from a function to raise a Lua error in the script that called. */
export class SimError extends Error {}

/** Return it from a function to give the script `nil` and a reason. */
export class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Return it from a function to give more than one result. */
export class Several {
  readonly values: readonly SimValue[];

  constructor(values: readonly SimValue[]) {
    this.values = values;
  }
}

/** A kind of table with methods, which all of its kind share. Each method's first parameter is the table. */
export interface SimClass {
  readonly name: string;
  readonly doc: string;
  /** Their types, by name. */
  readonly fields: Readonly<Record<string, string>>;
  readonly methods: Readonly<Record<string, SimFunction>>;
}

/** Return it from a function to give a new table of a class. */
export class Instance {
  readonly of: SimClass;
  readonly fields: Readonly<Record<string, Scalar>>;

  constructor(of: SimClass, fields: Instance["fields"]) {
    this.of = of;
    this.fields = fields;
  }
}

interface Kinds {
  number: number;
  string: string;
  boolean: boolean;
  function: FunctionArgument;
  /** A table's pairs whose keys are strings and whose values are scalars, at most 64. */
  table: Readonly<Record<string, Scalar>>;
  any: Scalar | Opaque;
}

/** A kind that ends in `?` also takes nil. */
export type Parameter = readonly [name: string, kind: keyof Kinds | `${keyof Kinds}?`];

type ValueOf<Kind> = Kind extends `${infer Base extends keyof Kinds}?`
  ? Kinds[Base] | undefined
  : Kinds[Kind & keyof Kinds];
type ArgumentsOf<Params extends readonly Parameter[]> = { [Index in keyof Params]: ValueOf<Params[Index][1]> };

export interface SimFunctionDeclaration<Params extends readonly Parameter[]> {
  readonly doc: string;
  /** A wrong type raises before `run`. */
  readonly params: Params;
  /** As the Lua language server writes types, such as `boolean|nil`. A list for several results. */
  readonly returns?: string | readonly string[];
  /** Whether it can give `nil` and a reason. */
  readonly refuses?: boolean;
  // biome-ignore lint/suspicious/noConfusingVoidType: a function without a result need not say so.
  run(call: SimCall, ...args: ArgumentsOf<Params>): SimValue | Several | Instance | Refusal | void;
}

/** What every function of `wum` has, however it is implemented. */
export class SimFunction {
  readonly declared: SimFunctionDeclaration<readonly Parameter[]>;
  /** Arguments that come before the script's own, and that it cannot see or change. */
  readonly bound: readonly Scalar[];

  constructor(declared: SimFunctionDeclaration<readonly Parameter[]>, bound: readonly Scalar[] = []) {
    this.declared = declared;
    this.bound = bound;
  }

  /** The same function with its first parameters filled in, as for the methods of a table that a call returns. */
  bind(...values: Scalar[]): SimFunction {
    return new SimFunction(this.declared, [...this.bound, ...values]);
  }
}

export function simFunction<const Params extends readonly Parameter[]>(
  declared: SimFunctionDeclaration<Params>,
): SimFunction {
  return new SimFunction(declared as unknown as SimFunctionDeclaration<readonly Parameter[]>);
}

/** A value that each script gets a copy of as it loads. */
export interface SimConstant {
  readonly doc: string;
  readonly type: string;
  value(script: SimScript): SimValue;
}

export interface SimNamespace {
  /** Its path under `wum`, such as `sim.weapons`. Namespaces with the same path are merged. */
  readonly name: string;
  readonly doc?: string;
  readonly members: Readonly<Record<string, SimFunction | SimConstant>>;
  /** Those that its functions give, for the reference. */
  readonly classes?: readonly SimClass[];
}
