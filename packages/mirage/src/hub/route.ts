import { type Memory, x86 } from "@melange/native";

/** Which calls an interceptor wants. Every part that is given must hold, and native code tests them. */
export interface CallFilter {
  /** The return address is at or above the first and below the second. */
  readonly callers?: readonly [start: number, end: number];
  /** The 32-bit argument at this index has this value. */
  readonly argument?: readonly [index: number, value: number];
  /** The address of a 32-bit word, from `allocate`, that is not zero. */
  readonly gate?: number;
}

/** The same test as the route's. `stack` points at the return address. */
export function passes({ callers, argument, gate }: CallFilter, memory: Memory, stack: number): boolean {
  if (callers && (memory.u32(stack) < callers[0] || memory.u32(stack) >= callers[1])) return false;
  if (argument && memory.u32(stack + 4 + 4 * argument[0]) !== argument[1] >>> 0) return false;
  return gate === undefined || memory.u32(gate) !== 0;
}

const [ifBelow, ifNotBelow, ifEqual, ifNotEqual] = [0x72, 0x73, 0x74, 0x75] as const;
const compareStack = (offset: number, value: number): number[] => [0x81, 0x7c, 0x24, offset, ...x86.dword(value)];

/** Code that jumps through `slot` for a call that passes, and otherwise falls through. */
function jumpIfPasses({ callers, argument, gate }: CallFilter, slot: number): number[] {
  let code = x86.jumpThrough(slot);
  const guard = (compare: number[], fails: number): void => {
    code = [...compare, fails, code.length, ...code];
  };
  if (gate !== undefined) guard([0x83, 0x3d, ...x86.dword(gate), 0], ifEqual);
  if (argument) guard(compareStack(4 + 4 * argument[0], argument[1]), ifNotEqual);
  if (callers) guard(compareStack(0, callers[0]), ifBelow);
  if (callers) guard(compareStack(0, callers[1]), ifNotBelow);
  return code;
}

/** Calls each native handler, and then goes on through the slot `scripted` if any filter passes, or else `original`. */
export function assembleRoute(
  handlers: readonly number[],
  filters: readonly CallFilter[],
  slots: { readonly scripted: number; readonly original: number },
): number[] {
  return [
    // push esp; mov eax, handler; call eax; pop ecx
    ...handlers.flatMap((handler) => [0x54, 0xb8, ...x86.dword(handler), 0xff, 0xd0, 0x59]),
    ...filters.flatMap((filter) => jumpIfPasses(filter, slots.scripted)),
    ...x86.jumpThrough(slots.original),
  ];
}
