import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FakeUi } from "@melange/overlay/testing";
import { ScriptConsole } from "@melange/sandbox";
import { Harness } from "@melange/sandbox/testing";
import { MatchConsole } from "@melange/sim/portable";
import { expect, test } from "vitest";
import { Consoles } from "./consoles.ts";
import { History } from "./history.ts";
import { ConsolePanel } from "./panel.ts";

function open(host: Harness) {
  const file = join(host.folder, "console_history.txt");
  const panel = new ConsolePanel(
    new Consoles(new ScriptConsole(host.sandbox), new MatchConsole()),
    new History(file, 3, host.log.category("sandbox")),
  );
  let frame = 0;
  const ui = new FakeUi((widgets) => panel.draw(widgets, ++frame));
  return { ui, file, field: () => ui.find("##line")!.options as any };
}

test("runs a line where the player has chosen, even after that mod has gone", async () => {
  using host = new Harness();
  await host.load("m", { "main.lua": "score = 5" });
  const { ui } = open(host);
  expect(ui.submit("##line", "2 ^ 2")).toContain("> 2 ^ 2\n4.0");
  ui.set("##target", "TypeScript");
  expect(ui.submit("##line", "2 ^ 2")).toContain("> 2 ^ 2\n0");
  ui.set("##target", "Mod: m");
  expect(ui.submit("##line", "score")).toContain("> score\n5");
  host.sandbox.unload("m");
  expect(ui.submit("##line", "score")).toContain('No mod "m" is running');
  ui.set("##target", "Match (Lua 5.0)");
  expect(ui.submit("##line", "1")).toContain("The match console needs SimBridge");
  expect(ui.click("Clear")).not.toContain("score");
});

test("completes as far as the names agree, and lists them", () => {
  using host = new Harness();
  const { ui, field } = open(host);
  ui.frame();
  expect(["print(wum.sto", "wum.events.o", "ra", "zzz"].map(field().complete)).toEqual([
    "print(wum.storage",
    "wum.events.o",
    "raw",
    "zzz",
  ]);
  expect(ui.frame()).toContain("off  on");
});

test("keeps the newest lines in the history file", () => {
  using host = new Harness();
  const { ui, file, field } = open(host);
  writeFileSync(file, "\uFEFFone\r\n'два'\r\n");
  for (const line of ["3", "3", " ", "4"]) ui.submit("##line", line);
  expect(field().history).toEqual(["'два'", "3", "4"]);
  expect(readFileSync(file, "utf8")).toBe("'два'\n3\n4\n");
});

test("works on, with one warning, when the history file cannot be read", () => {
  using host = new Harness();
  const { ui, file, field } = open(host);
  mkdirSync(file);
  for (const line of ["1", "2"]) ui.submit("##line", line);
  expect([field().history, host.problems()]).toEqual([["1", "2"], [expect.stringContaining("history is not saved")]]);
});
