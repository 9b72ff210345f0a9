import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PNG } from "pngjs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { cliFolder } from "../tools/build/paths.ts";
import { audit, complaintsOf, freePort, startBrowser } from "./support/browser.ts";
import { type Game, type GameFolder, launch, prepareGameFolder, toWindowsPath } from "./support/game.ts";
import { Player } from "./support/player.ts";
import { entriesOf, LocalStore, rawZip } from "./support/store.ts";

/** Paints a square in the bottom left corner. */
const painter = (id, place, colour, version = "1.0.0") => ({
  ...{ id, version },
  files: {
    "client/main.lua": `wum.storage.set("ran", true)
      wum.draw.on("hud", function() wum.draw.hudRect(${place * 20}, 700, ${place * 20 + 20}, 720, 0x${colour}ff, true) end)`,
  },
  manifest: {
    name: id[0].toUpperCase() + id.slice(1),
    authors: ["Melange"],
    description: `Paints a ${id} square on the screen.`,
  },
  release: { released: "2026-10-20", changelog: "A new colour.\n\n- <b>Not</b> markup." },
  plugin: { categories: ["graphics"], licence: "MIT" },
});
const rules = (version) => ({ id: "rules", version, manifest: { kind: "content", description: "Changes the rules." } });

const jpeg = createRequire(import.meta.resolve("@melange/store/jobs"))("jpeg-js");

function gradient() {
  const picture = new PNG({ width: 320, height: 180 });
  for (let at = 0; at < 320 * 180; at++) picture.data.set([((at % 320) * 255) / 320, at / 320, 160, 255], at * 4);
  return PNG.sync.write(picture);
}

let server: LocalStore;
let folder: GameFolder;
let game: Game;

const pixel = (place) => game.ask(`pixel ${place * 20 + 10} 710`);
const until = (read) => expect.poll(read, { timeout: 30_000 });
const finished = async (line) => (await game.ask(line)) && (await game.ask("store.wait")).job;

/** Not `runMelange`, which would keep this process from serving the list. */
function melangeStore(...args) {
  const line = [join(cliFolder, "melange.cjs"), "store", ...args, "--game", folder.path];
  return new Promise((resolve) =>
    execFile(process.execPath, line, (error, out, err) => resolve({ code: error?.code ?? 0, out, err })),
  );
}

async function picture(name) {
  const into = process.env.MELANGE_SCREENSHOTS;
  if (into) await game.ask(`screenshot ${toWindowsPath(join(into, `${name}.png`))}`);
}

beforeAll(async () => {
  server = await LocalStore.start();
  server.add({
    ...painter("red", 0, "ff0000"),
    screenshots: { "At dusk": jpeg.encode(PNG.sync.read(gradient()), 90).data },
  });
  server.add({ ...painter("blue", 1, "0000ff"), screenshots: { "At dawn": gradient() } }).add(rules("1.0.0"));
  server.add({ id: "deep", manifest: { name: "Deep", permissions: { unsafe: true } } });
  server.add({ id: "future", manifest: { melange: { range: ">=9.0.0" } } });
  const settings = { "Store.IndexUrl": server.url, "Oasis.Port": await freePort() };
  folder = prepareGameFolder({ samples: false, settings });
});

afterAll(async () => {
  await game?.stop();
  folder.release();
  server[Symbol.dispose]();
});

test("melange store lists, asks, and installs with the game closed", async () => {
  const list = await melangeStore("list", "--all");
  expect(list.out).toMatch(/^future +1\.0\.0 +future +Version 1\.0\.0 needs Melange >=9\.0\.0/m);
  const install = await melangeStore("install", "deep", "rules");
  expect(install).toMatchObject({ code: 1, out: "rules 1.0.0 is installed.\n" });
  expect(install.err).toMatch(/asks for Deep Desert.*add --yes/s);
  expect(server.requests.map(({ path }) => path)).toEqual(["/index.json", "/index.json", "/zips/rules-1.0.0.zip"]);
});

test("a plugin installed from the overlay draws, and nothing is fetched before the Store opens", async () => {
  server.requests.length = 0;
  game = await launch(folder, { noWorld: true, fast: true });
  const player = new Player(game);
  await player.press("GRAVE");
  await player.find("Store", "Thumper/Mods");
  expect(server.requests).toEqual([]);
  await player.click("Store", "Thumper/Mods");
  await until(() => player.read("Thumper/Store")).toContain("Red");
  await player.click("Red");
  await player.click("Install");
  await until(() => player.read("Thumper/Store")).toContain("Red 1.0.0 is installed.");
  await until(async () => (await player.widgets()).some(({ kind }) => kind === "image")).toBe(true);
  await picture("store-overlay");
  await player.press("GRAVE");
  await until(() => pixel(0)).toEqual([255, 0, 0]);
  expect(server.requests.map(({ path }) => path).sort()).toEqual([
    "/index.json",
    "/shots/red-1.jpg",
    "/zips/red-1.0.0.zip",
  ]);
});

test("a plugin installed from Oasis draws, is updated live, and goes with its data", async () => {
  const browser = await startBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const complaints = complaintsOf(page);
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  await page.goto(`${(await game.ask("oasis.start")).url}#/store`);
  await press("Install", page.getByRole("listitem").filter({ hasText: "Deep Desert" }));
  await page.getByRole("dialog").getByText("asks for Deep Desert").waitFor();
  if (process.env.MELANGE_SCREENSHOTS) await audit(page, "store-question");
  await press("Cancel");
  await press("Install", page.getByRole("listitem").filter({ hasText: "Blue" }));
  await page.getByText("Blue 1.0.0 is installed.").waitFor();
  await until(() => pixel(1)).toEqual([0, 0, 255]);
  expect(await audit(page, "store-list")).toEqual([]);

  server.add({ ...painter("blue", 1, "00ffff", "1.1.0"), screenshots: { "At dawn": gradient() } });
  await press("Refresh");
  await press("Blue");
  await press("Update to 1.1.0");
  await until(() => pixel(1)).toEqual([0, 255, 255]);
  await until(() => page.getByAltText("At dawn").evaluate((image) => image.naturalWidth)).toBe(320);
  await page.getByText("<b>Not</b> markup").first().waitFor();
  expect(await audit(page, "store-details")).toEqual([]);

  expect(existsSync(join(folder.path, "Melange", "mods", "blue", "storage.json"))).toBe(true);
  await press("Remove");
  await page.getByLabel("Also delete its settings and saved data").check();
  await press("Remove", page.getByRole("dialog"));
  await page.getByText("Blue is removed").waitFor();
  await until(() => pixel(1)).not.toEqual([0, 255, 255]);
  expect(existsSync(join(folder.path, "Melange", "mods", "blue"))).toBe(false);
  expect(server.requests.filter(({ path }) => path.includes("deep"))).toEqual([]);
  expect(complaints).toEqual([]);
});

test("the worker refuses a bad download, cancels a slow one and takes a local zip", async () => {
  server.faults.set("/zips/blue-1.1.0.zip", (response, zip) => response.end(Buffer.from(zip).reverse()));
  expect((await finished("store.install blue")).message).toContain("its SHA-256 is not the listed one");
  const asked = Promise.withResolvers();
  server.faults.set("/zips/blue-1.1.0.zip", (response) => asked.resolve(response.write("PK")));
  await game.ask("store.install blue");
  await asked.promise;
  await until(async () => (await game.ask("store.status")).job.message).toBe("Downloading blue 1.1.0...");
  expect((await finished("store.cancel")).message).toContain("you cancelled it");

  const zip = join(folder.path, "my plugin.zip");
  writeFileSync(zip, rawZip(entriesOf(painter("green", 2, "00ff00"))));
  expect((await finished(`store.installFile ${toWindowsPath(zip)}`)).message).toBe("Green 1.0.0 is installed.");
  await until(() => pixel(2)).toEqual([0, 255, 0]);
});

test("content in use is updated at the next launch, and nothing changes during a match", async () => {
  server.add(rules("2.0.0"));
  await finished("store.refresh");
  expect((await finished("store.update rules")).message).toContain("applies at the next launch");
  expect((await melangeStore("remove", "red")).err).toContain("The game is running");
  expect(readFileSync(join(folder.path, "Mods", "rules", "main.lua"), "utf8")).toContain("1.0.0");
  await game.stop();

  server.requests.length = 0;
  game = await launch(folder, { noDraw: true, fast: true, scene: "match" });
  expect(await game.ask("thumper.list")).toContainEqual(
    expect.objectContaining({ id: "rules", version: "2.0.0", state: "enabled" }),
  );
  await expect(game.ask("store.remove red")).rejects.toThrow("during a match");
  expect(await game.ask("store.list red")).toMatchObject([{ state: "installed" }]);
  expect(server.requests).toEqual([]);
});
