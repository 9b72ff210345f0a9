import { type InputKind, InputList } from "@melange/engine/bindings";
import type { Memory } from "@melange/native/layout";

/** A turn brings some thousands at most. */
const maxEntries = 100_000;

interface Span {
  readonly proxy: number;
  readonly first: number;
  readonly end: number;
}

/** Pending inputs that the resend is about to carry. */
export interface Carried {
  readonly kind: InputKind;
  readonly list: number;
  readonly bytes: Uint8Array;
}

function spanOf(memory: Memory, address: number, { entryBytes }: InputKind): Span | undefined {
  const list = InputList.tryAt(memory, address);
  if (!list) return undefined;
  const { proxy, first, end } = list;
  const length = end - first;
  const isWhole = length >= 0 && length % entryBytes === 0 && length <= maxEntries * entryBytes;
  return isWhole && (length === 0 || memory.isReadable(first, length)) ? { proxy, first, end } : undefined;
}

/** Before the resend. Gives nothing for an empty list, and for one that must be left alone, why. */
export function findCarried(memory: Memory, store: number, kind: InputKind): Carried | string | undefined {
  const list = store + kind.pending;
  const pending = spanOf(memory, list, kind);
  if (pending && pending.first === pending.end) return undefined;
  const wholeTurn = spanOf(memory, store + kind.wholeTurn, kind);
  if (!pending || !wholeTurn) return "a list is not well formed";
  const bytes = memory.bytes(pending.first, pending.end - pending.first);
  const tail = wholeTurn.end - bytes.length;
  const isTail =
    tail >= wholeTurn.first &&
    bytes.every((byte, at) => kind.ignored.includes(at % kind.entryBytes) || byte === memory.u8(tail + at));
  return isTail ? { kind, list, bytes } : "they are not the last of those that were resent";
}

/** After the resend. Gives what to erase, or why not. */
export function findDuplicates(memory: Memory, { kind, list, bytes }: Carried): Span | string {
  const pending = spanOf(memory, list, kind);
  if (!pending || Buffer.compare(memory.bytes(pending.first, pending.end - pending.first), bytes) !== 0) {
    return "they changed during the resend";
  }
  // The game's checked iterators trap on a null one.
  return pending.proxy === 0 ? "their list has no iterator proxy" : pending;
}
