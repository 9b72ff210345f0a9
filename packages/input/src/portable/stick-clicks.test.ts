import { expect, test } from "vitest";
import { PadButton } from "./pad.ts";
import { bothSticks, StickClicks } from "./stick-clicks.ts";

const bits = { ".": 0, L: PadButton.leftStick, R: PadButton.rightStick, B: bothSticks };

test.each([
  ["both sticks, never quite together", ".LLBBBRRRRRRRR.", "..............."],
  ["one stick, held", ".RRRRRRRR.", "......RRR."],
  ["one stick, tapped", ".LL..", "...L."],
  ["one stick after both", "BB.LLLLLL.", "........L."],
])("of %s, the game sees only what is its own", (_, pressed, seen) => {
  const clicks = new StickClicks();
  const withA = (frames: string) => [...frames].map((key) => bits[key as keyof typeof bits] | PadButton.a);
  expect(withA(pressed).map((buttons, frame) => clicks.filter(buttons, frame))).toEqual(withA(seen));
});
