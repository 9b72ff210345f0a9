import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readLines } from "./lines.ts";

test("lines come out whole however the bytes are cut up", async () => {
  const anyLines = fc.array(fc.string({ unit: fc.constantFrom("a", " ", "虫", "😀") }));
  await fc.assert(
    fc.property(
      anyLines,
      fc.constantFrom("\n", "\r\n"),
      fc.integer({ min: 1, max: 9 }),
      async (lines, ending, step) => {
        const bytes = Buffer.from(lines.map((line) => line + ending).join(""));
        const chunks = Array.from({ length: Math.ceil(bytes.length / step) }, (_, at) =>
          bytes.subarray(at * step, (at + 1) * step),
        );
        expect(await Array.fromAsync(readLines(chunks, () => 100))).toEqual(lines);
      },
    ),
    { seed: 5 },
  );
});
