import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { type GameFolderOptions, prepareGameFolder } from "./folder.ts";
import { prepareRealGame } from "./real-folder.ts";

let root: string;
const at = (name: string) => join(root, name);
const read = (name: string) => fs.readFileSync(at(name), "utf8");
const exists = (name: string) => fs.existsSync(at(name));
const mods = () => fs.readdirSync(at("game/Mods")).filter((name) => !name.includes("."));

function write(files: Record<string, string>) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  }
}

function prepare(options: GameFolderOptions = {}) {
  const build = { standIn: at("stand-in"), melange: at("melange"), samples: at("samples") };
  return prepareGameFolder({ dir: at("game"), build, ...options });
}

beforeEach(() => {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "melange-test-")));
  write({
    "stand-in/WormsMayhem.exe": "MZ MelangeStandIn",
    "melange/melange.asi": "loader",
    "melange/Melange.ini": "; ours\r\n[Automation]\r\nEnabled=0\r\n",
    "melange/Melange/bin/runtime.cjs": "runtime",
    "samples/sample/main.ts": "sample",
    "My Mod/spice.json": '\ufeff{ "id": "mine", "defaultEnabled": false }',
  });
});
afterEach(() => fs.rmSync(root, { recursive: true }));

describe("a scratch folder", () => {
  test("holds the game, Melange, the samples and the settings", () => {
    prepare({ settings: { "Logging.Levels": "*:debug" } }).release();
    expect(read("game/Melange/bin/runtime.cjs")).toBe("runtime");
    expect(mods()).toEqual(["sample"]);
    expect(read("game/Melange.ini")).toMatch(
      /^; ours\s+\[Automation]\s+Enabled=1\s+\[Store]\s+IndexUrl=file:\S+index\.json\s+\[Logging]\s+Levels=\*:debug/,
    );
  });

  test("is deleted on release if temporary, and its linked mods are not", () => {
    const folder = prepare({ dir: undefined, mods: [at("My Mod")] });
    folder.release();
    expect(fs.existsSync(folder.path)).toBe(false);
    expect(exists("My Mod/spice.json")).toBe(true);
  });

  test("can be damaged without harm to the build, and the next run repairs it", () => {
    prepare();
    write({ "game/Melange/bin/runtime.cjs": "damaged!" });
    expect(read("melange/Melange/bin/runtime.cjs")).toBe("runtime");
    prepare();
    expect(read("game/Melange/bin/runtime.cjs")).toBe("runtime");
  });

  test("keeps the user's edits through a rebuild, a --mod run and a vanilla run", () => {
    prepare();
    const own = { "game/Mods/sample/main.ts": "edited", "game/Mods/mine/a.lua": "own", "game/notes.txt": "notes" };
    write({ ...own, "game/Melange.ini": "[Mine]\nKey=1 ; why\n", "samples/sample/main.ts": "a newer sample" });
    prepare({ mods: [at("My Mod")] });
    expect(mods()).toEqual(["mine"]);
    expect(exists("game/Mods/mine/a.lua")).toBe(false);
    prepare({ vanilla: true });
    expect(exists("game/melange.asi")).toBe(false);
    prepare();
    for (const [name, content] of Object.entries(own)) expect(read(name)).toBe(content);
    expect(read("game/Melange.ini")).toContain("Key=1 ; why");
    expect(fs.readdirSync(at("My Mod"))).toEqual(["spice.json"]);
  });

  test("follows a sample that the user has not edited", () => {
    prepare();
    write({ "samples/sample/main.ts": "a newer sample" });
    prepare();
    expect(read("game/Mods/sample/main.ts")).toBe("a newer sample");
  });

  test("links each mod under its id and enables it, keeping the rest of the state", () => {
    write({ "game/Mods/thumper-state.json": '{"enabled":{"mine":false,"other":false},"showLocal":true}' });
    write({ "No Manifest!/a.lua": "" });
    prepare({ mods: [at("My Mod"), at("No Manifest!")] });
    expect(fs.realpathSync(at("game/Mods/mine"))).toBe(at("My Mod"));
    expect(JSON.parse(read("game/Mods/thumper-state.json"))).toEqual({
      version: 1,
      enabled: { mine: true, "no-manifest": true, other: false },
      showLocal: true,
    });
  });

  test("takes a mod that already lives in it", () => {
    prepare();
    write({ "game/Mods/Other Name/spice.json": '{"id":"other"}' });
    for (let run = 0; run < 2; run++) {
      prepare({ mods: [at("game/Mods/sample"), at("game/Mods/Other Name")] });
      expect(mods()).toEqual(["other", "sample"]);
      expect(read("game/Mods/sample/main.ts")).toBe("sample");
      expect(exists("game/Mods/other/spice.json")).toBe(true);
    }
  });

  test("refuses a missing mod, two with one id, and a value that the file cannot hold", () => {
    write({ "twin/spice.json": '{"id":"mine"}' });
    expect(() => prepare({ mods: [at("absent")] })).toThrow("is not a folder");
    expect(() => prepare({ mods: [at("My Mod"), at("twin")] })).toThrow('both the mod "mine"');
    expect(() => prepare({ settings: { "A.B": "1\n[Other]" } })).toThrow("line break");
  });

  test("is never a real install", () => {
    write({ "game/wormsmayhem.EXE": "the real game" });
    expect(() => prepare()).toThrow("--game");
    expect(fs.readdirSync(at("game"))).toEqual(["wormsmayhem.EXE"]);
  });
});

describe("a real install", () => {
  const ini = "\ufeff; mine\n[Automation]\nEnabled=0\n";
  const files = ["Melange.ini", "WormsMayhem.exe", "melange.asi"];
  beforeEach(() => write({ "real/WormsMayhem.exe": "", "real/melange.asi": "", "real/Melange.ini": ini }));

  test("is not changed unasked, and says what a script needs", () => {
    expect(() => prepareRealGame(at("real"), { driven: true })).toThrow("--set Automation.Enabled=1");
    using _folder = prepareRealGame(at("real"));
    expect(read("real/Melange.ini")).toBe(ini);
    expect(fs.readdirSync(at("real")).sort()).toEqual(files);
  });

  test("gets settings and mods for the run only, and one run at a time", () => {
    const options = { driven: true, settings: { "Automation.Enabled": 1 }, mods: [at("My Mod")] };
    const folder = prepareRealGame(at("real"), options);
    expect(read("real/Melange.ini")).toMatch(/Enabled=1.*ModsDir=\w:\\/s);
    expect(() => prepareRealGame(at("real"), options)).toThrow("Melange.ini.before-run");
    folder.release();
    expect(read("real/Melange.ini")).toBe(ini);
    expect(fs.readdirSync(at("real")).sort()).toEqual(files);
  });

  test("must hold the game and Melange", () => {
    expect(() => prepareRealGame(at("samples"))).toThrow("no WormsMayhem.exe");
    expect(() => prepareRealGame(at("stand-in"))).toThrow("Melange is not installed");
  });
});
