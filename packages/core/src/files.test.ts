import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { removeIfPossible, renameOnceScanned, writeFileAtomic } from "./files.ts";
import { scratchFolder } from "./scratch.test-support.ts";

vi.mock("node:fs", { spy: true });
afterEach(() => void vi.resetAllMocks());

const busy = () => {
  throw Object.assign(new Error("held"), { code: "EBUSY" });
};

test("a file that is held for a moment is replaced", () => {
  const path = join(scratchFolder(), "file");
  vi.mocked(renameSync).mockImplementationOnce(busy).mockImplementationOnce(busy);
  writeFileAtomic(path, "new");
  expect(readFileSync(path, "utf8")).toBe("new");
});

test("a file that stays held keeps its content, with nothing left beside it", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "file"), "old");
  vi.mocked(renameSync).mockImplementation(busy);
  expect(() => writeFileAtomic(join(folder, "file"), "new")).toThrow("held");
  expect(readFileSync(join(folder, "file"), "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(["file"]);
});

test("on Windows, a new folder is renamed after a scan of five seconds", () => {
  using _ = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  let waited = 0;
  using _wait = vi.spyOn(Atomics, "wait").mockImplementation((_array, _index, _value, milliseconds) => {
    waited += milliseconds;
    return "timed-out";
  });
  vi.mocked(renameSync).mockImplementation(() => (waited < 5000 ? busy() : undefined));
  expect(() => renameOnceScanned("unpacked", "0.2.0")).not.toThrow();
});

test("a link that may not be deleted stops a removal before it starts, and one that may is not followed", () => {
  const [folder, mod] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(mod, "main.ts"), "");
  mkdirSync(join(folder, "Mods"));
  symlinkSync(mod, join(folder, "Mods", "mine"), "junction");
  vi.mocked(unlinkSync).mockImplementationOnce(() => {
    throw Object.assign(new Error("denied"), { code: "EPERM" });
  });
  expect([removeIfPossible(folder), existsSync(join(folder, "Mods", "mine"))]).toEqual([false, true]);
  expect([removeIfPossible(folder), existsSync(folder), readdirSync(mod)]).toEqual([true, false, ["main.ts"]]);
});
