import type { NativeType, ValueOf } from "./types.ts";

/** As MSVC has them. With `thiscall` the object is the first parameter. */
export type Convention = "cdecl" | "stdcall" | "thiscall" | "fastcall";

export interface Signature {
  readonly convention: Convention;
  readonly params: readonly NativeType<unknown>[];
  readonly returns: NativeType<unknown>;
}

/** A place in code, and what must be there before we touch it. */
export interface CodeSite {
  readonly address: number;
  /** A pattern such as `"55 8b ec ??"`. */
  readonly startsWith: string;
  /** Where the pattern starts, if not at `address`. */
  readonly checkedFrom?: number;
}

export interface FunctionSite extends CodeSite, Signature {}

type Values<Types> = { -readonly [Index in keyof Types]: ValueOf<Types[Index]> };
export type ArgumentsOf<Declared extends Signature> = Extract<Values<Declared["params"]>, unknown[]>;
export type ResultOf<Declared extends Signature> = ValueOf<Declared["returns"]>;

export interface Parameter {
  readonly type: NativeType<unknown>;
  readonly register: "ecx" | "edx" | undefined;
  /** From the first stack argument, when there is no register. */
  readonly offset: number;
}

export interface CallLayout {
  readonly parameters: readonly Parameter[];
  readonly stackBytes: number;
  /** What the callee pops. */
  readonly pops: number;
}

const registersOf = { cdecl: [], stdcall: [], thiscall: ["ecx"], fastcall: ["ecx", "edx"] } as const;

/** Where each argument travels. */
export function layOut({ convention, params }: Signature): CallLayout {
  const free = [...registersOf[convention]];
  let stackBytes = 0;
  const parameters = params.map((type): Parameter => {
    const register = type.size <= 4 && !type.isFloat ? free.shift() : undefined;
    const offset = stackBytes;
    if (!register) stackBytes += Math.ceil(type.size / 4) * 4;
    return { type, register, offset };
  });
  return { parameters, stackBytes, pops: convention === "cdecl" ? 0 : stackBytes };
}
