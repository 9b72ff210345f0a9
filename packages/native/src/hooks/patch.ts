import { disposable } from "@melange/core";
import { bridge } from "../bridge.ts";
import { formatAddress, formatBytes, matches, parsePattern } from "../layout/bytes.ts";
import type { CodeSite } from "../layout/signature.ts";
import { memory } from "../process-memory.ts";
import { win32 } from "../win32.ts";
import { HookError } from "./hook-error.ts";

const virtualProtect = win32<[number, number, number, Uint32Array], number>(
  "kernel32",
  "int __stdcall VirtualProtect(uintptr_t, size_t, uint32_t, void *)",
);
const flushInstructionCache = win32<[number, number, number], number>(
  "kernel32",
  "int __stdcall FlushInstructionCache(intptr_t, uintptr_t, size_t)",
);

const pageBytes = 4096;
const executeReadWrite = 0x40;
const currentProcess = -1;

const applied = new Set<Patch>();

function writeProtected(address: number, bytes: Uint8Array): void {
  using protections = new DisposableStack();
  for (let page = address - (address % pageBytes); page < address + bytes.length; page += pageBytes) {
    const before = new Uint32Array(1);
    if (!virtualProtect(page, 1, executeReadWrite, before)) {
      throw new HookError("protected", address, `the memory at ${formatAddress(address)} cannot be made writable`);
    }
    protections.defer(() => virtualProtect(page, 1, before[0] as number, before));
  }
  bridge.storeCode(address, bytes);
  flushInstructionCache(currentProcess, address, bytes.length);
}

/** Bytes that we have overwritten. No two patches overlap. */
export class Patch {
  readonly address: number;
  readonly original: Uint8Array;
  readonly replacement: Uint8Array;

  constructor(address: number, replacement: ArrayLike<number>) {
    this.address = address;
    this.replacement = Uint8Array.from(replacement);
    this.original = originalBytes(address, replacement.length);
    for (const other of applied) {
      if (other.address < address + replacement.length && address < other.address + other.original.length) {
        const message = `the code at ${formatAddress(address)} is already patched, from ${formatAddress(other.address)}`;
        throw new HookError("overlap", address, message);
      }
    }
    writeProtected(address, this.replacement);
    applied.add(this);
  }

  /** Puts the original back, unless someone else has written here since. Says whether it did. */
  undo(): boolean {
    applied.delete(this);
    const { intact } = this;
    if (intact) writeProtected(this.address, this.original);
    return intact;
  }

  get intact(): boolean {
    const { address, replacement } = this;
    const { length } = replacement;
    return memory.isReadable(address, length) && matches([...replacement], memory.bytes(address, length));
  }
}

/** Where someone else has since written over a patch of ours. */
export function overwrittenPatches(): { address: number; length: number }[] {
  return [...applied].flatMap(({ intact, address, original }) => (intact ? [] : { address, length: original.length }));
}

/** Memory as it would be without our patches. */
export function originalBytes(address: number, length: number): Uint8Array {
  if (!memory.isReadable(address, length)) {
    throw new HookError("unreadable", address, `there is no code at ${formatAddress(address)}`);
  }
  const bytes = memory.bytes(address, length);
  for (const patch of applied) {
    for (const [index, byte] of patch.original.entries()) {
      const at = patch.address + index - address;
      if (at >= 0 && at < length) bytes[at] = byte;
    }
  }
  return bytes;
}

/** Throws `HookError` unless the site holds its expected bytes, our own patches aside. */
export function checkSite({ address, startsWith, checkedFrom = address }: CodeSite): void {
  const expected = parsePattern(startsWith);
  const found = originalBytes(checkedFrom, expected.length);
  if (matches(expected, found)) return;
  throw new HookError(
    "different",
    checkedFrom,
    `the code at ${formatAddress(checkedFrom)} is ${formatBytes(found)}, not ${startsWith}. ` +
      "Another plugin may have changed it; try without the others",
  );
}

/** Overwrites code, after checking it, until disposed. */
export function patchBytes(site: CodeSite, replacement: ArrayLike<number>): Disposable {
  checkSite(site);
  const patch = new Patch(site.address, replacement);
  return disposable(() => patch.undo());
}
