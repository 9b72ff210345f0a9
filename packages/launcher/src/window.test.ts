import { expect, test, vi } from "vitest";
import { lastWindowClosed, showWindow } from "./window.ts";

test.each([
  ["window", true, true, ["app"]],
  ["window", false, true, ["app", "default"]],
  ["browser", true, true, ["default"]],
  ["window", false, false, ["app", "default", "message with the link"]],
])(
  "asked for a %s, with an app window %s and a default browser %s, it tries %j",
  async (show, app, browser, expected) => {
    const tried = [];
    const desktop = {
      openAppWindow: async () => tried.push("app") && app,
      open: async () => tried.push("default") && browser,
      tell: async (text) => tried.push(`message with ${/the link/.exec(text)}`),
    };
    await showWindow("the link", show, desktop, "data");
    expect(tried).toEqual(expected);
  },
);

test("it waits long for the first window, sits out a reload, and ends after the last", async () => {
  const counts = [...Array(60).fill(0), 1, ...Array(20).fill(0), 2, 1];
  const count = vi.fn(() => counts.shift() ?? 0);
  await lastWindowClosed(count, { firstMs: 100, betweenMs: 25 });
  expect(count).toHaveBeenCalledTimes(83 + 25);
});
