import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readXom, resourcesOf } from "@melange/sieve";
import { describe, expect, onTestFinished, test } from "vitest";
import { generateChunk } from "../model/chunk.ts";
import { sampleLevel, writeSampleInstall } from "../testing.ts";
import { shelvePacks } from "../work/shelve.ts";
import { readHiddenLevels, setLevelsHidden } from "./hidden.ts";
import { guestNotice } from "./host-map.ts";
import { scriptLevel } from "./level-scripts.ts";
import { holdFor } from "./map-gate.ts";
import { PackShelves } from "./pack-shelves.ts";
import { TestRun } from "./test-run.ts";

const chunk = generateChunk("my_a", { knots: true, placeObjects: false, water: 5, objects: [] });
const level = { slug: "a", title: "A", chunk: true, survivor: true };

function install(files = {}, { mods = "Mods", id = "my", levels = [level] } = {}) {
  const gameFolder = mkdtempSync(join(tmpdir(), "melange-play-"));
  onTestFinished(() => rmSync(gameFolder, { recursive: true }));
  writeSampleInstall(gameFolder, { ...sampleLevel(2), key: "Multi.DinerMight" });
  const dir = join(gameFolder, mods, id);
  const root = join(dir, "assets/levels");
  const usual = { [`${id}_a.XOM`]: "", [`Maps/${id}_a.xan`]: "", [`${id}_a.lub`]: chunk };
  for (const [path, text] of Object.entries({ ...usual, ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text as string);
  }
  const places = { gameFolder, mods: [{ id: "my-more", levels: [level] }] } as any;
  const packs = [{ id, version: "1.0.0", dir, levelsFolder: "assets/levels", levels }];
  return { gameFolder, root, shelve: () => shelvePacks(places, { packs, checkedFiles: ["Data/my_crc.xom"] })[0] };
}

describe("a pack", () => {
  test("gets a bank with its Survivor copy, and its chunk is served as generated", () => {
    const { gameFolder, shelve } = install({ "my_a.lub": `\uFEFF${chunk.replaceAll("\n", "\r\n")}`, "Thumbs.db": "" });
    const shelf = shelve() as any;
    expect(shelf).toMatchObject({ root: "Mods/my/assets/levels", bank: "Melange/cache/levels/my_REG.XOM" });
    expect(readFileSync(join(gameFolder, "Melange/cache/my_a.lub"), "utf8")).toBe(chunk);
    const entries = resourcesOf(readXom(readFileSync(join(gameFolder, shelf.bank))));
    const common = { Level_FileName: "my_a", Frontend_Name: "FETXT.my_a", Lock: "", Theme_Type: 5 };
    expect(entries.map(({ name, value }) => [name, (value as any).fields])).toMatchObject([
      ["Multi.my_a", { ...common, Level_Type: 0, Level_ScriptName: "stdvs,wormpot,my_a" }],
      ["Multi.my_a.S", { ...common, Level_Type: 3, Level_ScriptName: "Survivor,my_a", LevelSection: 0 }],
    ]);
  });

  test.each([
    ["Tweak/my_x.XOM", "only Maps may be there"],
    ["Maps/More/my_x.xan", "only Maps may be there"],
    ["Maps/my_aDAY.csh", "shadow cache"],
    ["stdvs.lub", "does not start with my_"],
    ["my_a.old.XOM", "second dot"],
    ["my_crc.XOM", "one of the game's files"],
    ["my_more_a.XOM", "a map of another mod"],
    ["my_a.lub", "not a chunk that Erg generated"],
    ["Maps/my_undeclared.LUB", "not a chunk that Erg generated"],
  ])("is refused for %s, and nothing is written", (path, reason) => {
    const { gameFolder, shelve } = install({ [path]: "print(1)" });
    expect(shelve()).toContain(reason);
    expect(() => readFileSync(join(gameFolder, "Melange/cache/levels/my_REG.XOM"))).toThrow("ENOENT");
  });

  test("is refused for a link, a dot in its path, a game's stem, the Test prefix or a missing script", () => {
    const linked = install();
    symlinkSync(join(linked.root, "my_a.XOM"), join(linked.root, "my_b.XOM"));
    expect(linked.shelve()).toContain("is a link");
    expect(install({}, { mods: "Mods.old" }).shelve()).toContain("without a dot");
    expect(install({ "Maps/MULTI_SAMPLE.xan": "" }, { id: "multi" }).shelve()).toContain("one of the game's files");
    expect(install({}, { id: "ergtest" }).shelve()).toContain("kept for Test levels");
    expect(install({}, { levels: [{ ...level, sim: "sim/a.lua" } as any] }).shelve()).toContain("sim/a.lua is missing");
  });

  test("is checked once, and again after a change, even one that comes during the check", async () => {
    const asked = [];
    const shelves = new PackShelves(async (packs) => {
      asked.push(packs.map(({ id, version }) => id + version).join());
      return packs.map(({ version }) => `checked ${version}`);
    });
    const [a, b] = ["a", "b"].map((id) => ({ id, version: "1" }) as any);
    shelves.follow([a, b]);
    await Promise.resolve();
    shelves.follow([a, { ...b, version: "2" }]);
    expect(shelves.outcomes).toBeUndefined();
    await shelves.finished;
    expect(shelves.follow([a, { ...b, version: "2" }])).toBe(false);
    expect([asked, [...shelves.outcomes.values()]]).toEqual([
      ["a1,b1", "b2"],
      ["checked 1", "checked 2"],
    ]);
  });
});

test("hidden maps are read as an editor saves them, and the others' lines are kept", () => {
  const { gameFolder } = install();
  setLevelsHidden(gameFolder, ["my_a"], true);
  writeFileSync(join(gameFolder, "Melange/hidden-levels.txt"), "\uFEFFMy_A \r\n../x\r\nmy_b");
  setLevelsHidden(gameFolder, ["my_b"], false);
  expect([...readHiddenLevels(gameFolder)]).toEqual(["my_a"]);
});

test("a script's crate takes the chunk's defaults and order", () => {
  const { stepsFor } = scriptLevel({ stem: "my_a" } as any, "Multi.my_a");
  expect((stepsFor("crate", "WORM1", { kind: "health" }) as any[]).map((step) => step.join("="))).toEqual([
    ...["GameLogic.ResetCrateParameters", "Crate.Type=health", "Crate.Contents=health", "Crate.NumContents=25"],
    ...["Crate.Spawn=WORM1", "Crate.GroundSnap=1", "Crate.Parachute=0", "Crate.RandomSpawnPos=0"],
    ...["Crate.Hitpoints=25", "Crate.Scale=1", "GameLogic.CreateCrate"],
  ]);
  expect(stepsFor("trigger", "WORM1", { raduis: 5 })).toContain("raduis");
});

describe("a Test", () => {
  function armed(isAttractDemo = false) {
    const texts = { "WXD.Level.TimeOfDay": "DAY" };
    const game = { isAttractDemo, startQuickGame: () => true, text: (name) => texts[name] };
    const run = new TestRun(
      { ...game, setText: (name, text) => void Object.assign(texts, { [name]: text }) },
      () => {},
    );
    run.begin("Multi.ergtest_a", true);
    run.launch();
    return { run, time: () => texts["WXD.Level.TimeOfDay"] };
  }

  test("takes one match over, and gives the menus' time of day back", () => {
    const { run, time } = armed();
    expect([run.takeOver(), run.takeOver(), time()]).toEqual(["Multi.ergtest_a", "Multi.ergtest_a", ""]);
    run.onMatchStart();
    expect([run.takeOver(), time()]).toEqual([undefined, "DAY"]);
  });

  test("leaves the demo and other kinds of match alone", () => {
    const [demo, story] = [armed(true).run, armed().run];
    story.onStartGame("Story");
    for (const run of [demo, story]) expect([run.takeOver(), run.status.state]).toEqual([undefined, "failed"]);
  });

  test("fails after a minute of frames, but not after an hour without any", () => {
    const { run, time } = armed();
    run.takeOver();
    run.wait(3_600_000);
    expect(run.status.state).toBe("starting");
    for (let second = 0; second < 60; second++) run.wait(1000);
    expect([run.status.state, time()]).toEqual(["failed", "DAY"]);
  });
});

test("a lobby takes a pack's map only if it is unchanged, allowed and agreed", () => {
  const map = { title: "A", source: { pack: { id: "my", version: "1.0.0" } } } as any;
  const needs = { lobby: { content: { agreed: true } }, allowsOnline: true, changed: new Set() } as any;
  expect(holdFor(map, needs)).toBeUndefined();
  expect(holdFor({ ...map, source: {} }, needs).message).toContain("Test level");
  expect(holdFor(map, { ...needs, changed: new Set(["my"]) }).nextStep).toContain("restart");
  expect(holdFor(map, { ...needs, allowsOnline: false }).nextStep).toContain("Online=1 under [Levels]");
  expect(holdFor(map, { ...needs, lobby: { content: { agreed: false } } }).nextStep).toContain("SimOnline=1");
});

test("a guest is told of the host's map only in plain words", () => {
  const noticeFor = (told, changed = []) =>
    guestNotice(
      { lobby: { owner: 1n, memberData: () => told }, thumper: { active: [{ id: "my", version: "1.0.0" }] } } as any,
      new Set(changed),
    )?.message;
  expect(noticeFor("1;my;1.0.0;A")).toBeUndefined();
  expect(noticeFor("1;my;2.0.0;A; B")).toBe("A; B is a map of my 2.0.0. You have 1.0.0.");
  expect(noticeFor("1;my;1.0.0;A", ["my"])).toContain("has changed");
  expect(noticeFor("1;other;1.0.0;A\nB")).toBeUndefined();
});
