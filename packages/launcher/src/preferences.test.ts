import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryLog } from "@melange/core";
import { expect, onTestFinished, test } from "vitest";
import { Preferences } from "./preferences.ts";

function stored(text) {
  const folder = mkdtempSync(join(tmpdir(), "melange-preferences-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "launcher.json");
  writeFileSync(path, text);
  return { path, open: () => new Preferences(path, memoryLog().category("launcher")) };
}

test("the original's file opens, and keeps what is not used here", () => {
  const original = {
    version: 1,
    gameDir: "D:\\Würmer",
    firstRunDone: true,
    theme: "dark",
    defaults: { plugins: [{ id: "a" }] },
  };
  const { path, open } = stored(`\ufeff${JSON.stringify(original)}\r\n`);
  const [one, other] = [open(), open()];
  expect(one.values).toMatchObject(original);
  one.set({ theme: "light" });
  other.set({ gameDir: "E:\\" });
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual({ ...original, theme: "light", gameDir: "E:\\" });
});

test("a damaged file means a first run, and is set aside", () => {
  const { path, open } = stored('{"gameDir": "D:');
  expect(open().values).toMatchObject({ gameDir: "", firstRunDone: false, theme: "system" });
  open().set({ theme: "dark" });
  expect([open().values.theme, readFileSync(`${path}.damaged`, "utf8")]).toEqual(["dark", '{"gameDir": "D:']);
});
