import { allocateCode } from "../allocate.ts";
import { formatAddress, formatBytes } from "../layout/bytes.ts";
import { findImportSlot } from "../layout/pe.ts";
import type { CodeSite } from "../layout/signature.ts";
import { memory } from "../process-memory.ts";
import { findModule } from "../win32.ts";
import { HookError } from "./hook-error.ts";
import { checkSite, originalBytes, Patch } from "./patch.ts";
import { displacedAtMost, relocate } from "./relocate.ts";
import { Site } from "./site.ts";
import { dword, jump } from "./x86.ts";

/** A function as one module imports it. */
export interface ImportTarget {
  readonly dll: string;
  /** Its name or its ordinal. */
  readonly import: string | number;
  /** The importing DLL, if not the exe. */
  readonly importer?: string;
}

export interface VtableTarget {
  readonly vtable: number;
  readonly slot: number;
  /** The function that must be in the slot. */
  readonly holds?: number;
}

export type Target = CodeSite | ImportTarget | VtableTarget;

const trampolineCapacity = 64;

/** Reused while the place holds the same bytes, so that hooking again takes no more memory. */
const known = new Map<number, { site: Site; original: Uint8Array }>();

function reusable(address: number): Site | undefined {
  const found = known.get(address);
  if (!found || found.site.abandoned) return undefined;
  const unchanged = formatBytes(originalBytes(address, found.original.length)) === formatBytes(found.original);
  return unchanged ? found.site : undefined;
}

/** Copies the instructions under a jump at `address` to where they can still run. `original` is those that moved. */
export function displace(address: number): { trampoline: number; original: Uint8Array } {
  let available = displacedAtMost;
  while (available > 1 && !memory.isReadable(address, available)) available--;
  const original = originalBytes(address, available);
  const trampoline = allocateCode(trampolineCapacity);
  const { code, displaced } = relocate(original, address, trampoline);
  memory.setBytes(trampoline, code);
  return { trampoline, original: original.subarray(0, displaced) };
}

/** The rest of the displaced bytes stay as they are, but belong to the patch so that no other can take them. */
export function patchJump(address: number, to: number, displaced: Uint8Array): Patch {
  const code = jump(address, to);
  return new Patch(address, [...code, ...displaced.subarray(code.length)]);
}

function inlineSite(address: number): Site {
  const { trampoline, original } = displace(address);
  const site = new Site(formatAddress(address), trampoline, ({ door }) => patchJump(address, door, original));
  known.set(address, { site, original });
  return site;
}

function pointerIn(slot: number): number {
  return new DataView(originalBytes(slot, 4).buffer).getUint32(0, true);
}

function slotSite(slot: number, name: string): Site {
  const site = new Site(name, pointerIn(slot), ({ door }) => new Patch(slot, dword(door)));
  known.set(slot, { site, original: originalBytes(slot, 4) });
  return site;
}

function importSlot({ dll, import: name, importer }: ImportTarget): number {
  const base = findModule(importer);
  const slot = base && findImportSlot(memory, base, dll, name);
  if (!slot) throw new HookError("no-import", base ?? 0, `${importer ?? "the game"} does not import ${dll}!${name}`);
  return slot;
}

function vtableSlot({ vtable, slot, holds }: VtableTarget): number {
  const address = vtable + 4 * slot;
  const found = pointerIn(address);
  if (holds === undefined || found === holds) return address;
  const place = `slot ${slot} of the vtable at ${formatAddress(vtable)}`;
  throw new HookError("different", address, `${place} holds ${formatAddress(found)}, not ${formatAddress(holds)}`);
}

/** Checks a target, and gives the one site that all its hooks share. */
export function siteOf(target: Target): Site {
  if ("address" in target) {
    checkSite(target);
    return reusable(target.address) ?? inlineSite(target.address);
  }
  const slot = "vtable" in target ? vtableSlot(target) : importSlot(target);
  return reusable(slot) ?? slotSite(slot, "vtable" in target ? formatAddress(slot) : `${target.dll}!${target.import}`);
}
