import { closeSync, fstatSync, openSync, readFileSync } from "node:fs";
import { errorCode } from "@melange/core";
import { type Memory, memoryOfBuffer } from "@melange/native/layout";
import { largeAddressAware } from "../bindings/identity.ts";

/** The game's exe is 6 MB. */
const maxBytes = 128 * 2 ** 20;
const x86 = 0x14c;
const [pe32, pe32Plus] = [0x10b, 0x20b];
const sectionHeaderBytes = 40;

/** A program as Windows lays it out. */
export interface ProgramImage {
  readonly memory: Memory;
  readonly base: number;
  bytes(address: number, length: number): Uint8Array;
}

export interface Program {
  readonly file: Buffer;
  readonly timestamp: number;
  readonly largeAddressAware: boolean;
  readonly image: ProgramImage;
  readonly exports: readonly string[];
}

/** `unusable` follows "is", as in "dinput8.dll is a 64-bit program". */
export type ProgramFile = Program | { readonly unusable: string };

function exportsOf({ memory, base }: ProgramImage, directory: number): string[] {
  if (directory === 0) return [];
  const count = Math.min(memory.pointerAt(base + directory + 24), 0x1000);
  const names = base + memory.pointerAt(base + directory + 32);
  return Array.from({ length: count }, (_, index) =>
    String.fromCharCode(...memory.terminatedBytes(base + memory.pointerAt(names + 4 * index), 64)),
  );
}

/** Throws a `RangeError` where a header points outside the file. */
function layOut(file: Buffer, header: number): ProgramFile {
  const optional = header + 24;
  const magic = file.readUInt16LE(optional);
  if (magic === pe32Plus) return { unusable: "a 64-bit program" };
  if (magic !== pe32 || file.readUInt16LE(header + 4) !== x86) return { unusable: "not a program for x86" };

  const [base, imageBytes] = [file.readUInt32LE(optional + 28), file.readUInt32LE(optional + 56)];
  if (imageBytes > maxBytes) throw new RangeError();
  const mapped = new Uint8Array(imageBytes);
  mapped.set(file.subarray(0, file.readUInt32LE(optional + 60)));
  const sections = optional + file.readUInt16LE(header + 20);
  for (let index = 0; index < file.readUInt16LE(header + 6); index++) {
    const word = (offset: number): number => file.readUInt32LE(sections + index * sectionHeaderBytes + offset);
    const [virtualBytes, address, storedBytes, storedAt] = [word(8), word(12), word(16), word(20)];
    if (storedBytes > 0 && storedAt + storedBytes > file.length) throw new RangeError();
    mapped.set(file.subarray(storedAt, storedAt + Math.min(storedBytes, virtualBytes || storedBytes)), address);
  }
  const memory = memoryOfBuffer(base, mapped.buffer);
  const image: ProgramImage = { memory, base, bytes: (address, length) => memory.bytes(address, length) };
  return {
    file,
    image,
    timestamp: file.readUInt32LE(header + 8),
    largeAddressAware: (file.readUInt16LE(header + 22) & largeAddressAware) !== 0,
    exports: exportsOf(image, file.readUInt32LE(optional + 96)),
  };
}

/** Lays a 32-bit exe or DLL out as Windows would load it. */
export function parseProgram(file: Buffer): ProgramFile {
  if (file.length === 0) return { unusable: "empty" };
  if (file.toString("latin1", 0, 2) !== "MZ") return { unusable: "not a Windows program" };
  try {
    const header = file.readUInt32LE(0x3c);
    return file.readUInt32LE(header) === 0x4550 ? layOut(file, header) : { unusable: "not a Windows program" };
  } catch {
    return { unusable: "damaged or cut short" };
  }
}

export function readProgram(path: string): ProgramFile {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    if (fstatSync(descriptor).size > maxBytes) return { unusable: "far too large" };
    return parseProgram(readFileSync(descriptor));
  } catch (error) {
    return { unusable: `not readable (${errorCode(error)})` };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
