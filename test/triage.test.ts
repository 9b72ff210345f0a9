import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { writeFiles } from "./support/author.ts";
import { audit, complaintsOf, freePort, startBrowser } from "./support/browser.ts";
import {
  type Game,
  type GameFolder,
  gameFolder,
  launch,
  prepareGameFolder,
  startGame,
  startParty,
} from "./support/game.ts";
import { askAll } from "./support/online.ts";
import { Player } from "./support/player.ts";
import { LocalStore } from "./support/store.ts";

const until = (read) => expect.poll(read, { timeout: 60_000 });
const quick = { fast: true, noDraw: true };

function addMod(folder: GameFolder, id: string, script: string, manifest = {}) {
  const spice = { spiceVersion: 1, id, name: id, version: "1.0.0", kind: "client-only", melange: { range: "*" } };
  const text = JSON.stringify({ ...spice, entry: { client: "main.ts" }, ...manifest });
  writeFiles(join(folder.path, "Mods", id), { "main.ts": script, "spice.json": text });
}

test("only a crash brings the offer, which names the new mod and holds it back", async () => {
  const folder = gameFolder({ samples: false });
  // With no place for a dump, the crash takes less time.
  for (const parent of [folder.path, folder.documents]) writeFiles(parent, { "Melange/dumps": "" });
  addMod(folder, "old", 'console.log("old runs");');
  const first = await startGame(folder, quick);
  await first.ask("quit");
  await first.exited;
  addMod(folder, "new", 'console.log("new runs");', { name: "Shiny" });
  for (const ending of ["online.drop", "crash read"]) {
    const game = await startGame(folder, quick);
    expect([await game.ask("triage.status"), await game.ask("log.find new runs")]).toMatchObject([
      { crash: null },
      ["new runs"],
    ]);
    await game.send(ending).catch(() => {});
    await game.exited;
  }
  const game = await startGame(folder, { noWorld: true });
  const player = new Player(game);
  await player.find("Switch off Shiny");
  expect(await player.read()).toContain("The game crashed last time. Shiny is the only mod that is new");
  expect(await game.ask("log.find  runs")).toEqual(["old runs"]);
  if (process.env.MELANGE_SCREENSHOTS) await game.ask(`screenshot ${process.env.MELANGE_SCREENSHOTS}/crash.png`);
  await player.click("Switch off Shiny");
  expect(await game.ask("thumper.list")).toMatchObject([
    { id: "new", on: false },
    { id: "old", state: "enabled" },
  ]);
});

describe("32 mods", () => {
  let [store, folder, game] = [] as unknown as [LocalStore, GameFolder, Game];
  const ids = Array.from({ length: 32 }, (_, index) => `mod${String(index).padStart(2, "0")}`);

  beforeAll(async () => {
    store = await LocalStore.start();
    store.add({ id: "gift", manifest: { settings: [{ key: "size", type: "int", default: 1, label: "Size" }] } });
    folder = prepareGameFolder({
      samples: false,
      settings: { "Store.IndexUrl": store.url, "Oasis.Port": await freePort() },
    });
    for (const [index, id] of ids.entries()) {
      const work = index === 9 ? "const end = Date.now() + 4; while (Date.now() < end);" : "";
      const script = `export const kept = Array.from({ length: ${index === 9 ? 200_000 : 0} }, () => ({}));
        wum.draw.on("hud", () => { ${work} wum.draw.hudText(0, ${20 * index}, "${id}"); });`;
      addMod(folder, id, script, { dependencies: index % 5 === 4 ? [ids[index - 3]] : [] });
    }
    game = await launch(folder, { noDraw: true });
  });

  afterAll(async () => {
    await game?.stop();
    folder?.release();
    store?.[Symbol.dispose]();
  });

  test("the slow one is ranked first, in the overlay too", async () => {
    const { mods, verdict } = await game.ask<any>("mods.cost 30");
    expect([mods.length, verdict]).toEqual([32, expect.stringMatching(/^mod09 slows the game/)]);
    expect(mods[0]).toMatchObject({ id: "mod09", verdict: "slow", draws: 1 });
    expect(mods[0].bytes).toBeGreaterThan(2 ** 20);
    const player = new Player(game);
    await player.press("GRAVE");
    await player.choose("View", "Thumper", "Cost by mod");
    await until(() => player.read()).toContain("mod09 slows the game");
    await player.press("GRAVE");
  });

  test.each([
    [["mod21"], 6],
    [["mod29", "mod02"], 12],
  ])("the search finds %j by what is on the screen", async (bad, mostRounds) => {
    const drawn = async () => (await game.ask<any[]>("draw.calls")).map(({ text }) => text);
    let { search } = await game.ask<any>("triage.search");
    while (!search.result) {
      await game.ask("wait 2");
      const texts = await drawn();
      ({ search } = await game.ask<any>(`triage.answer ${bad.every((id) => texts.includes(id))}`));
    }
    expect([search.result.culprits.map(({ id }) => id), search.round - 1 <= mostRounds]).toEqual([bad, true]);
    await game.ask("triage.finish");
    await until(async () => (await drawn()).sort()).toEqual(ids);
  });

  test("Oasis charts the cost, leads the search, and exports and imports profiles through the Store", async () => {
    const browser = await startBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(60_000);
    const complaints = complaintsOf(page);
    await page.goto((await game.ask<any>("oasis.start")).url);
    const open = (id: string) => page.evaluate(`location.hash = "#/${id}"`);
    const click = (name: string) => page.getByRole("button", { name, exact: true }).click();

    await open("cost");
    await until(() => page.locator("tbody tr").first().innerText()).toMatch(/mod09\s+Slow/);
    const findings = await audit(page, "cost");
    await open("triage");
    await click("Start the search");
    await click("It is gone");
    await page.getByText("Round 2 of about 6").waitFor();
    findings.push(...(await audit(page, "triage")));
    await click("Stop, and use all my mods");

    await open("profiles");
    await page.getByLabel("A new profile's name").fill("Everything");
    await click("Save the mods that are on");
    const [download] = await Promise.all([page.waitForEvent("download"), click("Export Everything")]);
    const profile = JSON.parse(readFileSync(await download.path(), "utf8"));
    expect(profile.mods).toHaveLength(32);
    const mods = [
      profile.mods[0],
      { id: "gift", version: "1.0.0", settings: { size: 5 } },
      { id: "lost", version: "1.0.0" },
    ];
    const file = {
      name: "p.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify({ ...profile, name: "<b>Few", mods })),
    };
    await page.locator("input[type=file]").setInputFiles(file);
    await until(() => page.getByLabel("Preview").innerText()).toMatch(
      /Switch to <b>Few\?.*lost 1.0.0 cannot be had.*Install gift 1.0.0/s,
    );
    findings.push(...(await audit(page, "profiles")));
    await click("Switch without those");
    await page.getByText("Switched to <b>Few.").waitFor();
    expect((await game.ask<any[]>("thumper.list")).filter(({ on }) => on).map(({ id }) => id)).toEqual([
      "gift",
      "mod00",
    ]);
    expect(readFileSync(join(folder.path, "Melange.ini"), "utf8")).toMatch(/\[Mod.gift\]\s+size=5/);
    expect([findings, complaints]).toEqual([[], []]);
  });
});

test("a host with a weapon is held for a player who lacks it, who can leave and get it from the Store", async () => {
  using store = await LocalStore.start();
  const manifest = { kind: "content", weapons: [{ name: "kWeaponMelon", base: "kWeaponBazooka" }] };
  store.add({ id: "melon", manifest });
  const folders = [
    gameFolder({ samples: false }),
    gameFolder({ samples: false, settings: { "Store.IndexUrl": store.url } }),
  ];
  addMod(folders[0], "melon", "", manifest);
  const party = await startParty(folders);
  const [host, guest] = party.games;
  await askAll(party, "online.await players 2");
  await until(() => host.ask("handshake.content")).toMatchObject({
    notice: { message: "Player 2 lacks melon 1.0.0." },
  });
  await host.ask("online.start");
  await host.ask("wait 60");
  expect(await host.ask("online.state")).toMatchObject({ state: "WaitingGameStart" });

  const player = new Player(guest);
  await guest.ask("input.focus 1");
  await player.click("Leave the lobby");
  await until(() => player.read()).toContain("Player 1 plays with melon 1.0.0.");
  await player.click("Show the changes");
  await until(() => player.read()).toContain("Install melon 1.0.0 from the Store.");
  await player.click("Switch now");
  await until(() => player.read()).toContain("Switched to With Player 1. Restart the game");
  expect(await guest.ask("thumper.list")).toMatchObject([{ id: "melon", on: true, source: "store" }]);
});
