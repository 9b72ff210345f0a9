import type { Memory } from "./memory.ts";

/** How one kind of value sits in memory. */
export interface NativeType<Value> {
  readonly size: number;
  /** Returned on the x87 stack, and never passed in a register. */
  readonly isFloat?: boolean;
  read(memory: Memory, address: number): Value;
  write(memory: Memory, address: number, value: Value): void;
}

export type ValueOf<Type> = Type extends NativeType<infer Value> ? Value : never;
export type Vec3 = [x: number, y: number, z: number];

export const u8: NativeType<number> = {
  size: 1,
  read: (memory, address) => memory.u8(address),
  write: (memory, address, value) => memory.setU8(address, value),
};
export const u16: NativeType<number> = {
  size: 2,
  read: (memory, address) => memory.u16(address),
  write: (memory, address, value) => memory.setU16(address, value),
};
export const u32: NativeType<number> = {
  size: 4,
  read: (memory, address) => memory.u32(address),
  write: (memory, address, value) => memory.setU32(address, value),
};
export const u64: NativeType<bigint> = {
  size: 8,
  read: (memory, address) => memory.u64(address),
  write: (memory, address, value) => memory.setU64(address, value),
};
export const i8: NativeType<number> = { ...u8, read: (memory, address) => memory.i8(address) };
export const i16: NativeType<number> = { ...u16, read: (memory, address) => memory.i16(address) };
export const i32: NativeType<number> = { ...u32, read: (memory, address) => memory.i32(address) };
export const f32: NativeType<number> = {
  size: 4,
  isFloat: true,
  read: (memory, address) => memory.f32(address),
  write: (memory, address, value) => memory.setF32(address, value),
};
export const f64: NativeType<number> = {
  size: 8,
  isFloat: true,
  read: (memory, address) => memory.f64(address),
  write: (memory, address, value) => memory.setF64(address, value),
};

/** C++'s one-byte `bool`. */
export const bool: NativeType<boolean> = {
  size: 1,
  read: (memory, address) => memory.u8(address) !== 0,
  write: (memory, address, value) => memory.setU8(address, value ? 1 : 0),
};

export const pointer: NativeType<number> = u32;

/** The result of a function that has none. */
export const nothing: NativeType<void> = { size: 0, read: () => undefined, write: () => undefined };

export const vec3: NativeType<Vec3> = {
  size: 12,
  read: (memory, address) => [memory.f32(address), memory.f32(address + 4), memory.f32(address + 8)],
  write(memory, address, value): void {
    for (const [axis, coordinate] of value.entries()) memory.setF32(address + 4 * axis, coordinate);
  },
};

/** A `char*`, read as text of at most `limit` bytes. Null reads as `undefined`. To write one, write a `pointer`. */
export function textPointer(limit: number, decode: (bytes: Uint8Array) => string): NativeType<string | undefined> {
  return {
    size: 4,
    read(memory, address): string | undefined {
      const text = memory.u32(address);
      return text === 0 ? undefined : decode(memory.terminatedBytes(text, limit));
    },
    write(): never {
      throw new TypeError("Text cannot be written in place. Allocate it, and write its address.");
    },
  };
}
