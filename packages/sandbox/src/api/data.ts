import type { ApiFunction } from "./declare.ts";

/** A number that Lua must see as a float although it is whole. */
export class Float {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

/** A handle with methods, on its way to a mod. `objectType` makes them. */
export class ApiObject {
  readonly name: string;
  readonly methods: Readonly<Record<string, ApiFunction>>;
  readonly handle: number;

  constructor(name: string, methods: ApiObject["methods"], handle: number) {
    this.name = name;
    this.methods = methods;
    this.handle = handle;
  }
}

/**
 * A value on its way to or from a mod, in neither language's form. A whole `number` is a Lua integer and any other a
 * float. A `Uint8Array` is a string of bytes that need not be UTF-8. A `Map` is a table with keys of mixed kinds.
 */
export type Data =
  | undefined
  | null
  | boolean
  | number
  | bigint
  | string
  | Float
  | ApiObject
  | Uint8Array
  | readonly Data[]
  | ReadonlyMap<Data, Data>
  | { readonly [key: string]: Data };

export function float(value: number): Data {
  return Number.isInteger(value) ? new Float(value) : value;
}

/** A mod's mistake in calling `wum`. It is raised in the mod, with the function's name and the mod's line. */
export class ApiError extends Error {}

/** What `run` returns for Lua's `nil, reason`. Keep one in a constant if it is returned often. */
export class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

const maxDepth = 32;
/** Enough for the longest list that fits in storage.json. */
const maxBytes = 8 << 20;
const bytesPerValue = 16;

/** Bounds one copy of a mod's data, so that a cycle or a huge table is refused early. */
export class CopyBudget {
  bytes = 0;

  /** Accounts for one value, `depth` tables down, with `textLength` bytes of text. */
  spend(depth: number, textLength = 0): void {
    this.bytes += bytesPerValue + textLength;
    if (depth > maxDepth) throw new ApiError(`it contains itself or is nested more than ${maxDepth} deep`);
    if (this.bytes > maxBytes) throw new ApiError(`it is larger than ${maxBytes >> 20} MB`);
  }
}
