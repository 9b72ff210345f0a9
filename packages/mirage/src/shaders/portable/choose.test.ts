import { expect, test } from "vitest";
import { choose } from "./choose.ts";
import { compose } from "./compose.ts";
import { fileKey } from "./names.ts";
import { describeProblem } from "./problems.ts";
import { placeOf, sourceOf } from "./source.ts";

const block = (find, replace) => `@@ find\n${find}\n@@ replace\n${replace}\n@@ end\n`;

function folder(id, texts) {
  const read = (wanted) => {
    const file = Object.keys(texts).find((name) => fileKey(name) === fileKey(wanted));
    return file && sourceOf(texts[file], { mod: id, file, line: 1 });
  };
  return { id, read };
}

const targetOf = (texts, fixesFxaa = false) => ({
  file: "A.cg",
  entry: "Main",
  game: folder(undefined, texts),
  fixesFxaa,
});
const target = targetOf({ "A.cg": "one two\nthree" });
const textOf = ({ files }) => [...files.values()].map(({ text }) => text).join("|");
const patcher = (id, find, replace) => folder(id, { "a.CG.patch": block(find, replace) });

/** Refuses the word "bad". */
function compile({ files }) {
  return [...files.values()].flatMap((source) => {
    const line = source.text.split("\n").findIndex((row) => row.includes("bad")) + 1;
    return line ? { ...placeOf(source, line), level: "error", text: "bad" } : [];
  });
}

test("the last whole file is taken, and then every mod's patch in load order", () => {
  const mods = [
    patcher("a", "x", "y"),
    folder("b", { "A.cg": "lost" }),
    folder("c", { "A.cg": "x" }),
    patcher("d", "y", "z"),
    folder("e", { "B.cg": "" }),
  ];
  const composition = compose(target, mods);
  expect([textOf(composition), composition.mods]).toEqual(["z", ["a", "c", "d"]]);
  expect(compose(target, mods.slice(4)).edited).toBe(false);
});

test("a mod that does not compile is left out, and the others stay", () => {
  const mods = [
    patcher("a", "one", "1"),
    patcher("b", "two", "bad"),
    patcher("c", "three", "3"),
    patcher("d", "4", ""),
  ];
  const { composition, problems, sound } = choose(target, mods, new Map(), compile);
  expect(textOf(composition)).toBe("1 two\n3");
  expect([...sound.keys()]).toEqual(["a", "c"]);
  expect(problems.map(describeProblem)).toEqual(['d: a.CG.patch(1): "4" is not in A.cg', "b: a.CG.patch(4): bad"]);
});

test("a mod is taken as it last worked, until it is switched off", () => {
  const other = patcher("b", "three", "3");
  const { sound } = choose(target, [patcher("a", "one", "1"), other], new Map(), compile);
  for (const broken of [patcher("a", "one", "bad"), patcher("a", "missing", ""), folder("a", { "A.cg.patch": "@@" })]) {
    const choice = choose(target, [broken, other], sound, compile);
    expect([textOf(choice.composition), choice.problems.length, choice.sound]).toEqual(["1 two\n3", 1, sound]);
  }
  expect(textOf(choose(target, [other], sound, compile).composition)).toBe("one two\n3");
});

test("an error on a line of the game's names the mod that caused it", () => {
  const needsOne = (composition) =>
    textOf(composition).includes("one")
      ? []
      : [{ mod: undefined, file: "A.cg", line: 2, level: "error", text: "no one" }];
  const { problems } = choose(target, [patcher("a", "one", "")], new Map(), needsOne);
  expect(problems.map(describeProblem)).toEqual(["A.cg(2): no one (with the edits of a)"]);
});

test("an include loop never reaches the compiler, unless a guard may end it", () => {
  const including = (header) =>
    folder("a", { "A.cg": '#include "x/b.h"', "x/b.h": header, "x/c.h": '#include "..\\A.cg"' });
  const { problems, composition } = choose(target, [including('#include "c.h"')], new Map(), () =>
    expect.unreachable(),
  );
  expect([problems[0].text, composition.edited]).toEqual([
    expect.stringMatching(/form a loop: .*x\/b.h > x\/c.h/),
    false,
  ]);
  for (const guarded of [
    '#ifndef B\n#include "c.h"\n#endif',
    '#pragma once\n#include "c.h"',
    '/*\n#include "c.h" */',
  ]) {
    expect(compose(target, [including(guarded)]).refusal).toBeUndefined();
  }
});

test("includes without end are refused", () => {
  const endless = {
    id: "a",
    read: (name) =>
      name.endsWith(".patch") ? undefined : sourceOf(`#include "x${name}"`, { mod: "a", file: name, line: 1 }),
  };
  expect(compose(target, [endless]).refusal.text).toContain("at most 200 files");
});

test("the FXAA fix comes after mods' edits, and its miss is then only a note", () => {
  const header =
    "#define FxaaTexTop(t, p) texture2DLod(t, p, 0.0)\n#define FxaaTexOff(t, p, o, r) texture2DLod(t, p + (o * r), 0.0)";
  const fxaa = (text) =>
    targetOf({ "A.cg": '#include "Fxaa3_9.h"', ...(text !== undefined && { "Fxaa3_9.h": text }) }, true);
  expect(textOf(compose(fxaa(header), []))).toContain(
    "#define FxaaTexTop(t, p) tex2D(t, p)\n#define FxaaTexOff(t, p, o, r) tex2D(t, p + (o * r))",
  );
  expect(compose(fxaa(header), [folder("a", { "fxaa3_9.h": "own" })]).problems).toMatchObject([{ level: "note" }]);
  expect(compose(fxaa(""), [])).toMatchObject({ edited: false, problems: [{ level: "warning" }] });
  expect(compose(fxaa(undefined), [])).toMatchObject({ edited: false, problems: [] });
});
