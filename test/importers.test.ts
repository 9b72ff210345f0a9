// An importer's maps, from the disclosure in Chromium to a match. The zip holds the stand-in's own levels.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { filesOfLevel, sampleMembers, sampleRecipe, tgaOf, writeImporter, zipOf } from "@melange/erg/import/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { cliFolder } from "../tools/build/paths.ts";
import { levelFiles } from "../tools/stand-in/levels/index.ts";
import { audit, complaintsOf, startBrowser } from "./support/browser.ts";
import { prepareGameFolder, scratchFolder, startGame } from "./support/game.ts";

const data = levelFiles();

/** A hill under a sky. */
const postcard = (ground, phase) =>
  tgaOf(128, 72, (x, y) => (y > 42 + 12 * Math.sin(x / 17 + phase) ? ground : [110 + y, 170 + y, 245]));
const mapOf = (file, stem, title, tga, scripts) => ({
  file,
  title,
  scripts,
  files: { ...filesOfLevel(data, stem), tga },
});
const maps = [
  mapOf("old_Keep", "Multi_CastleGreen", "The Old Keep", postcard([98, 173, 62], 0)),
  mapOf("Glacier", "Multi_FrostPeaks", "Glacier Run", postcard([235, 242, 250], 2)),
  mapOf("Lagoon", "Multi_PalmAtoll", "Lagoon"),
  mapOf("Canyon", "Multi_DinerMight", "Canyon Race", postcard([201, 122, 66], 4), "RR"),
];
const zip = zipOf(sampleMembers(maps));

let requests = 0;
const server = createServer((_, response) => ++requests && response.end(zip));
let [folder, browser, mods] = [];

const packFiles = () =>
  readdirSync(mods, { recursive: true })
    .filter((path) => /^demo-\d.*\.(json|XOM|xan|hmp)$/.test(path))
    .sort()
    .map((path) => [path, readFileSync(join(mods, path), "latin1")]);

function melange(...args) {
  const child = spawn(process.execPath, [join(cliFolder, "melange.cjs"), ...args]);
  onTestFinished(() => void child.kill());
  return child.stdout.setEncoding("utf8");
}

async function openPage(url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  onTestFinished(() => page.close());
  const complaints = complaintsOf(page);
  await page.goto(`${url.trim()}#/import`);
  const button = (name) => page.getByRole("button", { name, exact: true });
  return { page, complaints, button };
}

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  [folder, browser] = [prepareGameFolder({ samples: false }), await startBrowser()];
  mods = join(folder.path, "Mods");
  writeImporter(mods, sampleRecipe(zip, maps.length, `http://127.0.0.1:${server.address().port}/maps.zip`));
});

afterAll(async () => {
  await browser.close();
  folder.release();
  server.close();
});

test("with the game closed, a zip of the player's own is imported once the disclosure is accepted", async () => {
  const [url] = await once(melange("oasis", folder.path, "--documents", folder.documents, "--port", "0"), "data");
  const { page, complaints, button } = await openPage(url);
  await page.getByText("which will see your IP address").waitFor();
  expect(await button("Import").isDisabled()).toBe(true);
  await page.getByLabel("Use a copy of that zip").check();
  await page.getByLabel("Keep the zip").uncheck();
  await page.getByLabel("accept the publisher's terms").check();
  const zips = scratchFolder({ "other.zip": "PK", "карты.zip": zip });
  await page.getByLabel("The zip's path").fill(join(zips, "other.zip"));
  await button("Import").click();
  await page.getByRole("alert").getByText("is not the zip that this importer needs").waitFor();
  expect(await audit(page, "import-disclosure")).toEqual([]);
  await page.getByLabel("The zip's path").fill(join(zips, "карты.zip"));
  await button("Import").click();
  await page.getByText("4 maps, 1 hidden").waitFor();
  await expect
    .poll(() =>
      page
        .locator(".import-maps img")
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBe(128);
  expect([requests, complaints]).toEqual([0, []]);
});

test("in the game, a download gives the same bytes, and its maps are listed, hidden and played", async () => {
  const first = packFiles();
  expect(first).toHaveLength(13);
  // As a kill leaves it, in the middle of replacing the packs.
  mkdirSync(join(mods, ".import/demo/old"));
  renameSync(join(mods, "demo-1"), join(mods, ".import/demo/old/demo-1"));
  writeFileSync(join(mods, ".import/demo/place.json"), '{"old": ["demo-1"], "new": ["demo-1"], "committed": false}');

  const game = await startGame(folder, { noDraw: true });
  const listed = () =>
    expect.poll(async () => Object.keys((await game.ask("map")).listed).filter((key) => /demo(?!.*\.S)/.test(key)), {
      timeout: 30_000,
    });
  const [glacier, lagoon, keep] = ["glacier", "lagoon", "oldkeep"].map((slug) => `Multi.demo_1_${slug}`);
  await listed().toEqual([glacier, lagoon, keep]);

  const { page, complaints, button } = await openPage((await game.ask("oasis.start")).url);
  await button("Remove the maps").click();
  await button("Remove").click();
  await page.getByLabel("accept the publisher's terms").check();
  await listed().toEqual([]);
  expect([packFiles(), existsSync(join(mods, ".import")), requests]).toEqual([[], false, 0]);
  await button("Import").click();
  await page.getByText("4 maps were imported.").waitFor();
  expect([packFiles(), requests]).toEqual([first, 1]);
  await listed().toEqual([glacier, lagoon, keep]);

  await page.getByRole("switch", { name: "Show Lagoon" }).click();
  await page.getByRole("switch", { name: "Show Canyon Race" }).click();
  await listed().toEqual([glacier, keep, "Multi.demo_2_canyon"]);
  await page.getByRole("switch", { name: "Club maps 2" }).click();
  await listed().toEqual([glacier, keep]);
  await button("Import again").click();
  await page.getByLabel("accept the publisher's terms").check();
  if (process.env.MELANGE_SCREENSHOTS) await audit(page, "import-again");
  await button("Import").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await game.ask("import.wait demo")).job.phase).toBe("done");
  expect([packFiles(), requests]).toEqual([first, 1]);
  await listed().toEqual([glacier, keep]);
  await page.getByText("Its pack is off").waitFor();
  expect(await audit(page, "import-maps")).toEqual([]);

  expect((await game.ask(`map ${glacier}`)).listed[glacier]).toBe("Glacier Run");
  await game.ask("scene quick");
  expect((await game.ask("map")).playing).toMatchObject({ key: glacier, theme: "ARCTIC" });
  await expect(game.ask("import.uninstall demo")).rejects.toThrow("during a match");
  expect(complaints).toEqual([]);
});

test("melange check names the line of a recipe's mistake", async () => {
  const [scratch, recipe] = [scratchFolder(), sampleRecipe(zip, maps.length, "http://127.0.0.1/maps.zip")];
  const check = async () => {
    writeImporter(scratch, recipe);
    return (await melange("check", join(scratch, "demo")).toArray()).join("");
  };
  expect(await check()).toMatch(/import\.json:16: warning: a plugin from the Store may not download.*demo: 0 errors/s);
  recipe.sources[0].size = 0;
  expect(await check()).toContain("import.json:20: error: sources[0].size: must be a whole number");
});
