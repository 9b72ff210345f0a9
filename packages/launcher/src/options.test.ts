import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parseOptions, quoteArgument } from "./options.ts";

test("--game takes the folder as people give it", () => {
  for (const given of ["My Game", 'My Game"', "My Game/wormsmayhem.EXE"]) {
    expect(parseOptions(["--game", given, "--browser"])).toMatchObject({ game: resolve("My Game"), show: "browser" });
  }
});

test("a slip is named, with the usage", () => {
  expect(() => parseOptions(["--gaem"])).toThrow(/--gaem.*\[--game <folder>\]/s);
  expect(() => parseOptions(["--game"])).toThrow("argument missing");
});

test("an argument keeps its quotes and its last backslash", () => {
  expect(["D:\\", "C:\\My Game", 'a\\"b', ""].map(quoteArgument)).toEqual([
    '"D:\\\\"',
    '"C:\\My Game"',
    '"a\\\\\\"b"',
    '""',
  ]);
});
