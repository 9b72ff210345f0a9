import { disposable } from "@melange/core";
import { expect, test, vi } from "vitest";
import { PlayerActions } from "./player-actions.ts";

function setUp({ fullscreen = false, chosen = undefined } = {}) {
  const saved = { path: "D:\\logs.zip", dumps: 0 };
  const toasts = new Set();
  const needs = {
    exporter: { lastGame: vi.fn(async () => saved), recentSessions: vi.fn(async () => saved) },
    jobs: { run: vi.fn(async () => {}), runAlone: vi.fn(async () => chosen) },
    overlay: { toast: (toast) => toasts.add(toast) && disposable(() => toasts.delete(toast)) },
    isFullscreen: () => fullscreen,
  };
  return { ...needs, toasts, actions: new PlayerActions(needs) };
}

test("in a window a hammered hotkey makes one zip, tells its path and shows it", async () => {
  const { actions, exporter, jobs, toasts } = setUp();
  await Promise.all([actions.exportLastGame(), actions.exportLastGame()]);
  expect(exporter.lastGame).toHaveBeenCalledOnce();
  expect([...toasts]).toMatchObject([{ title: "Logs saved", text: "D:\\logs.zip" }]);
  expect(jobs.run.mock.calls).toEqual([[{ name: "showInFolder" }, { path: "D:\\logs.zip" }]]);
});

test("in fullscreen no other window opens", async () => {
  const { actions, exporter, jobs } = setUp({ fullscreen: true });
  await actions.exportLastGame();
  await actions.saveAs();
  expect(exporter.recentSessions.mock.calls).toEqual([[undefined]]);
  expect([jobs.run.mock.calls, jobs.runAlone.mock.calls]).toEqual([[], []]);
});

test.each([
  [undefined, []],
  ["D:\\a.ZIP", [["D:\\a.ZIP"]]],
  ["D:\\bug 1.5", [["D:\\bug 1.5.zip"]]],
])("the dialog's answer %s decides what is saved", async (chosen, calls) => {
  const { actions, exporter } = setUp({ chosen });
  await actions.saveAs();
  expect(exporter.recentSessions.mock.calls).toEqual(calls);
});

test("a failure is shown, and the next try works", async () => {
  const { actions, exporter, toasts } = setUp();
  exporter.lastGame.mockRejectedValueOnce(new Error("The disk is full."));
  await actions.exportLastGame();
  await actions.exportLastGame();
  expect([...toasts]).toMatchObject([{ kind: "error", text: "The disk is full." }, { title: "Logs saved" }]);
});
