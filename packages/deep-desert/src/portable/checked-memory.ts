import { formatAddress, Memory } from "@melange/native/layout";
import type { RawGame } from "./raw-game.ts";
import { bytesOf, maxBytes, type NumberType } from "./raw-values.ts";

type Access = Pick<RawGame, "read" | "write">;

/** Memory for mods: a bad address throws a `RangeError`, where the host's own would take the runtime down. */
export function checkedMemory(memory: Memory, { read, write }: Access): Memory {
  const isReadable = (address: number, length: number): boolean =>
    address >>> 0 === address && length >>> 0 === length && memory.isReadable(address, length);
  const refuse = (verb: string, address: number): never => {
    throw new RangeError(
      `The memory at ${address >>> 0 === address ? formatAddress(address) : address} cannot be ${verb}.`,
    );
  };

  const setBytes = (address: number, bytes: ArrayLike<number>): void => {
    if (bytes.length > maxBytes) throw new RangeError("At most 1 MB can be written at once.");
    if (address >>> 0 !== address || !write(address, new Uint8Array(bytes))) refuse("written", address);
  };
  const reader =
    <Name extends "u8" | "i8" | "u16" | "i16" | "u32" | "i32" | "u64" | "f32" | "f64">(name: Name, size: number) =>
    (address: number): ReturnType<Memory[Name]> =>
      (isReadable(address, size) ? memory[name](address) : refuse("read", address)) as ReturnType<Memory[Name]>;
  const writer =
    (type: NumberType) =>
    (address: number, value: number): void =>
      setBytes(address, bytesOf(type, value));

  // With no windows of its own, whatever is not replaced here works through what is.
  return Object.assign(new Memory(0, [], isReadable), {
    ...{ u8: reader("u8", 1), i8: reader("i8", 1), u16: reader("u16", 2), i16: reader("i16", 2) },
    ...{ u32: reader("u32", 4), i32: reader("i32", 4), u64: reader("u64", 8) },
    ...{ f32: reader("f32", 4), f64: reader("f64", 8) },
    ...{ setU8: writer("u8"), setU16: writer("u16"), setU32: writer("u32") },
    setU64: (address: number, value: bigint) => setBytes(address, new Uint8Array(BigUint64Array.of(value).buffer)),
    setF32: writer("f32"),
    setF64: writer("f64"),
    setBytes,
    bytes(address: number, length: number): Uint8Array {
      if (length > maxBytes) throw new RangeError("At most 1 MB can be read at once.");
      return (isReadable(address, length) && read(address, length)) || refuse("read", address);
    },
  });
}
