import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { expect, onTestFinished, test, vi } from "vitest";
import { createdMod, melange, writeFiles } from "./support/author.ts";
import { gameFolder, scratchFolder, startGame } from "./support/game.ts";

const manifestWith = (dir: string, changes: object) => {
  const manifest = JSON.parse(readFileSync(join(dir, "spice.json"), "utf8").trim());
  writeFiles(dir, {
    "spice.json": `\uFEFF${JSON.stringify({ ...manifest, ...changes }, null, 2).replaceAll("\n", "\r\n")}`,
  });
};

const npmPackage = (name: string, files: Record<string, string>, fields = {}) =>
  Object.fromEntries(
    Object.entries({ ...files, "package.json": JSON.stringify({ name, version: "1.0.0", ...fields }) }).map(
      ([file, text]) => [`node_modules/${name}/${file}`, text],
    ),
  );

test.each(["typescript", "lua", "effect", "weapon"])(
  "the %s template passes its tests and the check",
  async (template) => {
    const dir = await createdMod(template);
    expect(await melange(dir, "test")).toMatchObject({ code: 0, output: expect.stringMatching(/[23] tests passed/) });
    expect(await melange(dir, "check")).toMatchObject({
      code: 0,
      output: expect.stringContaining("0 errors, 0 warnings"),
    });
  },
);

test("create never overwrites, and refuses a name that is no id", async () => {
  const home = scratchFolder({ "mine/MAIN.ts": "// mine" });
  expect(await melange(home, "create", "mine")).toMatchObject({
    code: 1,
    output: expect.stringContaining("already has main.ts"),
  });
  expect(readdirSync(join(home, "mine"))).toEqual(["MAIN.ts"]);
  expect((await melange(home, "create", "My Mod!")).output).toContain('Try "my-mod"');
});

test.each([
  ["typescript", "main.ts"],
  ["lua", "main.lua"],
  ["weapon", "sim/main.lua"],
])("a call of what does not exist fails both commands, at its line (%s)", async (template, entry) => {
  const dir = await createdMod(template, { [entry]: "\nwum.draw.noSuchThing();" });
  for (const command of ["test", "check", "pack"]) {
    expect(await melange(dir, command)).toMatchObject({ code: 1, output: expect.stringContaining(`${entry}:2`) });
  }
  expect(existsSync(join(dir, "my-mod-0.1.0.zip"))).toBe(false);
});

test("a failed assertion shows both values and its line", async () => {
  const source =
    'import { assert, test } from "melange:test";\ntest("adds", (game) => {\n  assert.deepEqual(game.texts, ["x"]);\n});';
  const dir = await createdMod("lua", { "tests/a.test.ts": source });
  // As on macOS, where /var is a link to /private/var.
  const root = scratchFolder({ "private/var/file": "" });
  symlinkSync(join(root, "private", "var"), join(root, "var"), "junction");
  vi.stubEnv("TMPDIR", join(root, "var"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { code, output } = await melange(dir, "test");
  expect([code, output]).toEqual([
    1,
    expect.stringMatching(
      /FAIL {2}tests\/a.test.ts: adds\n[\s\S]*'x'[\s\S]*at tests\/a.test.ts:3\n[\s\S]*3 tests passed, 1 failed/,
    ),
  ]);
});

test("check gives a file and a line for each kind of mistake, and the level that the mod needs", async () => {
  const dir = await createdMod("lua", {
    "main.lua":
      "-- wum.no.such()\nif wum.draw.font then wum.draw.font() end\nwum.audio.ready()\nwum.peer.open{}\nlocal x <const> = = 1",
    "postfx/glow/effect.ini": "[effect]\n\n[pass.main]\nshader=gone.frag",
    "shaders/params.ini": "\nnonsense",
    "tool.exe": "",
    "data.bin": "MZ",
  });
  manifestWith(dir, { melange: { range: ">=0.8.0" }, colour: "red", description: "" });
  const lines = (await melange(dir, "check")).output.trimEnd().split("\n");
  expect(lines).toEqual(
    [
      /^data.bin:1: error: .* is a program$/,
      /^main.lua:4: error: wum.peer.open needs API level 0.12.0/,
      /^main.lua:5: error: unexpected symbol near '='$/,
      /^postfx\/glow\/effect.ini:4: error: gone.frag does not exist$/,
      /^shaders\/params.ini:2: error: /,
      /^spice.json:9: warning: .*"description"$/,
      /^spice.json:12: warning: "melange.range" lets in levels that lack wum.peer.open/,
      /^spice.json:\d+: warning: "colour" means nothing/,
      /^tool.exe:1: error: /,
      /^my-mod: 6 errors, 3 warnings. It needs API level 0.12.0/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  manifestWith(dir, { version: "one", settings: [{ key: "a", type: "colour" }] });
  expect((await melange(dir, "check")).output).toMatch(
    /^spice.json:5: error: "version" .*\nspice.json:20: error: "settings.0.type"/,
  );
});

test("a package that needs Node is refused by name, and so is one that is missing", async () => {
  const dir = await createdMod("typescript", {
    ...npmPackage("reader", { "index.js": 'module.exports = require("inner");' }),
    ...npmPackage("inner", { "index.js": 'module.exports = require("node:fs");' }),
    "main.ts":
      'import reader from "reader";\nimport gone from "gone";\nimport { join } from "path";\nconsole.log(reader, gone, join);',
  });
  for (const command of ["test", "check"]) {
    const { code, output } = await melange(dir, command);
    expect([code, output]).toEqual([
      1,
      expect.stringContaining('main.ts:1: error: "reader" needs Node, through inner, for "node:fs"'),
    ]);
    expect(output).toMatch(
      /main.ts:2: error: "gone" is not installed[\s\S]*main.ts:3: error: "path" is a part of Node/,
    );
  }
});

test("a packed mod with npm packages draws in the game what it draws in its test", async () => {
  const dir = await createdMod("typescript", {
    ...npmPackage("old-style", { "index.js": "module.exports = (n) => n * 2;", LICENSE: "Use it freely." }),
    ...npmPackage(
      "@scope/new-style",
      { "a.js": 'export const word = "esm";' },
      { type: "module", exports: { import: "./a.js" } },
    ),
    "dot.png": PNG.sync.write(new PNG({ width: 4, height: 4 })),
    "lib/shapes.ts": 'import { vec3 } from "gl-matrix";\nexport const length = vec3.length([3, 4, 12]);',
    "main.ts": `import { word } from "@scope/new-style";
      import twice from "old-style";
      import { length } from "./lib/shapes.ts";
      const dot = wum.draw.texture("dot.png");
      wum.draw.on("world", () => {
        wum.draw.sphere([1, 2, 3], length, "#ff0000");
        wum.draw.sprite(dot, 1, 2, 3, 0.1, 0, 0, 0, 0, 0x11223344, "additive");
      });
      wum.draw.on("hud", () => {
        wum.draw.hudText(twice(5), length, word, "#ffb43c", 24);
        wum.draw.hudRect(0, 0, ...wum.render.windowSize(), "#00000080", true);
      });`,
    "main.test.ts": `import { test } from "melange:test";
      test("draws", (game) => { game.startMatch(); game.step(); console.log(JSON.stringify(game.drawn)); });`,
  });
  cpSync(realpathSync("packages/sdk/node_modules/gl-matrix"), join(dir, "node_modules", "gl-matrix"), {
    recursive: true,
  });
  const tested = JSON.parse(/^\[.*/m.exec((await melange(dir, "test")).output)![0]);
  expect(tested.map(({ call }) => call)).toEqual(["sphere", "sprite", "hudText", "hudRect"]);
  expect(tested[2]).toEqual({ call: "hudText", stage: "hud", at: [10, 13], color: "#ffb43cff", size: 24, text: "esm" });

  const pack = async () => {
    expect(await melange(dir, "pack")).toMatchObject({ code: 0 });
    return readFileSync(join(dir, "my-mod-0.1.0.zip"));
  };
  const zip = await pack();
  rmSync(join(dir, "melange_modules"), { recursive: true });
  expect((await pack()).equals(zip)).toBe(true);
  const files = unzipSync(zip);
  const shipped = "dot.png lib/shapes.ts main.ts melange_modules/LICENSES.txt melange_modules/packages.js spice.json";
  expect(Object.keys(files)).toEqual(shipped.split(" ").map((name) => `my-mod/${name}`));
  expect(Buffer.from(files["my-mod/melange_modules/LICENSES.txt"]).toString()).toContain("Use it freely.");

  const folder = gameFolder({ samples: false });
  writeFiles(join(folder.path, "Mods"), files);
  const game = await startGame(folder, { scene: "match", noDraw: true, fast: true });
  expect(await game.ask("draw.calls")).toEqual(tested);
});
