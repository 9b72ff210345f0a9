/** Something that lies at one of the real game's addresses. C knows it by `name`. */
export interface Placed {
  readonly name: string;
  readonly at: number;
  /** Intel-syntax assembly. A C symbol has a leading underscore, and `bytes("55 8b ec")` gives exact bytes. */
  readonly asm: string;
  /** More code, put wherever there is room: neighbouring sites can be only a few bytes apart. */
  readonly elsewhere?: string;
}

/** An import that needs a fixed slot or an ordinal, or whose DLL has no import library. */
export interface Import {
  readonly dll: string;
  readonly name: string;
  /** The bytes of arguments, for a stdcall function. */
  readonly stdcall?: number;
  readonly ordinal?: number;
  readonly slot?: number;
}

export type Site = Placed | Import;

export interface Entry {
  readonly name: string;
  readonly at: number;
  /** The function's first bytes, where they are known. They are executed. */
  readonly startsWith?: string;
  /** Completes an instruction that `startsWith` cuts short, in hex. */
  readonly finish?: string;
  /** Puts the stack and the registers back as they were on entry. */
  readonly undo?: string;
  /** The C function that does the work, declared `SITE_BODY` with the site's own convention. */
  readonly body: string;
}

export function bytes(hex: string): string {
  return (hex.match(/\S\S/g) ?? []).map((byte) => `.byte 0x${byte}`).join("; ");
}

/** A function that runs the real prologue, takes it back and goes on in C. */
export function entry({ name, at, startsWith = "", finish = "", undo = "", body }: Entry): Placed {
  return {
    name,
    at,
    asm: `${bytes(startsWith + finish)}\njmp ${name}_undo`,
    elsewhere: `${name}_undo: ${undo}\njmp _${body}`,
  };
}

/** A variable that starts as zero. */
export function variable(name: string, at: number, size = 4): Placed {
  return { name, at, asm: `.space ${size}` };
}

/** Dwords, such as a vtable. A string is the name of a C symbol or of another site. */
export function table(name: string, at: number, values: readonly (string | number)[]): Placed {
  return {
    name,
    at,
    asm: values.map((value) => `.long ${typeof value === "string" ? `_${value}` : value}`).join("\n"),
  };
}

/** A function whose first bytes are unknown. It gets a usual prologue, and goes on in `<name>_body`. */
export function plainEntry(name: string, at: number): Placed {
  return entry({ name: `engine_${name}`, at, startsWith: "55 8b ec 83 ec 10", undo: "leave", body: `${name}_body` });
}

/** The middle of a function. C calls `name`, where `enter` sets the stack and registers up as the real code has. */
export function excerpt({ name, enter, at, asm }: Omit<Placed, "elsewhere"> & { readonly enter: string }): Placed {
  return { name: `${name}_excerpt`, at, asm, elsewhere: `.globl _${name}; _${name}:\n${enter}\njmp _${name}_excerpt` };
}

export function text(name: string, at: number, value: string): Placed {
  return { name, at, asm: `.asciz "${value}"` };
}

/** Bytes that Melange checks and the stand-in never runs. */
export function sample(at: number, hex: string): Placed {
  return { name: `sample_${at.toString(16)}`, at, asm: bytes(hex) };
}
