import { InputList, inputKinds } from "@melange/engine/bindings";
import { memoryOfBuffer } from "@melange/native/layout";
import { assert, constantFrom, integer, property, tuple } from "fast-check";
import { describe, expect, test } from "vitest";
import { type Carried, findCarried, findDuplicates } from "./pending-inputs.ts";

const [store, pendingAt, wholeTurnAt] = [0x1_0000, 0x1_1000, 0x1_2000];

/** Each entry is filled with its number. */
function storeWith(kind, pendingEntries: number[], wholeTurnEntries: number[]) {
  const memory = memoryOfBuffer(store, new ArrayBuffer(0x3000));
  const fill = (offset: number, first: number, entries: number[]) => {
    const bytes = entries.flatMap((entry) => Array(kind.entryBytes).fill(entry));
    memory.setBytes(first, bytes);
    return Object.assign(InputList.at(memory, store + offset), { proxy: 0x77, first, end: first + bytes.length });
  };
  const pending = fill(kind.pending, pendingAt, pendingEntries);
  const wholeTurn = fill(kind.wholeTurn, wholeTurnAt, wholeTurnEntries);
  return { memory, pending, wholeTurn, find: () => findCarried(memory, store, kind) };
}

describe.each(inputKinds)("$name inputs", (kind) => {
  test("are erased when they are the last of the turn's", () => {
    const { memory, find } = storeWith(kind, [2, 3], [1, 2, 3]);
    const span = { proxy: 0x77, first: pendingAt, end: pendingAt + 2 * kind.entryBytes };
    expect(findDuplicates(memory, find() as Carried)).toEqual(span);
  });

  test("may differ in padding and in a string's pointer, and in no other byte", () => {
    const tolerated = Array.from({ length: kind.entryBytes }, (_, at) => at).filter((at) => {
      const { memory, find } = storeWith(kind, [2, 3], [1, 2, 3]);
      memory.setU8(pendingAt + kind.entryBytes + at, 0xee);
      return typeof find() === "object";
    });
    expect(tolerated).toEqual(kind.name === "string" ? [6, 7, 12, 13, 14, 15] : [6, 7]);
  });
});

const [kind] = inputKinds;

test("an empty queue needs nothing, and one that is not the turn's tail is left alone", () => {
  expect(storeWith(kind, [], [1]).find()).toBeUndefined();
  expect(storeWith(kind, [1, 2], [1, 2, 3]).find()).toContain("not the last");
  expect(storeWith(kind, [0, 1], [1]).find()).toContain("not the last");
});

test("a queue that changed during the resend, or has no proxy, is left alone", () => {
  const { memory, pending, find } = storeWith(kind, [3], [3]);
  const carried = find() as Carried;
  pending.proxy = 0;
  expect(findDuplicates(memory, carried)).toContain("no iterator proxy");
  pending.end += kind.entryBytes;
  expect(findDuplicates(memory, carried)).toContain("changed");
});

test("wild lists are never followed", () => {
  const near = integer({ min: store - 40, max: store + 0x3040 });
  const pointer = tuple(constantFrom(0, 0, 0xfff0_0000 - store), near).map(([far, address]) => far + address);
  assert(
    property(pointer, pointer, pointer, pointer, (first, end, turnFirst, turnEnd) => {
      const { pending, wholeTurn, find } = storeWith(kind, [], []);
      Object.assign(pending, { first, end });
      Object.assign(wholeTurn, { first: turnFirst, end: turnEnd });
      expect(find).not.toThrow();
    }),
    { seed: 1077, numRuns: 2000 },
  );
});
