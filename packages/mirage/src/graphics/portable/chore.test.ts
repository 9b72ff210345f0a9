import { Signal } from "@melange/core";
import { expect, test } from "vitest";
import { Chore } from "./chore.ts";

test("a chore runs while busy, seldom while watching, and leaves the frame alone when done", async () => {
  const [onFrame, ran] = [new Signal(), []];
  const answers = ["busy", "watch", "watch", "done"];
  const chore = new Chore(onFrame, (frame) => ran.push(frame) && answers.shift());
  expect(onFrame.size).toBe(0);
  const settled = chore.settled();
  for (let frame = 1; frame <= 70; frame++) onFrame.emit(frame);
  await settled;
  chore.wake();
  onFrame.emit(71);
  expect([ran, onFrame.size]).toEqual([[1, 2, 62, 71], 0]);
});
