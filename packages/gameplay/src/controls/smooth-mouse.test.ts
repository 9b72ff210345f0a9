import { memoryLog } from "@melange/core";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Carry } from "./carry.ts";
import { SmoothMouse } from "./smooth-mouse.ts";

function setUp() {
  const log = memoryLog();
  const raw = { register: vi.fn(() => true), isExpected: vi.fn(() => true), now: vi.fn(() => 0) };
  const smooth = new SmoothMouse(raw, log.category("controls"));
  /** What is posted when the game itself has seen the mouse move by `seen`. */
  const flush = (seen: number, at = raw.now(), sensitivity = 1) => {
    raw.now.mockReturnValue(at);
    const motion = { motionX: seen, motionY: 0, sensitivity };
    smooth.replace(motion);
    return motion.motionX;
  };
  return { smooth, raw, flush, warnings: () => log.records.filter(({ lvl }) => lvl === "warn") };
}

test("scaled motion never strays a whole count from the exact sum", async () => {
  const moves = fc.array(fc.integer({ min: -50, max: 50 }), { maxLength: 200 });
  await fc.assert(
    fc.property(moves, fc.double({ min: 0.25, max: 3, noNaN: true }), (counts, factor) => {
      const carry = new Carry();
      let drift = 0;
      for (const count of counts) {
        carry.scale(count, -count, factor);
        drift += carry.x - count * factor;
        expect(carry.x + carry.y).toBe(0);
        expect(Math.abs(drift)).toBeLessThan(1.000001);
      }
    }),
    { seed: 4 },
  );
});

test("the game's motion stands until a raw event counts, and a refused registration is logged", () => {
  const { smooth, raw, flush, warnings } = setUp();
  raw.register.mockReturnValue(false);
  smooth.register();
  expect(warnings()).toHaveLength(1);
  smooth.add(0, 0);
  raw.isExpected.mockReturnValueOnce(false);
  smooth.add(4, 0);
  expect(flush(7)).toBe(7);
  smooth.add(1, 0);
  smooth.add(2, 0);
  expect([flush(7, 0, 0.5), flush(7)]).toEqual([1, 0]);
});

test("it falls back only after six silent flushes and 750 ms, registers every 5 s, and resumes", () => {
  const { smooth, raw, flush, warnings } = setUp();
  smooth.add(1, 0);
  flush(1, 0);
  for (let done = 0; done < 20; done++) expect(flush(7, 749)).toBe(0);
  smooth.add(1, 0);
  flush(1, 1000);
  raw.isExpected.mockReturnValueOnce(false);
  expect([7, 0, 7, 7, 7, 7, 7, 7].map((seen) => flush(seen, 2000))).toEqual([0, 0, 0, 0, 0, 0, 0, 7]);
  for (const at of [6999, 7000, 7001, 12_000]) expect(flush(7, at)).toBe(7);
  expect(raw.register).toHaveBeenCalledTimes(2);
  expect(warnings()).toHaveLength(1);
  smooth.add(2, 0);
  expect(flush(7)).toBe(2);
});
