import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { writeFileAtomic } from "./files.ts";
import { scratchFolder } from "./scratch.test-support.ts";

vi.mock("node:fs", { spy: true });
afterEach(() => vi.mocked(renameSync).mockReset());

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
