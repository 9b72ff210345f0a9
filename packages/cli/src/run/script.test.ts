import { PassThrough, Readable } from "node:stream";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openScript, verbLines } from "./script.ts";

const read = (...chunks: Buffer[]) => Array.fromAsync(verbLines(Readable.from(chunks)));

test("a script gives the same verbs however it was saved and however it arrives", async () => {
  const verbs = fc.array(fc.constantFrom("wait 1", "log.find # not a comment", "screenshot Игры/虫.png"));
  const saving = fc.record({
    mark: fc.constantFrom("", "\ufeff"),
    gap: fc.constantFrom("\n", "\r\n", " \r\n\r\n\t", "\n  # comment\n"),
    last: fc.constantFrom("", "\n"),
    cut: fc.nat(60),
  });
  const property = fc.asyncProperty(verbs, saving, async (lines, { mark, gap, last, cut }) => {
    const bytes = Buffer.from(mark + lines.join(gap) + last);
    expect(await read(bytes.subarray(0, cut), bytes.subarray(cut))).toEqual(lines);
  });
  await fc.assert(property, { seed: 1 });
});

test("UTF-16 is named as the cause", async () => {
  await expect(read(Buffer.from("\ufeffwait 1\n", "utf16le"))).rejects.toThrow("UTF-16");
});

test("a verb is given as soon as it arrives, and waiting stops when the game has ended", async () => {
  const input = new PassThrough();
  const ended = Promise.withResolvers<void>();
  const lines = verbLines(input, ended.promise);
  input.write("wait 1\n");
  expect((await lines.next()).value).toBe("wait 1");
  ended.resolve();
  expect((await lines.next()).done).toBe(true);
});

test("a missing script is named", () => {
  expect(() => openScript("no-such-script.txt")).toThrow(/no-such-script\.txt cannot be read/);
});
