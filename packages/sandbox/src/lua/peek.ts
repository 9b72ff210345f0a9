// Looks into small Lua tables without the API, which takes five calls into wasm for each field.
import { layout, tags } from "./c-api.ts";
import type { LuaVm } from "./vm.ts";

const { table, node, string, slot } = layout;
/** Up to this many, going through a table's nodes is faster than hashing the key. */
const mostNodes = 8;

/** What the functions here give when only the API can tell, and for a key that is surely not there. */
export const [unknown, absent] = [-1, 0];

/** Where the nodes of a small table with no metatable end, or `unknown`. */
function endOfNodes({ i32, bytes }: LuaVm, at: number): number {
  const count = 1 << (bytes[at + table.nodesLog2] as number);
  if (count > mostNodes || i32[(at + table.metatable) >> 2] !== 0) return unknown;
  return (i32[(at + table.nodes) >> 2] as number) + count * node.size;
}

/** The address of the value under a short ASCII name, in the table at `at`. */
export function findField(vm: LuaVm, at: number, name: string): number {
  const { i32, bytes } = vm;
  const end = endOfNodes(vm, at);
  if (end === unknown || name.length > string.longestShort) return unknown;
  for (let place = i32[(at + table.nodes) >> 2] as number; place < end; place += node.size) {
    if (bytes[place + node.keyTag] !== tags.shortString) continue;
    const key = i32[(place + node.key) >> 2] as number;
    if (bytes[key + string.shortLength] !== name.length) continue;
    let same = 0;
    while (same < name.length && bytes[key + string.bytes + same] === name.charCodeAt(same)) same++;
    if (same === name.length) return place;
  }
  return absent;
}

/** The address of an item of the table's array part, counted from 0. */
export function findItem({ i32 }: LuaVm, at: number, index: number): number {
  const inArray = index < (i32[(at + table.arrayLimit) >> 2] as number) && i32[(at + table.metatable) >> 2] === 0;
  return inArray ? (i32[(at + table.array) >> 2] as number) + index * slot.size : unknown;
}

/** Copies from the table's array part up to the first item that is no number, and gives how many it has copied. */
export function copyNumbers({ i32, f64, bytes }: LuaVm, at: number, target: Float32Array): number {
  const count = Math.min(target.length, i32[(at + table.arrayLimit) >> 2] as number);
  let place = i32[(at + table.array) >> 2] as number;
  for (let index = 0; index < count; index++, place += slot.size) {
    const tag = bytes[place + slot.tag];
    if (tag === tags.float) target[index] = f64[place >> 3] as number;
    else if (tag !== tags.integer) return index;
    else target[index] = (i32[(place >> 2) + 1] as number) * 2 ** 32 + ((i32[place >> 2] as number) >>> 0);
  }
  return count;
}

/** Whether a table surely has no integer key, and so a length of 0. */
export function hasNoItems(vm: LuaVm, at: number): boolean {
  const { i32, bytes } = vm;
  const end = endOfNodes(vm, at);
  if (end === unknown || i32[(at + table.array) >> 2] !== 0) return false;
  for (let place = i32[(at + table.nodes) >> 2] as number; place < end; place += node.size) {
    if (bytes[place + node.keyTag] === tags.integer) return false;
  }
  return true;
}
