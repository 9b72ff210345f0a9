import { modClock } from "@melange/core";
import { expect, test } from "vitest";
import { CostMeter } from "./meter.ts";

test("each kind of cost gets its verdict, one long frame blames nobody, and nothing is timed afterwards", () => {
  const spent = {
    light: () => 0.5,
    unlucky: (frame) => (frame === 900 ? 40 : 0),
    jerky: (frame) => (frame % 100 === 0 ? 12 : 0),
    heavy: () => 5,
    reformed: (frame) => (frame < 300 ? 50 : 0),
    shader: () => 0,
  };
  const meter = new CostMeter();
  meter.add(() => [
    { id: "shader", gpuMs: 3, bytes: 10 },
    { id: "shader", gpuMs: 2, draws: 7 },
  ]);
  const running = meter.start();
  for (let frame = 0; frame < 1000; frame++) {
    for (const [id, time] of Object.entries(spent)) modClock.meter(id, time(frame));
    meter.endFrame();
  }
  const { mods, verdict } = meter.report(Object.keys(spent).map((id) => ({ id, name: id })));
  expect(mods.map(({ id, verdict }) => `${id} ${verdict}`).join()).toBe(
    "heavy slow,jerky stutters,shader slow,light fine,unlucky fine,reformed fine",
  );
  expect(mods[2]).toMatchObject({ gpuMs: 5, bytes: 10, draws: 7 });
  expect(verdict).toContain("heavy slows the game: it takes 5.0 ms of each frame");
  running[Symbol.dispose]();
  expect(modClock.meter).toBeUndefined();
});
