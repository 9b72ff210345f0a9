import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { type Command, CommandError, defineCommand, describeError, writeFileAtomic } from "@melange/core";
import type { Frames } from "@melange/engine";
import { readFrame, windowSize } from "@melange/gl";
import type * as Pngjs from "pngjs";
import { integer, minValue, number, object, pipe, string } from "valibot";

const whole = pipe(number(), integer(), minValue(0));

/** Runs `read` on the finished picture, `count` frames from now. */
export function afterFrames<Result>(frames: Frames, count: number, read: () => Result): Promise<Result> {
  const due = frames.count + count;
  return new Promise((settle, refuse) => {
    const listening = frames.onPresent.on((frame) => {
      if (frame < due) return;
      listening[Symbol.dispose]();
      try {
        settle(read());
      } catch (error) {
        refuse(new CommandError(describeError(error)));
      }
    });
  });
}

function saveScreenshot(frames: Frames, path: string): string {
  const { PNG } = createRequire(import.meta.url)("pngjs") as typeof Pngjs;
  const { width, height } = windowSize(frames.deviceContext);
  const picture = new PNG({ width, height });
  picture.data.set(readFrame(0, 0, width, height));
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic(path, PNG.sync.write(picture, { colorType: 2, filterType: 1 }));
  return path;
}

/** The stand-in serves the last three itself; on the real game these do. */
export function frameVerbs(frames: Frames): Command[] {
  const wait = (count: number): Promise<number> | number =>
    count > 0 ? afterFrames(frames, count, () => frames.count) : frames.count;
  return [
    defineCommand({
      name: "ready",
      summary: "Answers once the mods are loaded, which happens in the first frame.",
      run: () => wait(1 - frames.count),
    }),
    defineCommand({
      name: "wait",
      summary: "Lets that many frames pass and gives the frame number.",
      params: object({ frames: whole }),
      words: ["frames"],
      run: (params) => wait(params.frames),
    }),
    defineCommand({
      name: "pixel",
      summary: "[r, g, b] of the next presented frame, origin top left.",
      params: object({ x: whole, y: whole }),
      words: ["x", "y"],
      run: ({ x, y }) => afterFrames(frames, 1, () => [...readFrame(x, y, 1, 1).subarray(0, 3)]),
    }),
    defineCommand({
      name: "screenshot",
      summary: "Saves the next presented frame and gives the path.",
      params: object({ png: string() }),
      words: ["png"],
      run: ({ png }) => afterFrames(frames, 1, () => saveScreenshot(frames, resolve(png))),
    }),
  ];
}
