import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { root } from "../build/paths.ts";

const pages = globSync(["*.md", "docs/*.md"], { cwd: root }).map((page) => join(root, page));
const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page: string) =>
  [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g),
  ].map(([, path, anchor]) => ({
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

test("every link in the docs leads to a file and a heading", () => {
  const broken = pages.flatMap((page) =>
    linksOf(page)
      .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)))
      .map(({ target, anchor }) => `${relative(root, page)}: ${relative(root, target)}#${anchor ?? ""}`),
  );
  expect(broken).toEqual([]);
});

test("the manual's index lists every page, and every picture is shown", () => {
  const linkedFrom = (from: string[]) => new Set(from.flatMap(linksOf).map(({ target }) => relative(root, target)));
  const [indexed, shown] = [linkedFrom([join(root, "docs", "README.md")]), linkedFrom(pages)];
  expect(globSync("docs/*.md", { cwd: root }).filter((page) => !indexed.has(page))).toEqual([
    join("docs", "README.md"),
  ]);
  expect(globSync("docs/*.{png,jpg}", { cwd: root }).filter((picture) => !shown.has(picture))).toEqual([]);
});
