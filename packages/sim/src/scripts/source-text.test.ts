import { expect, test } from "vitest";
import { maxSourceBytes, sourceText } from "./source-text.ts";

const read = (bytes: Buffer) => sourceText(bytes, "main.lua");

test("a script is the same however it was saved", () => {
  const clean = "-- Grüße\nx = [[a\nb]]\n";
  for (const saved of [`\ufeff${clean}`, clean.replaceAll("\n", "\r\n"), clean.replaceAll("\n", "\r")]) {
    expect(read(Buffer.from(saved))).toEqual(read(Buffer.from(clean)));
  }
});

test.each([
  [Buffer.from("\ufeffx = 1", "utf16le"), "UTF-16"],
  [Buffer.from("x = 1", "utf16le").swap16(), "UTF-16"],
  [Buffer.from("\ufeff\x1bLua"), "compiled"],
  [Buffer.alloc(maxSourceBytes + 1, 32), "larger"],
])("what cannot be source is refused with the cause (%#)", (bytes, cause) => {
  expect(read(bytes)).toEqual({ problem: expect.stringContaining(cause) });
});
