import { expect, test } from "vitest";
import { closed, idsOf, opened, openedBeside } from "./layout.ts";

test.each([
  ["", ["logs"]],
  ["#/", ["logs"]],
  ["#/mods", ["mods"]],
  ["#/mods,mods", ["mods"]],
  ["#/a,,b,c", ["a", "b"]],
])("the address %j shows %j", (hash, ids) => {
  expect(idsOf(hash)).toEqual(ids);
});

test("a panel opens on the active side, or beside it, and is never shown twice", () => {
  const split = openedBeside({ ids: ["a"], active: 0 }, "b");
  expect(split).toEqual({ ids: ["a", "b"], active: 1 });
  expect(opened(split, "c")).toEqual({ ids: ["a", "c"], active: 1 });
  expect(openedBeside(split, "c")).toEqual({ ids: ["c", "b"], active: 0 });
  expect(opened(split, "a")).toEqual({ ids: ["a", "b"], active: 0 });
  expect(closed(closed(split, "a"), "b")).toEqual({ ids: ["b"], active: 0 });
});
