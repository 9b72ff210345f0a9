// Oasis's Replays panel with the game closed, on made-up matches.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MadeUpMatch } from "@melange/wormsign/made-up-match";
import { expect, onTestFinished, test } from "vitest";
import { audit, complaintsOf, startBrowser } from "./support/browser.ts";
import { scratchFolder } from "./support/game.ts";

const melange = join(import.meta.dirname, "..", "packages", "cli", "bin", "melange.js");

test("recordings are listed, scrubbed, compared, pinned and downloaded", async () => {
  const game = scratchFolder({ "WormsMayhem.exe": "", "Documents/Melange/Melange.log": "" });
  const path = (name: string) => join(game, "Documents", "Melange", "replays", `wsr-${name}.wsr`);
  for (const [hour, options] of [{}, { hurtFrom: 4321 }].entries()) {
    const writer = await new MadeUpMatch(options).record(path(`${hour}`), 7000, { startUnix: 1.8e9 - hour * 3600 });
    await writer.close({ reason: "match-end" });
  }
  const server = spawn(process.execPath, [
    melange,
    "oasis",
    game,
    "--port",
    "0",
    "--documents",
    join(game, "Documents"),
  ]);
  onTestFinished(() => void server.kill());
  const [[output], browser] = await Promise.all([once(server.stdout, "data"), startBrowser()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const complaints = complaintsOf(page);
  await page.goto(/http\S+/.exec(`${output}`)![0]);
  await page.getByRole("navigation").getByRole("link", { name: "Replays" }).click();

  const slider = page.getByRole("slider", { name: "Tick" });
  await slider.fill("800");
  await page.getByRole("row", { name: /^1, active Fremen 100 58.5, 21/ }).waitFor();
  await slider.click();
  expect(Math.abs(Number(await slider.inputValue()) - 3500)).toBeLessThan(30);

  await page.getByLabel("Compare with").selectOption({ index: 1 });
  const cells = page.getByRole("row", { name: "worms[3].energy" }).getByRole("cell");
  await page.getByRole("heading", { name: "What differs at tick 4,321" }).waitFor();
  expect([await cells.allTextContents(), await slider.inputValue()]).toEqual([["80", "1"], "4321"]);

  await page.getByRole("button", { name: /^Pin,/ }).click();
  await page.getByRole("button", { name: "Unpin" }).waitFor();
  expect(existsSync(`${path("0")}.pinned`)).toBe(true);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("Download").click()]);
  expect(readFileSync(await download.path()).equals(readFileSync(path("0")))).toBe(true);

  writeFileSync(path("cut"), readFileSync(path("1")).subarray(0, 90_000));
  await page.getByRole("button", { name: "Look for new files" }).click();
  await page.getByRole("button", { name: "Incomplete" }).waitFor();
  expect([await audit(page, "replays"), complaints]).toEqual([[], []]);
  await page.setViewportSize({ width: 720, height: 800 });
  expect(await page.evaluate("document.querySelector('.replays').scrollWidth <= 720")).toBe(true);
});
