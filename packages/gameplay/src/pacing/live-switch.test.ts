import { Commands, disposable, memoryLog, Unavailable } from "@melange/core";
import { expect, test, vi } from "vitest";
import { LiveSwitch } from "./live-switch.ts";

function setUp() {
  const log = memoryLog().category("pacing");
  const [undo, save, toast] = [vi.fn(), vi.fn(), vi.fn()];
  const turnOn = vi.fn(() => disposable(undo));
  const menuItem = vi.fn((_) => disposable(() => {}));
  const needs = { log, commands: new Commands(log), overlay: { menuItem, toast } };
  const live = new LiveSwitch({ label: "Smooth 60", verb: "smooth", turnOn, save }, needs);
  return { live, item: menuItem.mock.calls[0][0], turnOn, undo, save, toast };
}

test("the menu item switches it, is checked while it is on, and saves the choice", () => {
  const { item, undo, save } = setUp();
  item.run();
  expect([item.path, item.checked()]).toEqual([["Game", "Smooth 60"], true]);
  item.run();
  expect([item.checked(), undo.mock.calls.length, save.mock.calls]).toEqual([false, 1, [[true], [false]]]);
});

test("a refusal is shown, and changes no setting", () => {
  const { live, item, turnOn, save, toast } = setUp();
  turnOn.mockImplementation(() => {
    throw new Unavailable("there is no vsync");
  });
  live.restore();
  item.run();
  expect([live.on, save.mock.calls]).toEqual([false, []]);
  expect(toast.mock.calls.map(([{ text }]) => text)).toEqual(
    Array(2).fill("Smooth 60 stays off, because there is no vsync."),
  );
});

test("stopping undoes the change and keeps the setting", () => {
  const { live, undo, save } = setUp();
  live.restore();
  live[Symbol.dispose]();
  expect([undo.mock.calls.length, save.mock.calls]).toEqual([1, []]);
});
