import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../refusal.ts";
import { parseList } from "./parse.ts";

const base = "https://lists.invalid/main/index.json";
const file = { sha256: "a".repeat(64), size: 9 };
const release = (more = {}) => ({
  version: "1.0.0",
  kind: "content",
  url: "a.zip",
  ...file,
  unpackedSize: 9,
  files: 1,
  ...more,
});
const plugin = (more = {}) => ({ id: "demo", name: "Demo", versions: [release()], ...more });
const listOf = (plugins, more = {}) => JSON.stringify({ indexVersion: 1, serial: 3, plugins, ...more });
const parse = (text, url = base) => parseList(Buffer.from(text), url);

test("defaults are filled in, null is absent, and plugins and versions are sorted", () => {
  const dependencies = ["Kit >= 1.1.0", { id: "b", range: "<2" }, { id: "c" }];
  const versions = [
    release({ version: "1.9.0", yanked: null, future: 1 }),
    release({ version: "1.10.0", dependencies }),
  ];
  const text = listOf([plugin({ id: "z" }), plugin({ versions, authors: null })], {
    recommended: [{ id: "z" }, { id: "no" }],
  });
  const { plugins, recommended, skipped } = parse(`\uFEFF${text}\r\n`);
  expect(skipped).toEqual([]);
  expect(recommended).toEqual([{ id: "z", why: "", settings: {} }]);
  expect(plugins.map(({ id }) => id)).toEqual(["demo", "z"]);
  expect(plugins[0].versions).toMatchObject([
    {
      dependencies: [
        { id: "kit", range: ">= 1.1.0" },
        { id: "b", range: "<2" },
        { id: "c", range: "" },
      ],
    },
    {
      version: "1.9.0",
      yanked: false,
      melange: "",
      url: "https://lists.invalid/main/a.zip",
      permissions: { unsafe: false },
    },
  ]);
});

test.each([
  ["line 1, column 2", "{,"],
  ["it is empty", ""],
  ["later Melange", listOf([], { indexVersion: 2 })],
  ['"serial" must be', listOf([], { serial: -1 })],
  ["at most 500", listOf(Array(501).fill(0))],
])("the whole list is refused: %s", (reason, text) => expect(() => parse(text)).toThrow(reason));

test.each([
  { id: "../x" },
  { id: "good_one" },
  { name: "é".repeat(41) },
  { name: "a\u001b[2J" },
  { homepage: "javascript:alert(1)" },
  { screenshots: [{ path: "a.svg", ...file }] },
  { screenshots: [{ path: "../a.png", ...file }] },
  { versions: [] },
])("a bad plugin is left out alone: %j", (flaw) => {
  const { plugins, skipped } = parse(listOf([plugin({ id: "good-one" }), plugin(flaw)]));
  expect(plugins.map(({ id }) => id)).toEqual(["good-one"]);
  expect(skipped).toHaveLength(1);
});

test.each([
  { version: "1.0.0" },
  { version: "2.0" },
  { melange: "newest" },
  { permissions: { network: true } },
  { dependencies: ["kit >>1"] },
  { sha256: "A".repeat(64) },
  { size: 2 ** 28 + 1 },
  ...[
    "http://lists.invalid/a.zip",
    "http://127.0.0.1:9/a.zip",
    "file:///C:/a.zip",
    "/a.zip",
    "//other.invalid/a",
    "a/../b",
    "a b",
  ].map((url) => ({ url })),
])("a bad version is left out alone: %j", (flaw) => {
  const { plugins } = parse(listOf([plugin({ versions: [release(), release({ version: "2.0.0", ...flaw })] })]));
  expect(plugins[0].versions.map(({ version }) => version)).toEqual(["1.0.0"]);
});

test("only a list in a file can name files", () => {
  const urls = ["file:///C:/My%20Zips/a.zip", "file:///C:/%2e%2e/a.zip", "file:///C:/a.zip?x", "file://server/a.zip"];
  const versions = urls.map((url, index) => release({ url, version: `1.0.${index}` }));
  expect(parse(listOf([plugin({ versions })]), "file:///C:/index.json").plugins[0].versions).toMatchObject([
    { url: urls[0] },
  ]);
});

test("any value in any member costs at most its plugin, or is refused in words", async () => {
  const keys = [
    "id",
    "name",
    "versions",
    "screenshots",
    "imports",
    "version",
    "url",
    "permissions",
    "dependencies",
    "melange",
  ];
  const property = fc.asyncProperty(fc.constantFrom(...keys), fc.jsonValue(), (key, value) => {
    const flaw = { [key]: value };
    const plugins = [plugin({ id: "good" }), plugin(flaw), plugin({ id: "b", versions: [release(flaw)] })];
    expect(parse(listOf(plugins, { recommended: value })).plugins.map(({ id }) => id)).toContain("good");
    expect(() => parse(JSON.stringify(value))).toThrow(Refusal);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
