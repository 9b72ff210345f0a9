import * as fc from "fast-check";
import { expect, test } from "vitest";
import { placeholderManifest } from "./manifest/parse.ts";
import type { ModFolder } from "./mod-folder.ts";
import { explain } from "./problems.ts";
import { type Pin, resolve } from "./resolve.ts";

type Links = Partial<Record<"dependencies" | "optional" | "loadAfter" | "conflicts", string[]>>;

function folder(id: string, links: Links = {}): ModFolder {
  const relations = Object.entries(links).map(([key, entries]) => [
    key,
    entries.map((entry) => ({ id: entry.split(" ")[0], range: entry.split(" ")[1] ?? "" })),
  ]);
  return { id, dir: id, manifest: { ...placeholderManifest(id, id, "1.5.0"), ...Object.fromEntries(relations) } };
}

function run(mods: Record<string, Links>, off: string[] = [], pins: Pin[] = []) {
  const folders = Object.entries(mods).map(([id, links]) => folder(id, links));
  const { order, problems } = resolve(folders, (id) => !off.includes(id), pins);
  const reasons = Object.fromEntries([...problems].map(([id, problem]) => [id, explain(id, problem)]));
  return { order: order.join(" "), loads: order.filter((id) => !problems.has(id)).join(" "), reasons };
}

test("a mod loads after what it names, and otherwise by id", () => {
  const mods = {
    a: { dependencies: ["z"] },
    b: { optional: ["y", "gone"] },
    c: { loadAfter: ["a"] },
    d: {},
    y: {},
    z: {},
  };
  expect(run(mods).loads).toBe("d y b z a c");
  expect(run({ a: { optional: ["b >=2.0.0"] }, b: {} }).loads).toBe("a b");
  expect(run({ a: {}, b: {}, c: {} }, [], [{ id: "c", before: "a", after: "b" }]).loads).toBe("b c a");
});

test("an unmet dependency names the fix, and blocks those that need the mod but not those that follow it", () => {
  const { reasons, loads } = run({
    a: { dependencies: ["gone >=1.0.0"] },
    b: { dependencies: ["lib >=2.0.0"] },
    c: { dependencies: ["a"] },
    d: { loadAfter: ["a"] },
    lib: {},
  });
  expect(loads).toBe("d lib");
  expect(reasons).toEqual({
    a: "a is off because it needs gone >=1.0.0, which is not installed. Install gone.",
    b: "b is off because it needs lib >=2.0.0, and you have 1.5.0. Install a version of lib that fits.",
    c: "c is off because it needs a, and a is blocked. See to a first.",
  });
});

test("a dependency that is switched off blocks, and moves no mod", () => {
  const mods = { a: { dependencies: ["z"] }, b: {}, z: {} };
  expect(run(mods, ["z"])).toMatchObject({
    order: run(mods).order,
    loads: "b",
    reasons: { a: expect.stringContaining("Switch z on") },
  });
});

test("a conflict blocks both mods, only while both are on and in range", () => {
  const mods = { a: { conflicts: ["b"] }, b: {}, c: { dependencies: ["b"] }, d: { conflicts: ["a <1.0.0"] } };
  expect(run(mods).loads).toBe("d");
  expect(run(mods).reasons.b).toBe("b is off because it conflicts with a. Switch one of the two off.");
  expect(run(mods, ["a"]).loads).toBe("b c d");
  expect(run(mods, ["b"]).loads).toBe("a d");
});

test("a cycle blocks its members with one reason, and ends when one is switched off", () => {
  const mods = {
    b: { loadAfter: ["c"] },
    c: { loadAfter: ["b"] },
    d: { loadAfter: ["b"] },
    e: { dependencies: ["b"] },
  };
  const { reasons, loads } = run(mods);
  expect([loads, reasons.c]).toEqual(["d", reasons.b]);
  expect(reasons.b).toContain("dependency cycle (b -> c -> b)");
  expect(reasons.e).toContain("b is blocked");
  expect(run(mods, ["c"]).loads).toBe("b d e");
  expect(run({ a: { dependencies: ["a"] } }).reasons.a).toContain("(a -> a)");
});

test("a chain or a ring of 20,000 mods overflows nothing", () => {
  const name = (index: number) => `m${index}`;
  const chain = Array.from({ length: 20_000 }, (_, index) => folder(name(index), { dependencies: [name(index + 1)] }));
  expect(resolve([...chain, folder(name(20_000))], () => true, []).order[0]).toBe("m20000");
  const { problems } = resolve([...chain, folder(name(20_000), { loadAfter: ["m0"] })], () => true, []);
  expect(explain("m7", problems.get("m7")!).length).toBeLessThan(400);
});

test("whatever mods name each other, what loads is sound and the input's order does not matter", async () => {
  const ids = [..."abcdefg"];
  const some = fc.subarray([...ids, "gone"], { maxLength: 2 });
  const links = fc.record(
    { dependencies: some, optional: some, loadAfter: some, conflicts: some },
    { requiredKeys: [] },
  );
  const all = fc.array(links, { minLength: ids.length, maxLength: ids.length });
  const shuffled = fc.shuffledSubarray(ids, { minLength: ids.length });
  await fc.assert(
    fc.property(all, fc.subarray(ids), shuffled, (list, off, otherOrder) => {
      const mods = Object.fromEntries(ids.map((id, index) => [id, list[index]!]));
      const result = run(mods, off);
      expect(run(Object.fromEntries(otherOrder.map((id) => [id, mods[id]!])), off)).toEqual(result);
      const loads = result.loads.split(" ").filter(Boolean);
      expect([...loads, ...Object.keys(result.reasons)].sort()).toEqual(ids);
      expect(Object.values(result.reasons).join()).not.toContain("undefined");
      for (const [place, id] of loads.entries()) {
        const { dependencies = [], optional = [], loadAfter = [], conflicts = [] } = mods[id]!;
        expect(off).not.toContain(id);
        expect(loads.slice(0, place)).toEqual(expect.arrayContaining(dependencies));
        expect(loads.slice(place + 1).filter((later) => [...optional, ...loadAfter].includes(later))).toEqual([]);
        expect(conflicts.filter((other) => other !== id && loads.includes(other))).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
