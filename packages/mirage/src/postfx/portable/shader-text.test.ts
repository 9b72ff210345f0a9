import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EffectError } from "./definition.ts";
import { ShaderText } from "./shader-text.ts";

function assemble(files, defines = []) {
  const text = (name, place) => {
    if (name in files) return files[name];
    throw new EffectError(`${place}${name} does not exist`);
  };
  return new ShaderText({ text }, { shader: "main", defines, line: 7 });
}

const rows = (text) => text.source.split("\n").filter((row) => row.trim());

test("the version comes first, then the defines, then the file in plain ASCII", () => {
  const main = '/* Größe\r\n#include "no" */ #version 330 core // why\r\n  # include "ü" // once\r\nmain';
  expect(
    rows(
      assemble({ main, ü: "lib" }, [
        ["A", ""],
        ["B", "1.0"],
      ]),
    ),
  ).toEqual([
    "#version 330 core",
    "#define A",
    "#define B 1.0",
    "/* Gr??e",
    '#include "no" */  // why',
    "lib",
    " // once",
    "main",
  ]);
  expect(rows(assemble({ main: "float a;\n#version 130" }))[0]).toBe("#version 120");
});

const chain = { main: '#include "1"', 1: '#include "2"', 2: '#include "3"', 3: '#include "4"' };

test("includes nest four deep", () => {
  expect(rows(assemble({ ...chain, 4: "deep" }))).toContain("deep");
});

test.each([
  [{}, "effect.ini(7): main does not exist"],
  [{ main: '\n#include "a"' }, "main(2): a does not exist"],
  [{ main: "\n\n#version 300 es" }, "main(3): #version takes"],
  [{ main: "#include <a>" }, 'main(1): write #include "file"'],
  [{ main: '#include "../a"' }, "outside the effect's folder"],
  [{ main: '#include "../../shaders/a"' }, "outside the effect's folder"],
  [{ main: '#include "../shared/../../a"' }, "outside the effect's folder"],
  [{ main: '#include "../shared/a"' }, "main(1): ../shared/a does not exist"],
  [{ main: '#if 0\n#include "a"\n#endif', a: '\n#include "MAIN"' }, "a(2): the includes form a loop: main > a > MAIN"],
  [{ ...chain, 4: '#include "5"', 5: "" }, "4(1): includes nest at most 4 deep"],
  [{ main: '#include "a"\n'.repeat(99), a: '#include "b"\n'.repeat(99), b: "" }, "at most 1024 includes"],
  [{ main: '#include "a"\n'.repeat(9), a: "x".repeat(1 << 19) }, "over 4 MB"],
])("bad source %# is refused with its place", (files, message) => {
  expect(() => assemble(files)).toThrow(message);
});

test("each driver's log is given in the author's files and lines", () => {
  const text = assemble({ main: 'one\n#include "lib"\nthree', lib: "first\nsecond" });
  const line = text.source.split("\n").indexOf("second") + 1;
  const log = `0:${line}(12): error: Mesa\n0(${line}) : error C1008: Nvidia\r\nERROR: 0:${line}: 'x' : AMD\nNo code generated`;
  expect(text.explain(log).split("\n")).toEqual([
    "lib(2): error: Mesa",
    "lib(2): error C1008: Nvidia",
    "lib(2): error: 'x' : AMD",
    "main: No code generated",
  ]);
});

test("every line of the result is traced to where it was written", async () => {
  const names = ["main", "a", "b", "c"];
  const lines = fc.array(fc.constantFrom("mark", "", "// note", "include"), { maxLength: 6 });
  await fc.assert(
    fc.property(fc.tuple(lines, lines, lines, lines), fc.boolean(), (kinds, versioned) => {
      if (versioned) kinds[0].unshift("#version 130");
      const spell = (file) => (kind, index) => {
        if (kind === "include" && names[file + 1]) return `#include "${names[file + 1]}"`;
        return kind === "mark" || kind === "include" ? `@${names[file]}:${index + 1}` : kind;
      };
      const files = Object.fromEntries(kinds.map((each, file) => [names[file], each.map(spell(file)).join("\n")]));
      const text = assemble(files, [["A", "1"]]);
      for (const [index, row] of text.source.split("\n").entries()) {
        const { file, line } = text.placeOf(index + 1);
        if (row.startsWith("@")) expect(`@${file}:${line}`).toBe(row);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});
