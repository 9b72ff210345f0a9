import { Signal } from "@melange/core";
import { Notices } from "@melange/mirage/portable";
import { expect, test } from "vitest";
import { createMenuNotices } from "./menu-notices.ts";

function setUp() {
  const notices = new Notices();
  const game: any = { frames: { count: 0, onUpdate: new Signal() }, scenes: { current: "boot" } };
  const shown = createMenuNotices(notices, game).show({ title: "Off", message: "It is off." });
  const isUpIn = (scene: string, frame: number) => {
    game.scenes.current = scene;
    game.frames.onUpdate.emit(frame);
    return !notices.empty;
  };
  return { shown, isUpIn };
}

test("a notice steps aside for a match, and comes back until it is disposed", () => {
  const { shown, isUpIn } = setUp();
  expect(["menu", "loading", "match", "menu"].map((scene) => isUpIn(scene, 5000))).toEqual([true, false, false, true]);
  shown[Symbol.dispose]();
  expect(isUpIn("menu", 5001)).toBe(false);
});

test("where scenes are unknown, it goes by itself", () => {
  const { isUpIn } = setUp();
  expect([1, 900, 901].map((frame) => isUpIn("boot", frame))).toEqual([true, true, false]);
});
