import { readdirSync } from "node:fs";
import { join } from "node:path";
import { memoryLog } from "@melange/core";
import { expect, test } from "vitest";
import { publish, serveFeed } from "../testing/feed.ts";
import { type Files, installed, makeRelease, read, scratch, setupOf, treeOf, write } from "../testing/folders.ts";
import { checkForUpdate } from "./job.ts";
import { Updates } from "./updates.ts";

async function prepare(files?: Files, elsewhere?: string) {
  const feed = await serveFeed(files ?? (await publish(makeRelease("0.2.0"), "0.2.0")));
  const [game, folder] = [await installed({ "Melange.ini": `[Update]\nFeed=${feed.url}\n` }), scratch()];
  const setup = setupOf(game, elsewhere ?? game);
  const open = () => new Updates({ setup, folder, log: memoryLog().category("updates") });
  return { feed, game, folder, setup, open, updates: open() };
}

test("an update is downloaded once, waits over a restart, and replaces the program alone", async () => {
  const { feed, game, folder, open, updates } = await prepare();
  const phases = new Set();
  updates.onChange.on(() => phases.add(updates.status().phase));
  await updates.start();
  expect([...phases]).toEqual(["checking", "downloading", "ready"]);
  const later = open();
  await later.check();
  expect(feed.requests).toEqual(["/latest.json", "/release.zip", "/latest.json"]);
  expect(await later.apply()).toBe(join(game, "Melange.exe"));
  expect(treeOf(game)).toEqual({ ...treeOf(await installed({}, "0.2.0")), "Melange.ini": expect.any(String) });
  expect(read(game, "Melange.ini")).toContain(feed.url);
  expect(open().status()).toMatchObject({ current: "0.2.0", applied: "0.2.0", phase: "idle" });
  expect([open().status().applied, readdirSync(folder)]).toEqual([undefined, ["state.json"]]);
});

test("a Melange.exe that runs from its download is updated too, and a Melange that is off stays off", async () => {
  const edited = { "Mods/hello/main.lua": "mine" };
  const download = write(makeRelease(), edited);
  const { setup, open, updates } = await prepare(undefined, download);
  setup.setMelangeEnabled(false);
  await updates.check();
  expect(await updates.apply()).toBe(join(download, "Melange.exe"));
  expect(setup.status().melange).toMatchObject({ state: "disabled", version: "0.2.0" });
  open();
  expect(treeOf(download, /^$/)).toEqual(treeOf(write(makeRelease("0.2.0"), edited)));
});

test("nothing is fetched without a feed, or by itself once that is switched off", async () => {
  const { feed, game, updates } = await prepare();
  updates.setAuto(false);
  await updates.start();
  write(game, { "Melange.ini": "" });
  await updates.start();
  expect(() => updates.check()).toThrow("Updates are off");
  expect([updates.status().phase, feed.requests]).toEqual(["off", []]);
});

const manifestWith = (files: Files, change: object) => ({
  ...files,
  "/latest.json": JSON.stringify({ ...JSON.parse(files["/latest.json"] as string), ...change }),
});

test.each<[RegExp, (files: Files) => Files | Promise<Files>]>([
  [/SHA-256/, (files) => manifestWith(files, { sha256: "0".repeat(64) })],
  [/bytes arrived/, (files) => ({ ...files, "/release.zip": files["/release.zip"].slice(0, 999) })],
  [/not Melange 0\.3\.0/, (files) => manifestWith(files, { version: "0.3.0" })],
  [/not a Melange update manifest/, (files) => manifestWith(files, { version: "../9.0.0" })],
  [/not at an https address/, (files) => manifestWith(files, { zip: "../release.zip" })],
  [/over 256 MB/, (files) => manifestWith(files, { size: 2 ** 30 })],
  [
    /node\.dll is missing or damaged/,
    () => publish(write(makeRelease("0.2.0"), { "Melange/bin/node.dll": "" }), "0.2.0"),
  ],
  [/error 404/, () => ({})],
])("a bad release is refused with %s, and leaves nothing", async (message, spoil) => {
  const { folder, updates } = await prepare(await spoil(await publish(makeRelease("0.2.0"), "0.2.0")));
  await updates.check();
  expect(updates.status()).toMatchObject({ phase: "error", error: expect.stringMatching(message) });
  expect(readdirSync(folder).filter((name) => name !== "state.json")).toEqual([]);
  await expect(updates.apply()).rejects.toThrow("No update");
});

test("a download that has been withdrawn or damaged is dropped, and being offline at the start is no error", async () => {
  const { feed, folder, updates } = await prepare();
  await updates.check();
  write(folder, { "0.2.0/Melange.exe": "" });
  await expect(updates.apply()).rejects.toThrow("damaged");
  await updates.check();
  Object.assign(feed.files, manifestWith(feed.files, { version: "0.1.0" }));
  await updates.check();
  expect([updates.status().phase, readdirSync(folder)]).toEqual(["current", ["state.json"]]);
  delete feed.files["/latest.json"];
  await updates.start();
  expect(updates.status().phase).toBe("current");
});

test("the game looks once a day, and downloads nothing", async () => {
  const { feed, folder } = await prepare();
  const request = { feed: feed.url, current: "0.1.0", stateFile: join(folder, "Melange", "update-check.json") };
  const look = () => checkForUpdate.run(request, new AbortController().signal, () => {});
  expect([await look(), await look(), feed.requests]).toEqual(["0.2.0", null, ["/latest.json"]]);
});
