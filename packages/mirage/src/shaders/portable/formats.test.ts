import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compose } from "./compose.ts";
import { parseCgListing, parseGlslLog, parseVarLines } from "./listings.ts";
import { matchesPattern, parseGlslName } from "./names.ts";
import { parseParamsIni } from "./params-ini.ts";
import { applyPatch, parsePatch } from "./patch.ts";
import { attempt, describeProblem } from "./problems.ts";
import { sourceOf } from "./source.ts";

const seeded = { seed: 1077, numRuns: 300 };
const file = { mod: "m", file: "f" };
const games = (text) => sourceOf(text, { mod: undefined, file: "A.cg", line: 1 });
const block = (find, replace) => `@@ find\n${find}\n@@ replace\n${replace}\n@@ end\n`;
const patched = (text, patch, entry = "Main") => applyPatch(games(text), parsePatch(patch, file), "A.cg", entry);
const soup = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((parts) => parts.join(""));

function mistake(read) {
  const problems = [];
  attempt(problems, read);
  return problems.map(describeProblem).join();
}

describe("a patch", () => {
  test("applies its blocks in turn, to any part of a line, and takes replacements as they are", () => {
    const patch = `# note\n  @@ entry *ma?n \n${block("b\n\tc", "$& x\n")}ignored\n${block("x", "y")}@@ find\nd\n@@ replace\n@@ end`;
    expect(patched("ab\n\tcd", patch).text).toBe("a$& y\n");
    expect(patched("ab\n\tcd", patch, "Other").text).toBe("ab\n\tcd");
  });

  test.each([
    ["", "f(1): the patch has no @@ find block"],
    ["@@ find\na\n@@ end", 'f(3): expected @@ replace, not "@@ end"'],
    ["@@ Find", "f(1): expected @@ find"],
    ["\n@@ find\na\n@@ replace\n", "f(2): this block has no @@ end"],
    [block("", "x"), "f(1): there is nothing to find"],
    ["@@ entry", "f(1): @@ entry needs a pattern"],
    [`${block("b", "")}@@ entry *`, "f(6): @@ entry must be the first"],
    [block("b", "") + block("b", ""), 'f(6): "b" is not in A.cg'],
    [block("aa  b", ""), "It is there with other tabs"],
    [block("aa", ""), "matches twice, at A.cg(1) and A.cg(1)"],
    [block("b", "b").repeat(501), "at most 500 blocks"],
    [block("b", `b${"x".repeat(1 << 20)}`).repeat(2), "over 2 MB"],
  ])("%#: says where it is wrong", (patch, message) => {
    expect(mistake(() => patched("aaa\nb", patch))).toContain(message);
  });

  test("replaces exactly what it finds, and keeps a place for every line", async () => {
    const text = soup("a", " ", "\t", "\n", "$1", "é");
    await fc.assert(
      fc.property(text, text, text, text, (before, found, after, replacement) => {
        const result = patched(`${before}<${found}>${after}`, block(`<${found}>`, replacement));
        expect(result.text).toBe(before + replacement + after);
        expect(result.places).toHaveLength(result.text.split("\n").length);
        expect(result.places.filter(({ mod }) => mod)).toHaveLength(replacement.split("\n").length);
      }),
      seeded,
    );
  });

  test("of any text either applies or names a line", async () => {
    await fc.assert(
      fc.property(soup("@@ find\n", "@@ replace\n", "@@ end\n", "@@ entry *\n", "@@", "a\n", "\n"), (patch) => {
        expect(mistake(() => patched("a", patch))).toMatch(/^(m: f\([1-9]\d*\): .+)?$/);
      }),
      seeded,
    );
  });
});

describe("params.ini", () => {
  test("reads rows, with what they leave out", () => {
    const text = "; a\n# b\n [ Water.cg : *Main ] \n a = Color , 1  .5 2e-1 ,,2, Tint (0 off; 1 on) \nb=vec2";
    expect(parseParamsIni(text, file)).toMatchObject([
      {
        file: "Water.cg",
        pattern: "*Main",
        name: "a",
        defaults: [1, 0.5, 0.2],
        min: 0,
        max: 2,
        label: "Tint (0 off; 1 on)",
      },
      { name: "b", type: "vec2", defaults: [0, 0], min: 0, max: 1, label: "b", place: { line: 5 } },
    ]);
  });

  test.each([
    ["a=float", "f(1): a row needs a section"],
    ["[A.cg]", "f(1): expected [<file>:<entry pattern>]"],
    ["[A.cg:*", "f(1): expected [<file>:<entry pattern>]"],
    ["[A:*]\na", "f(2): expected name="],
    ["[A:*]\na b=float", "not the name of a uniform"],
    ["[A:*]\na=constructor", "the type must be"],
    ["[A:*]\na=vec3,1,2,3", "is 3 number(s), with spaces"],
    ["[A:*]\na=float,1,0,1,one, two", "at most five fields"],
    ["[A:*]\na=float,1e99", '"1e99" is not a number'],
    ["[A:*]\na=float,1 ; note", '";" is not a number'],
    [`[A:*]\n${"a=float\n".repeat(513)}`, "f(514): a params.ini has at most 512 rows"],
  ])("%#: says where it is wrong", (text, message) => {
    expect(mistake(() => parseParamsIni(text, file))).toContain(message);
  });

  test("gives back any numbers, and of any text either reads or names a line", async () => {
    const number = fc.float({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    await fc.assert(
      fc.property(fc.tuple(number, number, number, number), number, (defaults, max) => {
        expect(parseParamsIni(`[A:*]\na=vec4,${defaults.join(" ")},,${max}`, file)).toMatchObject([{ defaults, max }]);
      }),
      seeded,
    );
    await fc.assert(
      fc.property(soup("[A:*]\n", "[", "a=", "float", "vec2", ",", "1", " ", "\n", ";"), (text) => {
        expect(mistake(() => parseParamsIni(text, file))).toMatch(/^(m: f\([1-9]\d*\): .+)?$/);
      }),
      seeded,
    );
  });
});

test("a pattern matches as the same regular expression would, and quickly", async () => {
  await fc.assert(
    fc.property(soup("a", "B", "*", "?"), soup("A", "b"), (pattern, text) => {
      const expression = new RegExp(`^${pattern.replace(/\*+/g, ".*").replaceAll("?", ".")}$`, "i");
      expect(matchesPattern(pattern, text)).toBe(expression.test(text));
    }),
    seeded,
  );
  expect(matchesPattern(`${"*a".repeat(500)}b`, "a".repeat(200))).toBe(false);
});

test("a GLSL file's name gives its program", () => {
  expect(["A.Main.glsl", "a.b.fx.Main.GLSL", "A.glsl", "x/A.Main.glsl"].map(parseGlslName)).toEqual([
    { file: "A.cg", entry: "Main" },
    { file: "a.b.fx", entry: "Main" },
    undefined,
    undefined,
  ]);
});

describe("compilers' output", () => {
  test("//var lines map used uniforms back, as Cg 2 and 3 write them", async () => {
    const glsl = [
      "//var float4x4 view : VIEW : _ZZ2Sview[0], 4 : -1 : 1",
      "//var float4x4 unused :  : , 4 : -1 : 0",
      "//var sampler2D texture0 : TEXUNIT1 : _texture01 1 : 6 : 1",
      "//var float4 lights[0] :  : _lights1[0] : 9 : 1",
      "//var float3 sun.colour :  : _sun1._colour : 2 : 1\r",
      "//var float4 IN.position : $vin.POSITION : ATTR0 : 0 : 1",
    ];
    const names = { _ZZ2Sview: "view", _texture01: "texture0", _lights1: "lights", "_sun1._colour": "sun.colour" };
    expect(Object.fromEntries(parseVarLines(glsl.join("\n")))).toEqual(names);
    await fc.assert(
      fc.property(soup("//var ", " : ", "a", "[0]", ", 4", "1", "\n"), (text) => !parseVarLines(text).has("")),
      seeded,
    );
  });

  test("Cg's messages are traced through patches and includes", () => {
    const texts = { "A.cg": '#include "b.h"\nx\ny', "b.h": "1\n2" };
    const game = { read: (name) => texts[name] && sourceOf(texts[name], { mod: undefined, file: name, line: 1 }) };
    const mod = {
      id: "m",
      read: (name) => (name === "A.cg.patch" ? sourceOf(block("x", "p\nq"), { ...file, line: 1 }) : undefined),
    };
    const composition = compose({ file: "A.cg", entry: "Main", game, fixesFxaa: false }, [mod]);
    const listing =
      "(2) : warning C7011: w\n(1) : warning C1: game's\n(3) : error C1: a\r\n(4) : error C2: b\n/B.h(2) : fatal error C3: c\n5 lines";
    expect(parseCgListing(listing, composition, true).map(describeProblem)).toEqual([
      "m: f(5): error C1: a",
      "A.cg(3): error C2: b",
      "b.h(2): fatal error C3: c",
      "m: f(4): warning C7011: w",
    ]);
    expect(parseCgListing("odd", composition, true).map(describeProblem)).toEqual(["A.cg: odd"]);
  });

  test.each([
    "0:2(7): error: bad",
    "0(2) : error C1008: bad",
    "Failed:\nERROR: 0:2: bad\nERROR: 1 compilation errors.",
  ])("a driver's log gives the line: %j", (log) => {
    expect(parseGlslLog(log, games("a\nb\nc"), true)).toMatchObject([
      { line: 2, level: "error", text: expect.stringContaining("bad") },
    ]);
  });
});
