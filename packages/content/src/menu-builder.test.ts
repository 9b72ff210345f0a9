import { Signal } from "@melange/core";
import { expect, test } from "vitest";
import { MenuBuilder, settleFrames } from "./menu-builder.ts";

function setUp() {
  const onUpdate = new Signal<[number]>();
  const builds = [];
  const world = { inMenus: true, used: [], builds, onUpdate };
  const builder = new MenuBuilder<string>(
    { onUpdate },
    {
      inMenus: () => world.inMenus,
      build: () => new Promise((resolve, reject) => builds.push({ resolve, reject })),
      use: (built) => world.used.push(built),
      fail: (reason) => world.used.push(`failed: ${reason}`),
    },
  );
  async function pass(frames: number) {
    await Promise.resolve();
    for (let frame = 0; frame < frames; frame++) onUpdate.emit(frame);
  }
  return { world, builder, pass };
}

test("it hears no frame until asked, and neither builds nor uses outside settled menus", async () => {
  const { world, builder, pass } = setUp();
  expect(world.onUpdate.size).toBe(0);
  builder.request();
  await pass(settleFrames - 1);
  expect(world.builds).toHaveLength(0);
  await pass(1);
  world.inMenus = false;
  world.builds[0].resolve("first");
  await pass(100);
  world.inMenus = true;
  await pass(settleFrames - 1);
  expect([world.used, builder.busy]).toEqual([[], true]);
  await pass(1);
  expect([world.used, builder.busy]).toEqual([["first"], false]);
});

test("requests during a build drop its result, and make one more build after it", async () => {
  const { world, builder, pass } = setUp();
  builder.request();
  await pass(settleFrames);
  builder.request();
  builder.request();
  await pass(5);
  expect(world.builds).toHaveLength(1);
  world.builds[0].resolve("stale");
  await pass(5);
  world.builds[1].reject(new Error("the disk is full."));
  await pass(5);
  expect([world.used, world.builds.length]).toEqual([["failed: the disk is full"], 2]);
});
