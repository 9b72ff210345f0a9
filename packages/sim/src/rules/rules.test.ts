import { Hash64 } from "@melange/core/hash64";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type AnchoredWorm, Anchors } from "./anchors.ts";
import { maxHoldTicks, TurnHold } from "./turn-hold.ts";

function hashOf(part: { feed(hash: Hash64): void }): string {
  const hash = new Hash64();
  part.feed(hash);
  return hash.hex;
}

function holding() {
  const clock = { tick: 0 };
  const told: [string, number, number][] = [];
  const hold = new TurnHold(clock, {
    begin: (ticks) => told.push(["begin", ticks, clock.tick]),
    end: (ticks) => told.push(["end", ticks, clock.tick]),
  });
  function step(): void {
    clock.tick++;
    hold.step();
  }
  return { hold, told, step };
}

test("a hold takes one start, swallows those during it, and shows in the hash at each stage", () => {
  const { hold, told, step } = holding();
  const hashes = [hashOf(hold)];
  expect(hold.defersStart()).toBe(false);
  for (const act of [() => hold.ask(2), () => hold.defersStart(), step, step]) {
    act();
    hashes.push(hashOf(hold));
    if (hold.remaining === 1) expect(hold.defersStart()).toBe(true);
  }
  expect(told.flat()).toEqual(["begin", 2, 0, "end", 2, 2]);
  expect([new Set(hashes).size, hold.defersStart()]).toEqual([5, false]);
});

test("however a script extends a hold, it ends once and within the limit", () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: maxHoldTicks }), fc.integer({ min: 1, max: 4000 }), (ticks, period) => {
      const { hold, told, step } = holding();
      hold.ask(ticks);
      hold.defersStart();
      for (let tick = 1; tick <= maxHoldTicks && told.length === 1; tick++) {
        if (tick % period === 0) hold.ask(maxHoldTicks);
        step();
      }
      expect(told[1]?.[1]).toBe(period <= ticks ? maxHoldTicks : ticks);
    }),
    { seed: 1, numRuns: 50 },
  ));

test("an anchor keeps its first pin and the worm's other flags, and lets a dying worm go", () => {
  const worm: AnchoredWorm = {
    ...{ position: [1, 2, 3], velocity: [0, 1, 0], flags: 0x8000_0001 },
    ...{ active: true, health: 5, physicsState: 0 },
  };
  const anchors = new Anchors((slot) => (slot === 2 ? worm : undefined));
  const hashes = [hashOf(anchors)];
  expect([anchors.add(1), anchors.add(2)]).toEqual(["no worm", undefined]);
  Object.assign(worm, { position: [9, 9, 9], flags: 0x8000_0001 });
  anchors.add(2);
  expect(worm).toMatchObject({ position: [1, 2, 3], velocity: [0, 0, 0], flags: 0x8000_0031 });
  hashes.push(hashOf(anchors));

  Object.assign(worm, { position: [1, -5, 3], physicsState: 7 });
  anchors.repinAll();
  expect([worm.position, anchors.isPinned(2), anchors.add(2)]).toEqual([[1, -5, 3], false, "dead"]);
  expect(new Set([...hashes, hashOf(anchors)]).size).toBe(3);
  anchors.removeAll();
  expect([worm.flags, hashOf(anchors)]).toEqual([0x8000_0001, hashes[0]]);
});
