import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { disposable, type LogRecord, memoryLog, runAs } from "@melange/core";
import { expect, onTestFinished, test } from "vitest";
import { FakeUi } from "../testing/fake-ui.ts";
import { TestOverlay } from "../testing/test-overlay.ts";
import { LayoutFile, rescale } from "./layout.ts";
import { logViewer } from "./log-viewer.ts";
import { type Menu, type MenuLeaf, menuTree } from "./menu-tree.ts";
import { Toasts } from "./toasts.ts";

const nothing = () => {};

test("File and View lead the menus, and a failing item or hotkey is blamed on its owner", () => {
  const overlay = new TestOverlay();
  const blamed: unknown[] = [];
  const run = () => {
    throw "boom";
  };
  overlay.menuItem({ path: "Game/A", run: nothing });
  overlay.panel({ id: "p", title: "P", draw: nothing });
  runAs({ name: "Export", fail: (error) => blamed.push(error) }, () =>
    overlay.menuItem({ path: "File/Export", hotkey: "ctrl+shift+f11", run }),
  );
  overlay.menuItem({ path: "Debug/B", hotkey: "none", run: nothing });
  const menus = menuTree(overlay) as Menu[];
  expect(menus.map(({ label }) => label)).toEqual(["File", "View", "Debug", "Game"]);
  const item = menus[0]!.entries[0] as MenuLeaf;
  item.run();
  overlay.press(item.shortcut);
  expect([item.shortcut, blamed]).toEqual(["Ctrl+Shift+F11", ["boom", "boom"]]);
});

test("a panel's hotkey shows it, hides the overlay again, and goes with the panel", () => {
  const overlay = new TestOverlay();
  const panel = overlay.panel({ id: "p", title: "P", hotkey: "F9", draw: nothing });
  overlay.press("F9");
  expect([overlay.mode, panel.open]).toEqual(["shown", true]);
  overlay.press("F9");
  expect(overlay.mode).toBe("hidden");
  panel[Symbol.dispose]();
  expect([overlay.press("F9"), overlay.panels.size]).toEqual([false, 0]);
});

test("toasts show four at a time, each for its own seconds or until disposed", () => {
  const overlay = new TestOverlay();
  const shown = new Set<string>();
  const toasts = new Toasts(overlay, ({ title }) => shown.add(title) && disposable(() => shown.delete(title)));
  const lasting = overlay.toast({ title: "a", seconds: Number.POSITIVE_INFINITY });
  for (const title of "bcde") overlay.toast({ title, seconds: 2 });
  const after = (seconds: number) => [toasts.advance(seconds), [...shown].join("")][1];
  expect([after(0), after(1.9), after(0.2), after(1.9), after(0.2)]).toEqual(["abcd", "abcd", "ae", "ae", "a"]);
  lasting[Symbol.dispose]();
  expect([after(0), toasts.idle]).toEqual(["", true]);
});

test("the log viewer follows, filters, copies and clears", () => {
  const records: LogRecord[] = [];
  const add = (lvl: string, cat: string, msg: string, data?: object) =>
    records.push({ seq: records.length + 1, wall: "2027-01-04T11:30:03.250+00:00", lvl, cat, msg, data } as LogRecord);
  const ui = new FakeUi(logViewer((seq) => records.slice(seq)).draw);
  const lines = () => ui.widgets.filter(({ within }) => within.includes("lines")).map(({ label }) => label);
  add("info", "mod", "Привет\nagain", { mod: "hello" });
  ui.frame();
  add("error", "net", "Lost", { peer: 2 });
  ui.frame();
  const all = ["11:30:03 info  hello       Привет ¶ again", '11:30:03 error net         Lost  {"peer":2}'];
  expect(lines()).toEqual(all);
  ui.set("##search", "привет HELLO");
  expect(lines()).toEqual([all[0]]);
  expect(ui.set("##level", "Errors")).toContain("No line passes the filter.");
  ui.set("##search", "");
  ui.click("Copy");
  expect(ui.clipboard).toBe(all[1]);
  expect(ui.click("Clear")).toContain("No new lines.");
  for (let line = 0; line < 30_000; line++) if (add("error", "x", `${line}`) % 1000 === 0) ui.frame();
  expect(lines().length).toBeLessThanOrEqual(10_000);
});

test("the layout is read back with a BOM and CRLF, starts afresh if damaged, and is kept if unreadable", () => {
  const folder = mkdtempSync(join(tmpdir(), "melange-layout-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const log = memoryLog();
  const path = join(folder, "Червь", "layout.json");
  const open = () => new LayoutFile(path, log.category("overlay"));
  const layout = { scale: 1.25, windows: "[Window][p]\nPos=-10,50\nSize=400,300\n", open: { p: true } };
  open().save(layout);
  writeFileSync(path, `\uFEFF${readFileSync(path, "utf8").replaceAll("\n", "\r\n")}`);
  expect([open().loaded, log.records]).toEqual([layout, []]);
  expect(rescale(layout, 2.5)).toBe("[Window][p]\nPos=-20,100\nSize=800,600\n");

  writeFileSync(path, '{"scale": 0');
  expect(open().loaded.open).toEqual({});
  expect(log.records[0]?.msg).toContain("cannot be read");

  rmSync(path);
  mkdirSync(path);
  const blocked = open();
  rmSync(path, { recursive: true });
  writeFileSync(path, "theirs");
  blocked.save(layout);
  expect(readFileSync(path, "utf8")).toBe("theirs");
});
