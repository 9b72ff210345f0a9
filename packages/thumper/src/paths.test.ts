import { posix, win32 } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { safeSegments } from "./paths.ts";

test.each(["", "/a", "a//b", "../a", "a/.. /b", "C:a", "a:stream", "\\\\host\\a", "NUL.lua", "a.", "é".repeat(101)])(
  "%j is not a safe path",
  (path) => {
    expect(safeSegments(path)).toBeUndefined();
  },
);

test("both slashes separate, and a leading ./ is allowed", () => {
  expect(safeSegments("./client\\虫 1/main.lua")).toEqual(["client", "虫 1", "main.lua"]);
});

test("a safe path stays inside its folder on either system", async () => {
  const paths = fc.string({ unit: fc.constantFrom("a", "b", "虫", ".", "..", "/", "\\", " ", "C:"), maxLength: 8 });
  await fc.assert(
    fc.property(paths, (path) => {
      const segments = safeSegments(path);
      fc.pre(segments !== undefined);
      expect(win32.resolve("D:\\mod", ...segments!)).toBe(["D:\\mod", ...segments!].join("\\"));
      expect(posix.resolve("/mod", ...segments!)).toBe(["/mod", ...segments!].join("/"));
    }),
    { seed: 1, numRuns: 300 },
  );
});
