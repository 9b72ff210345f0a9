import { expect, test } from "vitest";
import { borderless, fillsMonitor, placeAgain } from "./placement.ts";

const monitor = { left: -1920, top: 0, width: 1920, height: 1080 };
const saved = { left: -900, top: 40, width: 800, height: 600 };

test("a maximised window with a title bar is not fullscreen until it has lost its frame", () => {
  const maximised = {
    style: 0x15cf_0000,
    extendedStyle: 0x4_0300,
    rect: { left: -1928, top: -8, width: 1936, height: 1096 },
  };
  expect(fillsMonitor(maximised, monitor)).toBe(false);
  const full = borderless(maximised, monitor);
  expect(full).toEqual({ style: 0x9400_0000, extendedStyle: 0x4_0000, rect: monitor });
  expect([fillsMonitor(full, monitor), fillsMonitor({ ...full, rect: saved }, monitor)]).toEqual([true, false]);
});

test("a window goes back where it was, unless too little of it would be on a monitor", () => {
  const home = { left: 0, top: 0, width: 1280, height: 500 };
  expect(placeAgain(saved, monitor, home)).toBe(saved);
  expect(placeAgain({ ...saved, left: -672 }, home, home).left).toBe(-672);
  expect(placeAgain({ ...saved, left: -673 }, home, home)).toEqual({ ...saved, left: 240, top: 0 });
});
