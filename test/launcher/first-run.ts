import { existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Program } from "@melange/cli/game";
import type { Page } from "playwright-core";
import { afterEach, beforeAll, expect, test } from "vitest";
import { audit, complaintsOf } from "../support/browser.ts";
import { eventually, extract, linkIn, put, putGame } from "./pc.ts";
import { fingerprint, type Release } from "./release.ts";

/** One visit after another, so each test goes on from the last. */
export function firstRun(release: Release) {
  let page: Page;
  let program: Program;
  let complaints: string[];
  let game: string;
  let before: Record<string, string>;

  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const card = (name: string) => page.getByRole("region", { name, exact: true });
  const go = (name: string) => page.getByRole("link", { name, exact: true }).click();
  const see = (text: string | RegExp) => page.getByText(text).first().waitFor();
  const look = async (name: string) => expect(await audit(page, `launcher-${name}`)).toEqual([]);
  const inGame = (name: string) => readFileSync(join(game, name), "utf8");

  async function open(link: string) {
    page = await release.browser.newPage({ viewport: { width: 1120, height: 740 } });
    page.setDefaultTimeout(90_000);
    complaints = complaintsOf(page);
    await page.goto(link);
  }

  async function pressEnterOn(name: string) {
    await button(name).and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Enter");
  }

  beforeAll(() => {
    game = release.pc.steamGame;
    putGame(game, release.ini);
    before = fingerprint(game);
    extract(release.zip, join(release.pc.user, "Downloads", "mélange 1"));
  });

  afterEach(() => expect(complaints).toEqual([]));

  test("Melange.exe opens an app window, and finds the game without changing it", async () => {
    program = release.pc.start(join(release.pc.user, "Downloads", "mélange 1", "Melange.exe"));
    const line = await release.pc.started("edge");
    expect(line).toMatch(/--app=http:.* --user-data-dir=\S*Melange\\browser/);
    await open(linkIn(line));
    await see("In your Steam library");
    await see("The stand-in game, verified");
    await look("find");

    await page.getByLabel("The game's folder").fill("C:\\windows");
    await page.keyboard.press("Enter");
    await see("There is no WormsMayhem.exe in C:\\windows.");
    expect(await button("Use this folder").isDisabled()).toBe(true);
    await page.getByRole("radio").first().check();
    await button("Use this folder").click();
    await see("melange.asi");
    await look("plan");
    expect(fingerprint(game)).toEqual(before);
  });

  test("the Enter key alone installs Melange and the suggested plugin", async () => {
    await pressEnterOn("Install");
    await see("The suggestions come from the Store");
    expect(release.store.requests).toEqual([]);
    await pressEnterOn("Show suggestions");
    await see("A bright square");
    expect(await page.getByRole("checkbox", { name: /Deep/ }).isDisabled()).toBe(true);
    await look("suggestions");
    await pressEnterOn("Install 1 plugin");
    await see("You are ready to play");
    await look("ready");
    await button("Finish").click();
    await see("Ready to play, with Melange.");
    await card("Plugins").getByText("1 on").waitFor();
    await look("home");
    const shortcut = readFileSync(
      join(release.pc.user, "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Melange.lnk"),
    );
    expect(shortcut.toString("latin1")).toContain("WormsXHD\\Melange.exe");
  });

  test("the Store installs another, and Plugins changes a setting", async () => {
    await go("Store");
    await page.getByRole("listitem").filter({ hasText: "Quiet" }).getByRole("button", { name: "Install" }).click();
    await eventually(() => inGame("Mods/quiet/spice.json"));
    await look("store");
    await go("Plugins");
    await page.getByLabel("Settings of Beacon").click();
    await page.getByRole("textbox", { name: "Size" }).fill("80");
    await page.keyboard.press("Enter");
    await see("Saved");
    expect(await page.getByRole("textbox", { name: "Size" }).inputValue()).toBe("80");
    await page.getByRole("switch", { name: "Quiet" }).waitFor();
    await look("plugins");
  });

  test("Launch starts the game through Steam, and the plugin draws as it was set", async () => {
    await go("Home");
    const started = release.pc.nextGame();
    await pressEnterOn("Launch");
    const running = await started;
    const pixel = async (x: number) => (await running.ask(`pixel ${x} 340`, 60_000)).result;
    await expect.poll(() => pixel(370), { timeout: 60_000 }).toEqual([0, 255, 0]);
    expect(await pixel(390)).not.toEqual([0, 255, 0]);
    await button("The game is running").waitFor();
    await running.ask("quit", 60_000);
    await button("Launch").waitFor();
  });

  test("Help has the doctor and the log export, and Tools has Oasis's panels", async () => {
    await go("Help");
    await button("Check my install").click();
    await see("Nothing is wrong.");
    await button("Export logs").click();
    await see(/Saved .*Desktop.*\.zip/);
    await look("help");
    expect(readdirSync(join(release.pc.user, "Desktop"))).toEqual([expect.stringMatching(/^Melange-logs-.*\.zip$/)]);
    const tabs = await page.getByRole("navigation").getByRole("link").allTextContents();
    expect(tabs).toEqual(expect.arrayContaining(["Logs", "Melange.ini", "Captures", "Replays"]));
    expect(tabs).not.toContain("Console");
  });

  test("Settings changes the display and 4 GB mode", async () => {
    await go("Settings");
    await page.getByLabel("Window size").selectOption("1600 × 900");
    await eventually(() => expect(inGame("local.cfg")).toMatch(/\/W:1600.*\/H:900/s));
    await page.getByRole("switch", { name: "4 GB mode" }).click();
    await eventually(() => inGame("Melange/laa.json"));
    await page.getByRole("switch", { name: "Fullscreen" }).click();
    await eventually(() => expect(inGame("Melange.ini")).toContain("Fullscreen=1"));
    await expect.poll(() => page.getByLabel("Window size").inputValue(), { timeout: 60_000 }).toBe("1600 × 900");
    await look("settings");
  });

  test("Home offers to repair a damaged install", async () => {
    const [file, aside] = [join(game, "Melange/bin/main.cjs"), join(release.scratch, "main.cjs")];
    renameSync(file, aside);
    await go("Home");
    await page.evaluate("dispatchEvent(new Event('focus'))");
    await card("Melange").getByText("Missing or changed: Melange\\bin\\main.cjs.").waitFor();
    await button("Repair").waitFor();
    await look("damaged");
    renameSync(aside, file);
  });

  test("Undo and Restore vanilla ask first, and Escape leaves all as it is", async () => {
    await go("Settings");
    await button(/^Undo Install/).click();
    await see("Undo this change?");
    await page.keyboard.press("Escape");
    await button("Restore vanilla…").click();
    await page.getByRole("dialog").getByText("Move", { exact: true }).first().waitFor();
    await look("vanilla");
    await page.keyboard.press("Escape");
    await button("Restore vanilla…").and(page.locator(":focus")).waitFor();
    expect(existsSync(join(game, "melange.asi"))).toBe(true);
  });

  test("it ends with its last window, and next opens on Home, in the default browser if Edge fails", async () => {
    await button("Dark theme").click();
    await eventually(() =>
      expect(readFileSync(join(release.pc.user, "AppData/Local/Melange/launcher.json"), "utf8")).toContain("dark"),
    );
    await page.close();
    put(join(dirname(release.pc.browsers.edge), "broken"), "");
    const next = release.pc.start(join(game, "Melange.exe"));
    await open(linkIn(await release.pc.started("default")));
    await see("Ready to play, with Melange.");
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
    expect(await program.exited).toBe(0);
    await page.close();
    next.kill();
    await release.pc.started("edge");
  });
}
