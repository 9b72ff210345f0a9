import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { cliFolder } from "../tools/build/paths.ts";
import { audit, complaintsOf, freePort, startBrowser } from "./support/browser.ts";
import { type Game, type GameFolder, launch, prepareGameFolder } from "./support/game.ts";

const patience = { timeout: 30_000 };
const pastRun = "2020-01-02_03-04-05_pid77";
const modName = "Beacon <b>2</b>";
const mods = [join(import.meta.dirname, "oasis-app", "beacon"), join(import.meta.dirname, "..", "mods", "hello-spice")];
let folder: GameFolder;
let game: Game;
let browser: Browser;
let page: Page;
let complaints: string[];

function writePastRun() {
  const lines = Array.from({ length: 50_000 }, (_, seq) => {
    const [lvl, wall] = [seq % 100 === 0 ? "warn" : "info", "2020-01-02T03:04:05.678+00:00"];
    return JSON.stringify({
      v: 1,
      seq,
      wall,
      lvl,
      cat: "net",
      msg: `Packet ${seq} arrived`,
      data: { bytes: seq % 1400 },
    });
  });
  const run = join(folder.documents, "Melange", "logs", pastRun);
  mkdirSync(run, { recursive: true });
  writeFileSync(join(run, "events.jsonl"), `${lines.join("\n")}\n`);
}

const linkOf = async (game: Game) => (await game.ask<{ url: string }>("oasis.start")).url;
const open = (title: string) => page.getByRole("navigation").getByRole("link", { name: title }).click();
const see = (text: string | RegExp) => page.getByText(text).filter({ visible: true }).first().waitFor();
const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
const row = (list: string, name: string | RegExp) =>
  page.getByRole("listbox", { name: list }).getByRole("option", { name }).first();
const corner = () => expect.poll(() => game.ask("pixel 5 5"), patience);
const expectAccessible = async (name: string) => expect.soft(await audit(page, name)).toEqual([]);

async function run(code: string) {
  await page.getByRole("textbox", { name: "Code" }).fill(code);
  await page.keyboard.press("Enter");
}

beforeAll(async () => {
  folder = prepareGameFolder({ mods, settings: { "Oasis.Port": String(await freePort()) } });
  writePastRun();
  [game, browser] = await Promise.all([launch(folder, { scene: "match", noWorld: true }), startBrowser()]);
  page = await (await browser.newContext({ viewport: { width: 1280, height: 760 } })).newPage();
  complaints = complaintsOf(page);
  await page.goto(await linkOf(game));
  await see("Game running");
});

afterEach(() => expect(complaints.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  await game?.stop();
  folder?.release();
});

test("the link opens the live log, where a line arrives as text", async () => {
  expect(page.url()).not.toContain("k=");
  const line = "<img src=x onerror=alert(1)> Zoë";
  await game.ask(`lua.eval wum.log.warn("${line}")`);
  await row("Log records", line).click();
  await page.getByRole("region", { name: "Details" }).getByText(line).waitFor();
  expect(await page.locator("main img").count()).toBe(0);
  await expectAccessible("logs");
});

// Early, while the match that plays itself has all its worms.
test("the map has the match's worms, and a click on one inspects it", async () => {
  await open("Game state");
  const living = async () =>
    (await game.ask<any>("state.get")).worms.flatMap((worm: any) => (worm.alive ? worm.name : [])).sort();
  const mapped = async () => (await page.locator(".map text").allTextContents()).sort();
  await expect
    .poll(async () => [await living(), await mapped()], patience)
    .toSatisfy(([a, b]) => a.length > 0 && `${a}` === `${b}`);
  await page.locator(".marker", { hasText: /./ }).last().dispatchEvent("click");
  await page.getByRole("region", { name: "Details" }).getByText("WXWormLogicEntity").waitFor();
  await expectAccessible("state");
  await press("Variables");
  await page.getByLabel("Search the variables").fill("wind");
  await row("Variables", "Wind.Speed").waitFor();
});

test("a past run of 50,000 records is searched and walked by keyboard, with only the rows in view made", async () => {
  await open("Logs");
  await page.getByLabel("Run", { exact: true }).selectOption(pastRun);
  await see("50,000 records");
  await row("Log records", "Packet 49999 ").waitFor();
  await page.getByRole("listbox", { name: "Log records" }).press("Home");
  await row("Log records", "Packet 0 ").waitFor();
  expect(await page.locator(".log .row").count()).toBeLessThan(60);
  await open("About");
  await open("Logs");
  await row("Log records", "Packet 0 ").waitFor();
  await page.getByLabel("Level", { exact: true }).selectOption("warn");
  await see("500 of 50,000 records");
  await page.getByLabel("Search the log").fill("no such thing");
  await press("Show all records");
  await page.getByLabel("Run", { exact: true }).selectOption("Live");
});

test("the console completes and runs Lua and TypeScript, by keyboard alone", async () => {
  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").waitFor();
  await expectAccessible("palette");
  await page.keyboard.type("cons");
  await page.keyboard.press("Enter");
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.type("wum.game.sce");
  await page.getByRole("option", { name: "scene" }).waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.type("()\n");
  const lastAnswer = () => expect.poll(() => page.locator(".answer").last().textContent(), patience);
  await lastAnswer().toMatch(/^(match|menu)$/);
  await run("error('no luck')");
  await lastAnswer().toContain("no luck");

  await press("TypeScript");
  await run("[20, 1].map((n: number) => n * 2).join('+')");
  await lastAnswer().toContain("40+2");
  await page.keyboard.press("ArrowUp");
  expect(await page.getByRole("textbox", { name: "Code" }).textContent()).toContain("[20, 1]");
  await page.getByRole("textbox", { name: "Code" }).fill("");
  await page.keyboard.type("wum.game.");
  await page.getByRole("option", { name: "worms" }).waitFor();
  await expectAccessible("console");
  await page.keyboard.press("Escape");
});

test("switching a mod takes its drawing and its tab away, and brings them back", async () => {
  await open("Mods");
  await corner().toEqual([255, 0, 0]);
  await page.getByRole("switch", { name: modName }).click();
  await corner().not.toEqual([255, 0, 0]);
  await page.getByRole("link", { name: "Beacon" }).waitFor({ state: "detached" });
  await expectAccessible("mods");
  await page.getByRole("switch", { name: modName, checked: false }).press("Space");
  await corner().toEqual([255, 0, 0]);
  await page.getByRole("link", { name: "Beacon" }).waitFor();
});

test("a setting changes the game at once, and a bad value is explained and kept to correct", async () => {
  await open("Settings");
  await row("Sections", modName).click();
  await page.getByRole("switch", { name: "Shine green" }).click();
  await corner().toEqual([0, 255, 0]);
  const size = page.getByRole("textbox", { name: "Size" });
  await size.fill("500");
  await size.press("Enter");
  await page.getByRole("alert").getByText(/100/).waitFor();
  expect(await size.inputValue()).toBe("500");
  await expectAccessible("settings");
  await size.fill("90");
  await size.press("Enter");
  await expect.poll(() => game.ask("pixel 85 5"), patience).toEqual([0, 255, 0]);

  await page.getByLabel("Search the settings").fill("MaxSessions");
  await page.getByRole("textbox", { name: "MaxSessions" }).fill("33");
  await page.keyboard.press("Enter");
  await see("Saved for the game's next start");
  await press("The file");
  await see("MaxSessions=33");
});

test("a mod's panel, opened to the side, reaches its own mod and nothing else", async () => {
  await open("Console");
  await page.getByRole("link", { name: "Beacon" }).click({ modifiers: ["Shift"] });
  expect(page.url()).toContain("#/console,beacon");
  const frame = page.frameLocator("iframe[sandbox='allow-scripts']");
  await frame.getByText(/Frame \d+/).waitFor();
  await frame.getByRole("button", { name: "Press" }).click();
  for (const text of ["Pressed", "3 presses", "lua.eval is not allowed"]) await frame.getByText(text).waitFor();
  await page.getByLabel("Where code runs").selectOption("beacon");
  await run("presses * 111");
  await see("333");
  await expectAccessible("mod-panel");
  await press("Close Beacon");
});

test("events have rates, and a watched one arrives", async () => {
  await open("Events");
  await row("Messages to watch", /\d\/s/).click();
  await row("Watched messages", /./).waitFor();
  await press("Pause");
  await row("Watched messages", /./).waitFor();
  await expectAccessible("events");
});

test("the chart draws frame times", async () => {
  await open("Performance");
  const orangePixels = () =>
    page
      .locator("canvas")
      .first()
      .evaluate((canvas: any) => {
        // Chromium complains when one canvas is read twice.
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((red: number, at: number) => at % 4 === 0 && red > data[at + 2] + 100).length;
      });
  await expect.poll(orangePixels, patience).toBeGreaterThan(10);
  await expectAccessible("performance");
});

test("a frame is captured and looked through", async () => {
  await open("Captures");
  await see("No captures yet");
  await press("Capture a frame");
  const picture = page.getByRole("img", { name: "The captured frame" });
  await expect.poll(() => picture.evaluate((image: any) => image.naturalWidth), patience).toBe(1280);
  await expectAccessible("capture");
  await press("Calls");
  await page.getByLabel("Search the calls").fill("glClear");
  await row("GL calls", "glClear").click();
  await expectAccessible("capture-calls");
  for (const [view, text] of [
    ["Textures", /\d+ × \d+/],
    ["Shaders", /!!ARB|no compiled text|no shaders/],
    ["State", "depthTest"],
  ] as const) {
    await press(view);
    await see(text);
    await expectAccessible(`capture-${view.toLowerCase()}`);
  }
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.mcap", mimeType: "text/plain", buffer: Buffer.from("no zip") });
  await see("This is not a capture");
});

test("About names the game, and a chosen theme outlasts a reload", async () => {
  await open("About");
  await see(/stand-in/);
  await expectAccessible("about");
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  const dark = await background();
  await press("Light theme");
  await page.reload();
  await see(/stand-in/);
  expect(await background()).not.toBe(dark);
  await press("System theme");
});

test("after a restart the page says what to do, and comes back by itself with its log", async () => {
  await open("Logs");
  await game.ask("jlog.mark before");
  await row("Log records", "before").waitFor();
  await game.stop();
  await see("The game is not answering");
  await expectAccessible("disconnected");

  game = await launch(folder, { noDraw: true });
  // The game opens its new link in a new tab, whose cookie the old one shares.
  const other = await page.context().newPage();
  await other.goto(await linkOf(game));
  await other.close();
  await see("Game running");
  await game.ask("jlog.mark afterwards");
  await page.getByLabel("Search the log").fill("session mark");
  await row("Log records", "afterwards").waitFor();
  await row("Log records", "before").waitFor();
  // Chromium itself reports each attempt that found no server.
  expect(complaints.splice(0).filter((text) => !text.startsWith("WebSocket connection to"))).toEqual([]);
});

test("with the game closed it has past logs and captures, and read-only leaves nothing to change", async () => {
  await page.goto("about:blank");
  await game.stop();
  prepareGameFolder({ dir: folder.path, mods, settings: { "Oasis.ReadOnly": "1" } });
  const args = ["oasis", folder.path, "--port", "0", "--documents", folder.documents];
  const cli = spawn(process.execPath, [join(cliFolder, "melange.cjs"), ...args]);
  onTestFinished(() => void cli.kill());
  await page.goto(/http:\S+/.exec(String(await once(cli.stdout, "data")))![0]);
  await see("No game, read-only");
  await row("Log records", "afterwards").waitFor();
  await open("Captures");
  await page.getByRole("img", { name: "The captured frame" }).waitFor();
  await open("Mods");
  expect(await page.getByRole("switch", { name: modName }).isDisabled()).toBe(true);
  await open("Settings");
  expect(await page.getByRole("textbox", { name: "Size" }).isDisabled()).toBe(true);
  await open("Console");
  await see("This needs the game");
  await expectAccessible("standalone");
  await page.goto("about:blank");
});
