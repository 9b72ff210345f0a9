import { array, assert, constantFrom, integer, property } from "fast-check";
import { expect, test } from "vitest";
import { Pace } from "./pace.ts";

function started(real = 1000): Pace {
  const pace = new Pace();
  pace.advance(real, false, real);
  return pace;
}

test("the clock runs at its speed with nothing lost to rounding, also where the real one wraps", async () => {
  const frames = array(integer({ min: 0, max: 40 }), { maxLength: 300 });
  const exact = property(
    constantFrom(0.25, 0.333, 1, 8),
    constantFrom(0, 2 ** 31 - 500),
    frames,
    (speed, start, steps) => {
      const pace = started(start);
      pace.speed = speed;
      let elapsed = 0;
      for (const step of steps) {
        elapsed += step;
        pace.advance((start + elapsed) | 0, false, start);
      }
      expect((pace.now - start) | 0).toBe(Math.floor((elapsed * Math.round(speed * 1000)) / 1000));
    },
  );
  await assert(exact, { seed: 1 });
});

test("a long frame is not made longer by the speed", () => {
  const pace = started();
  pace.speed = 8;
  pace.advance(1100, false, 1000);
  expect(pace.now).toBe(1320);
  pace.advance(2100, false, 1000);
  expect(pace.now).toBe(2320);
});

test("the game's own pause gets real time, since its time base moves with that", () => {
  const pace = started();
  pace.paused = true;
  pace.advance(1016, false, 1000);
  expect(pace.now).toBe(1000);
  pace.advance(1032, true, 1000);
  expect(pace.now).toBe(1016);
});

test("running to a tick stops with the first task of the next", () => {
  const pace = started();
  pace.target = 20;
  const times = [1, 2, 3].map((frame) => {
    pace.advance(1000 + frame, false, 1000);
    return pace.now;
  });
  expect(times).toEqual([1320, 1420, 1420]);
});
