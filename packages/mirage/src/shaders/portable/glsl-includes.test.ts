import { expect, test } from "vitest";
import { readGlsl } from "./glsl-includes.ts";
import { fileKey } from "./names.ts";
import { sourceOf } from "./source.ts";

function read(files) {
  const find = (name) => {
    const file = fileKey(name);
    return file in files ? sourceOf(files[file], { mod: "a", file, line: 1 }) : undefined;
  };
  return readGlsl({ read: find }, "main");
}

test("each file is pasted once, and each line knows where it was written", () => {
  const { text, places } = read({
    main: '#version 120\n#include "lib\\A.h" // why\n// #include "absent"\n#include "b.h"\nlast',
    "lib/a.h": '#include "b.h"\n#include "main"\nin a',
    "b.h": "in b",
  });
  const code = text
    .split("\n")
    .flatMap((row, at) => (/^\w/.test(row) ? `${row} ${places[at].file}(${places[at].line})` : []));
  expect(code).toEqual(["in b b.h(1)", "in a lib/a.h(3)", "last main(5)"]);
  expect(text).toMatch(/^#version 120\n/);
  expect(text).not.toMatch(/^#include/m);
});

test.each([
  ['\n#include "gone.h"', "has no gone.h"],
  ['\n#include "../spice.json"', "has no ../spice.json"],
  ["\n#include <a>", 'write #include "file"'],
])("%j is refused at its line", (main, text) => {
  const problem = expect.objectContaining({ file: "main", line: 2, text: expect.stringContaining(text) });
  expect(() => read({ main })).toThrow(expect.objectContaining({ problem }));
});
