// Two players in the stand-in, who part on purpose; then what that leaves in files and in Oasis.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Recording } from "@melange/wormsign/portable";
import { readIndependently } from "@melange/wormsign/second-reader";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { audit, complaintsOf, freePort, startBrowser } from "./support/browser.ts";
import { type Game, launchParty, type Party, prepareGameFolder, toWindowsPath } from "./support/game.ts";
import { askAll } from "./support/online.ts";

const patiently = { timeout: 60_000, interval: 100 };
const probe = join(import.meta.dirname, "..", "mods", "desync-probe");
let party: Party;
let one: Game;
let two: Game;
const ticks = { probe: 0, worm: 0 };

const replays = ({ folder }: Game) => join(folder.documents, "Melange", "replays");
const peerOf = async (game: Game) => (await game.ask<any[]>("wormsign.peers"))[0];
const unzip = (path: string) =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, Buffer.from(bytes)]));

async function bundleOf(game: Game, serial: number) {
  await expect.poll(() => game.ask(`wormsign.bundle ${serial}`), patiently).toBeTruthy();
  return unzip(join(replays(game), (await game.ask<any>(`wormsign.bundle ${serial}`)).bundle));
}

async function playUntilAgreed(count: number) {
  await askAll(party, "online.await players 2");
  for (const game of party.games)
    await expect.poll(() => game.ask("handshake.content"), patiently).toMatchObject({ agreed: true });
  await one.ask("online.start");
  await askAll(party, "online.await match");
  const agreed = async (game: Game) => {
    const peer = await peerOf(game);
    return peer?.state === "exchanging" && peer.compared >= count;
  };
  for (const game of party.games) await expect.poll(() => agreed(game), patiently).toBe(true);
}

beforeAll(async () => {
  const settings = { "LuaConsole.MatchConsoleOnline": 1, "Oasis.Port": await freePort() };
  const folders = [1, 2].map(() => prepareGameFolder({ mods: [probe], settings }));
  party = await launchParty(folders, { fast: true, noDraw: true, args: ["/ENDLESS"] });
  [one, two] = party.games;
});

afterAll(async () => {
  await party?.stop();
  for (const game of party?.games ?? []) game.folder.release();
});

test("a healthy match raises nothing, malformed packets or not, and the original's key is not set", async () => {
  await playUntilAgreed(300);
  for (const hex of ["", "00", "5753583102010800", "57535831070154".padEnd(40, "f")])
    await one.ask(`online.inject 2 5 ${hex}`);
  const { compared } = await peerOf(one);
  await expect.poll(async () => (await peerOf(one)).compared, patiently).toBeGreaterThan(compared + 1000);
  expect(await peerOf(one)).toMatchObject({ name: "Player 2", state: "exchanging", contributorsMatch: true });
  expect(await askAll(party, "log.find Desync at")).toEqual([[], []]);
  expect(JSON.stringify(await one.ask("online.lobby"))).not.toContain('"mlg.ws"');
});

test("desync-probe is caught at its tick on both machines, with the mod and its global named", async () => {
  const { text } = await two.ask<any>(
    `lua.eval ${JSON.stringify({ target: "match", mod: "desync-probe", code: "desync()" })}`,
  );
  ticks.probe = Number(text);
  const title = `Desync at tick ${ticks.probe} (mod.desync-probe.env) with Player 2, bundle saved`;
  await expect
    .poll(async () => (await one.ask<any>("overlay.stats")).toasts, patiently)
    .toContainEqual({ title, text: expect.stringContaining("strays: unchanged here, 0 -> 1 there") });
  const [ours, theirs] = [await bundleOf(one, 1), await bundleOf(two, 1)];
  for (const bundle of [ours, theirs]) {
    const report = JSON.parse(`${bundle["report.json"]}`);
    expect(report).toMatchObject({ tick: ticks.probe, contrib: "mod.desync-probe.env", differing: [] });
    expect(new Recording(bundle["match.wsr"]).divergences).toMatchObject([{ tick: ticks.probe, source: "peer" }]);
  }
  expect(`${ours["diff.txt"]}`).toContain("env.mod.desync-probe.env global strays (none) -> 0 -> 1");
  expect(JSON.parse(`${ours["mods.json"]}`)).toMatchObject([{ id: "desync-probe", sim: true }]);
  for (const log of ["logs/Melange.log", "logs/session.jsonl"]) {
    expect(`${ours[log]}`).toContain(`Desync at tick ${ticks.probe} (mod.desync-probe.env) with Player 2`);
  }
  const { peer } = await peerOf(one);
  expect(Object.values(ours).join() + new Recording(ours["match.wsr"]).divergences[0].peer).not.toContain(peer);
  await two.ask("online.surrender");
  await askAll(party, "online.await finished 1");
});

test("in the next match a changed worm is caught at its tick with the field named, ahead of the game's check", async () => {
  await playUntilAgreed(50);
  ticks.worm = await two.ask<number>("worm.health 3 77");
  const diff = async (game: Game) => `${(await bundleOf(game, 2))["diff.txt"]}`;
  expect(await diff(one)).toMatch(
    new RegExp(`^# desync at tick ${ticks.worm} [^]*\\nworms\\[3\\].energy \\d+ -> 77\\n`),
  );
  // Only the player whose turn it was not does the checking.
  await expect
    .poll(async () => (await diff(one)) + (await diff(two)), patiently)
    .toContain("the game's own check failed at tick");
});

test("the logs zip has both matches and both bundles, redacted, and a second reader opens the recordings", async () => {
  await expect
    .poll(() => one.ask("wormsign.library"), patiently)
    .toMatchObject([{ complete: true }, { flagged: true, online: true }]);
  const path = join(one.folder.path, "logs.zip");
  await one.ask(`savelogs-last ${toWindowsPath(path)}`);
  const zip = unzip(path);
  const names = readdirSync(replays(one));
  expect(
    Object.keys(zip)
      .filter((name) => name.startsWith("replays/"))
      .sort(),
  ).toEqual(names.map((name) => `replays/${name}`));
  expect(names).toHaveLength(4);
  const { complete, json, ticks: held, details } = readIndependently(zip[`replays/${names[2]}`]);
  expect([complete, held.size, details.length]).toEqual([true, json.NOTE.ticks, json.NOTE.ticks]);
  expect(json.DVRG).toMatchObject({ tick: ticks.probe, peer: expect.stringMatching(/^steam-/) });
});

test("Oasis shows the bundle's fields side by side, and the tick on the timeline", async () => {
  const browser = await startBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const complaints = complaintsOf(page);
  await page.goto((await one.ask<any>("oasis.start")).url);
  await page.getByRole("navigation").getByRole("link", { name: "Replays" }).click();
  await page.getByRole("button", { name: `tick ${ticks.worm.toLocaleString("en")}` }).click();
  const cells = page.getByRole("row", { name: "worms[3].energy" }).getByRole("cell");
  await cells.first().waitFor();
  expect(await cells.allTextContents()).toEqual([expect.stringMatching(/^\d+$/), "77"]);
  expect(await page.getByRole("slider", { name: "Tick" }).inputValue()).toBe(`${ticks.worm}`);
  await page.getByRole("table", { name: "Worms", exact: true }).waitFor();
  expect([await audit(page, "replays-bundle"), complaints]).toEqual([[], []]);
});
