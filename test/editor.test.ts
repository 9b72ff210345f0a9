// The map editor in Chromium, against the standalone server and the stand-in's levels.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isSolid } from "@melange/erg/model";
import { Install } from "@melange/erg/portable";
import { PNG } from "pngjs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { audit, freePort, startBrowser } from "./support/browser.ts";
import { EditorPage } from "./support/editor.ts";
import { prepareGameFolder } from "./support/game.ts";

const melange = join(import.meta.dirname, "../packages/cli/bin/melange.js");
const servers = [];
let [folder, browser, link, editor, page] = [] as [any, any, string, EditorPage, EditorPage["page"]];

async function serve(port = 0) {
  const server = spawn(process.execPath, [
    melange,
    "oasis",
    folder.path,
    "--documents",
    folder.documents,
    "--port",
    String(port),
  ]);
  servers.push(server);
  return String((await once(server.stdout, "data"))[0]).trim();
}

beforeAll(async () => {
  folder = prepareGameFolder({ samples: false });
  [browser, link] = await Promise.all([startBrowser(), freePort().then(serve)]);
  editor = await EditorPage.open(browser, link, { scale: 0.5 });
  page = editor.page;
  page.setDefaultTimeout(90_000);
});

afterAll(async () => {
  await browser?.close();
  for (const server of servers) server.kill();
  folder?.release();
});

const inProject = (name) => join(folder.documents, "Melange/erg/projects/ruin", name);
const savedPatch = () => JSON.parse(readFileSync(inProject("project.ergpatch.json"), "utf8"));
const fullTitle = () => page.locator(".erg .title").textContent();

/** The strongest of red, green and blue at a spot of the view. */
async function hueAt([across, down]) {
  const { width, height, data } = PNG.sync.read(await editor.picture());
  const at = 4 * (Math.round(down * height) * width + Math.round(across * width));
  const colour = [...data.subarray(at, at + 3)];
  return ["red", "green", "blue"][colour.indexOf(Math.max(...colour))];
}

const [lawn, roof] = [
  [0.74, 0.46],
  [0.47, 0.53],
] as const;

test("a new project is sculpted, and undo and redo show in the view", async () => {
  await editor.newProject("Ruin", "Castle Green");
  await editor.press("t", "l");
  expect(await hueAt(lawn)).toBe("green");
  await editor.sculpt("Carve", [lawn, [0.74, 0.56]], { size: 11 });
  expect(await hueAt(lawn)).toBe("blue");
  await editor.press("Control+z");
  expect(await hueAt(lawn)).toBe("green");
  await editor.says("Saved");
  await editor.press("Control+Shift+z");
  await editor.sculpt("Paint", [roof], { material: "Accent" });
  expect([await hueAt(lawn), await hueAt(roof)]).toEqual(["blue", "red"]);
});

test("things are placed, moved in snapped steps and dropped, and a refused edit says why", async () => {
  await editor.place("Spawn knot", [0.26, 0.45], [0.26, 0.55]);
  await editor.button("On knots").click();
  await editor.place("Mine factory", [0.5, 0.22], [0.5, 0.78]);
  await editor.says(/only one mine factory/);
  await editor.place("Crate", [0.45, 0.78]);
  await editor.button("Weapon").click();
  await editor.type("Count", 100);
  await editor.says("Count must be a whole number from 1 to 99.");
  await editor.type("Count", 3);

  const [x, y, z] = await editor.position();
  await editor.press("w");
  await editor.drawn();
  await editor.drag([0.51, 0.78], [0.57, 0.78]);
  const moved = await editor.position();
  expect([moved[0] > x + 30, Math.abs(moved[0] % 10), moved[1], moved[2]]).toEqual([true, 0, y, z]);
  await editor.press("Control+z");
  for (const height of [300, 5]) {
    await editor.type("Position Y", height);
    await editor.press("g");
    expect(await editor.position()).toEqual([x, y, z]);
  }
  await editor.press("Escape", "l");
  await editor.drag([0.26, 0.55]);
  expect(await editor.field("Name").inputValue()).toBe("WORM1");
  expect(await audit(page, "editor")).toEqual([]);
});

test("the surround, the water and the script are edited, and a reload brings all that is unsaved back", async () => {
  await editor.press("4");
  await page.getByRole("img", { name: "Surround grid" }).click();
  await editor.press("5");
  await editor.field("Set the water level").click();
  await editor.type("Water level", 12.5);
  await editor.writeScript("local a = 1\nlocal b = a % 2");
  await editor.button("Line 2: Lua 5.0 has no %. Use math.mod.").waitFor();
  await editor.field("Level script").fill("local a = 1");

  await page.reload();
  await editor.says("Unsaved");
  await editor.drawn();
  await editor.fromAbove();
  expect([await hueAt(lawn), savedPatch().ops]).toEqual(["blue", []]);
  await editor.press("5");
  await editor.field("Theme").selectOption("LUNAR");
  await expect
    .poll(() => editor.field("Materials").inputValue(), { timeout: 30_000 })
    .toBe("ThemeLunar\\ThemeLunar.txt");
  await editor.save();
  expect(savedPatch()).toMatchObject({
    ...{ water: { level: 12.5 }, spawns: { mode: "knots" }, hmp: { mode: "paint" }, script: { present: true } },
    databank: { theme: "LUNAR" },
    objects: [{ knot: "minefactory" }, { knot: "CRATE_0", crate: { contents: "kWeaponBazooka", count: 3 } }],
  });
  expect(readFileSync(inProject("script.lua"), "utf8")).toBe("local a = 1");
  await editor.button("Test").click();
  await editor.says(/A Test needs the game/);
});

test("it is exported as a patch and as built files, and a shared pack is built from the list", async () => {
  await editor.button("Export").click();
  await editor.field("Mod id").fill("ergtest");
  await editor.button("Save and export").click();
  await editor.says(/ergtest is kept for Test levels/);
  await editor.button("Cancel").click();
  const [shared, built] = [await editor.export("shared", "A patch"), await editor.export("mine", "Built files")];
  expect([existsSync(join(shared, "assets")), existsSync(inProject("draft.json"))]).toEqual([false, false]);
  const { levels } = JSON.parse(readFileSync(join(built, "spice.json"), "utf8"));
  expect(levels).toMatchObject([{ slug: "ruin", survivor: true, sim: "sim/ruin.lua" }]);
  const install = new Install(folder.path, [{ id: "mine", dir: built, levels }]);
  const solids = (key) =>
    [...install.loadBase(install.findLevel(key)).voxels.values()].flatMap((words) => [...words]).filter(isSolid).length;
  expect(solids("Multi.CastleGreen") - solids("Multi.mine_ruin")).toBeGreaterThan(300);

  await editor.type("Title", "Drafted");
  await editor.button("Close the project").click();
  await editor.button("Build").click();
  await editor.says("Built 1 level of shared.");
  const land = (mod, id) => readFileSync(join(mod, `assets/levels/Maps/${id}_ruin.xan`));
  expect(land(shared, "shared").equals(land(built, "mine"))).toBe(true);
  expect(await audit(page, "projects")).toEqual([]);
});

test("another Oasis finds the draft, keeps the project to itself, and never overwrites a newer save", async () => {
  const other = await EditorPage.open(browser, await serve(), { scale: 0.5 });
  await other.button(/^Ruin/).click();
  await other.says("Drafted");
  await editor.button(/^Ruin/).click();
  await editor.says(/The project ruin is open in another Oasis/);

  writeFileSync(inProject("project.ergpatch.json"), JSON.stringify({ ...savedPatch(), title: "Newer" }));
  await other.button("Save").click();
  await other.says(/ruin has been saved from somewhere else/);
  await other.button("Close the project").click();
  await other.says("Newer");
  await editor.button(/^Ruin/).click();
  await editor.button("Use the draft").waitFor();
  expect([await fullTitle(), savedPatch().title]).toEqual(["Newer", "Newer"]);
  await editor.button("Use the draft").click();
  await editor.save();
  expect([savedPatch().title, editor.complaints, other.complaints]).toEqual(["Drafted", [], []]);
});

test("edits made after the server has gone come back with it, and without WebGL the rest still works", async () => {
  servers[0].kill();
  await once(servers[0], "exit");
  await editor.press("5");
  await editor.type("Title", "Orphaned");
  // A lock that is left behind would take 15 seconds to go stale.
  rmSync(inProject(".lock"), { force: true });
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    };
  });
  await page.goto(`${await serve(Number(new URL(link).port))}#/erg`);
  await editor.says("The level cannot be drawn");
  await editor.says("Orphaned");
  await editor.save();
  expect(savedPatch().title).toBe("Orphaned");
});
