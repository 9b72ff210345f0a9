import { expect, test } from "vitest";
import { LineJoiner, maxLineBytes } from "./line-joiner.ts";

function joiner() {
  const lines: string[] = [];
  const joined = new LineJoiner((line) => lines.push(line));
  return { lines, joined, add: (thread: number, text: string) => joined.add(thread, Buffer.from(text)) };
}

test("the prefix, carriage returns and empty lines are dropped", () => {
  const { lines, add } = joiner();
  for (const text of ["     12 | ", "+ ", "one", "", "\r\n", "  7 | two | 3\r\n\r\n  8 | + \nthree\n"]) add(1, text);
  expect(lines).toEqual(["one", "two | 3", "three"]);
});

test("however threads interleave and fragments are cut, the lines are the same", () => {
  const texts = [0, 1, 2].map((thread) => Array.from({ length: 40 }, (_, n) => `t${thread} Würmer ${n} €`));
  for (let seed = 1; seed <= 50; seed++) {
    let state = seed;
    const random = (limit: number) => {
      state = (state * 48271) % 0x7fffffff;
      return state % limit;
    };
    const { lines, joined } = joiner();
    const left = texts.map((text) => Buffer.from(text.map((line) => `   5 | + ${line}\r\n`).join("")));
    while (left.some(({ length }) => length > 0)) {
      const [thread, size] = [random(3), random(50)];
      joined.add(thread, left[thread].subarray(0, size));
      left[thread] = left[thread].subarray(size);
    }
    expect(texts.map((_, thread) => lines.filter((line) => line.startsWith(`t${thread}`)))).toEqual(texts);
  }
});

test("a line that never ends is passed on in parts, and its rest at the end", () => {
  const { lines, joined, add } = joiner();
  for (let count = 0; count < 100; count++) add(1, "x".repeat(100));
  expect(lines.map(({ length }) => length)).toEqual([maxLineBytes, maxLineBytes]);
  joined.finish();
  expect(lines.join("")).toHaveLength(10_000);
});

test("threads that leave a line open do not pile up", () => {
  const { lines, add } = joiner();
  for (let thread = 0; thread < 1000; thread++) add(thread, "cut");
  expect(lines.length).toBeGreaterThan(900);
});
