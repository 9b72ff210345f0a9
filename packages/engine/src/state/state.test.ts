import { memoryOfBuffer } from "@melange/native/layout";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { demangle, GameClasses } from "./classes.ts";
import { ControlGroups } from "./control-groups.ts";
import { readEntities } from "./entities.ts";
import { GameState } from "./game-state.ts";
import { Land } from "./land.ts";
import { readTeams, readWorms } from "./worms.ts";

const [base, heap, end] = [0x400000, 0x9c0000, 0x9d0000];

/** The exe's range and a small heap, all zero. `call` stands for the game's functions. */
function fakeGame(call: (address: number, ...args: number[]) => unknown = () => 0) {
  const memory = memoryOfBuffer(base, new ArrayBuffer(end - base));
  memory.setU32(base + 0x3c, 0x80);
  memory.setU32(base + 0xd0, heap - base);
  let next = heap;
  const allocate = (size: number) => {
    next += size;
    return next - size;
  };
  /** A block with these dwords, by offset. */
  const block = (words: Record<number, number>, size = 0x200) => {
    const address = allocate(size);
    for (const [offset, value] of Object.entries(words)) memory.setU32(address + Number(offset), value);
    return address;
  };
  const text = (value: string) => {
    const address = allocate(value.length + 1);
    memory.setBytes(address, Buffer.from(value, "latin1"));
    return address;
  };
  const worm = (slot: number, words: Record<number, number>) => {
    const container = block({ 0: 0x8747d4, ...words });
    memory.setU32(0x95b4a8 + 4 * slot, block({ 4: block({ 28: container }) }));
    return container;
  };
  return { memory, block, text, worm, access: { memory, allocate, nativeCaller: () => call } as never };
}

describe("worms", () => {
  test("are left out when a link is null or wild, the class is wrong, or the slot is unused", () => {
    const { memory, block, text, worm } = fakeGame();
    memory.setU32(0x95b4a8, 0xdead0000);
    memory.setU32(0x95b4a8 + 4, block({ 4: 0xdead0000 }));
    memory.setU32(0x95b4a8 + 8, block({ 4: block({ 28: end - 8 }) }));
    worm(3, { 0: 0x874e40, 292: 1 });
    worm(4, { 176: text("") });
    worm(5, { 176: 0xdead0000, 292: 1 });
    worm(15, { 176: text("Ren\xe9e \xd0\x96") });
    expect(readWorms(memory)).toMatchObject([
      { slot: 5, name: "", alive: true },
      { slot: 15, name: "Renée Ж", active: false, alive: false },
    ]);
  });

  test("are not alive once drowned, hold only weapons 1 to 65, and have finite numbers", () => {
    const { memory, worm } = fakeGame();
    worm(0, { 292: 1, 240: 8, 244: 66, 56: 0x7fc00000, 144: 0x7f800000 });
    worm(1, { 292: 1, 240: 7, 244: 65 });
    expect(readWorms(memory)).toMatchObject([
      { alive: false, weapon: -1, pos: { x: 0 }, yaw: 0 },
      { alive: true, weapon: 65 },
    ]);
  });
});

test("no reader throws, whatever the heap holds", async () => {
  const { memory } = fakeGame();
  const word = fc.oneof(
    { weight: 6, arbitrary: fc.integer({ min: 0, max: 0x7f }).map((at) => end - 0x200 + 4 * at) },
    fc.constantFrom(0, 1, 3, 0x10000, 0x8747d4, 0x874e40, 0xffffffff, end - 1),
    fc.nat(),
  );
  const roots = [0x95b4a8, 0x95b528, 0x96d030, 0x95b2a4];
  await fc.assert(
    fc.property(fc.array(word, { minLength: 132, maxLength: 132 }), (words) => {
      for (const [index, value] of words.entries()) memory.setU32(roots[index] ?? end - 0x210 + 4 * index, value);
      expect(readWorms(memory).length + readTeams(memory).length).toBeLessThanOrEqual(2);
      expect(readEntities(memory, new GameClasses(memory)).length).toBeLessThanOrEqual(4096);
      expect(new ControlGroups(memory).mappings(3).every(({ view }) => view.type === 3)).toBe(true);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("class names are read only inside the exe", () => {
  const { memory, block } = fakeGame();
  memory.setBytes(0x900108, Buffer.from(".?AVInner@Outer@@"));
  memory.setU32(0x90000c, 0x900100);
  memory.setU32(0x8ffff0, 0x900000);
  memory.setU32(0x8fffe0, block({ 12: 0x900100 }));
  const classes = new GameClasses(memory);
  expect([classes.of(0x8ffff4).name, classes.of(0x8fffe4).name]).toEqual(["Outer::Inner", "vtbl:0x008fffe4"]);
  expect(demangle(".?AV?$List@H@@")).toBe("?$List@H");
});

test("an inspection marks what cannot be read, and stops at 4096 bytes", () => {
  const { memory, access } = fakeGame();
  const state = new GameState(access, { inMatch: false } as never);
  memory.setU8(end - 1, 0xab);
  expect(state.inspect(end - 2, 4).hex).toBe("00ab????");
  expect(state.inspect(base, 1e9).hex).toHaveLength(8192);
  expect(state.snapshot()).toMatchObject({ worms: [], match: { activeWorm: -1, currentTeam: -1, theme: "" } });
});

test("a control group is active within the range in use, by its own bit or the service's", () => {
  const { memory, block } = fakeGame();
  const groups = new ControlGroups(memory);
  expect(groups.active()).toEqual([]);
  const array = block({ 44: 1, 92: 1, 140: 2, 188: 1, 236: 1 }, 19 * 0x30);
  const service = block({ 220: 1, 224: 3, 228: block({ 0: array }) });
  memory.setU32(0x95b2a4, service);
  expect(groups.active()).toEqual(["InGame", "WormFirstPersonAiming"]);
  memory.setU8(service + 0x75, 4);
  expect(groups.active()).toEqual(["InGame", "WormAiming", "WormFirstPersonAiming"]);
});

describe("a land ray", () => {
  function landThatReports(step: number, time: number, normal = [0, 0, 0]) {
    const game = fakeGame(() => {
      game.memory.setU32(0x952cfc, step);
      game.memory.setF32(0x952cf8, time);
      for (const [axis, value] of normal.entries()) game.memory.setF32(0x952d64 + 4 * axis, value);
      return 0x952d64;
    });
    const land = new Land(game.access);
    return { ...game, cast: () => land.cast(0, 10, 0, 0, 0, 0) };
  }

  test.each([
    [1001, 1001],
    [1000, 1000.5],
    [5, Number.NaN],
  ])("misses at step %d and time %d", (step, time) => {
    expect(landThatReports(step, time).cast()).toBeUndefined();
  });

  test("faces back along itself where the game has no normal, and never starts before 0", () => {
    expect(landThatReports(0, -1).cast()).toEqual([0, 0, 1, 0]);
    expect(landThatReports(500, 500, [Number.NaN, 0, 0]).cast()).toEqual([0.5, 0, 1, 0]);
    expect(landThatReports(1000, 1000, [0, 0, -7]).cast()).toEqual([1, 0, 0, -1]);
  });

  test.each([
    ["a landscape of another class", 0x955638, 0x900000],
    ["a wild heightmap", 0x952ad4, 0xdead0000],
    ["frames that end before they start", 0x955740, 8],
    ["frames that start at null", 0x955744, 8],
  ])("is not cast on %s", (_, address, value) => {
    const { memory, cast } = landThatReports(5, 5);
    memory.setU32(address, value);
    expect(cast()).toBe("unfit");
  });
});
