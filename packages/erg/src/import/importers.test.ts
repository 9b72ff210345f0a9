import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addResource, readXom, resourcesOf } from "@melange/sieve";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { sha256, writeFiles } from "../files/disk.ts";
import { writeSampleInstall } from "../testing.ts";
import { Player } from "./player.test-support.ts";
import { bankOf, sampleMembers, tgaOf } from "./testing.ts";

const download = { source: { kind: "download", id: "main" }, keepZip: true };
const packFiles = /^Mods\/demo-/;

const descriptor = bankOf((bank) => {
  const strings = {
    Theme: "WAR",
    TimeOfDay: "night",
    MaterialFile: "maps\\HARBOUR.txt",
    MapAuthor: " Zo\xeb ",
    Music: "x",
  };
  for (const [name, value] of Object.entries(strings)) addResource(bank, "String", `Databank.${name}`, value);
  addResource(bank, "Uint", "Databank.CustomTextureBank", 3);
});
const tga = tgaOf(512, 128, (_, y) => (y < 64 ? [255, 0, 0] : [0, 0, 255]));
const harbour = {
  ...{ file: "Harbour", title: ' The "Harbour"\n' },
  files: { xom: descriptor, txt: Buffer.from("stone"), hmp: undefined, tga },
};
const maps = [{ file: "old_Mill", files: { tga: Buffer.alloc(40, 7) } }, harbour, { file: "Race", scripts: "RR" }];

test("a download and a file give the same packs, byte for byte, on two computers", async () => {
  const [one, other] = [new Player(), new Player().offer(maps)];
  const { url, requests } = await one.host();
  expect(await one.offer(maps, { url }).call("status")).toMatchObject({ status: "none", sources: [{ kept: false }] });
  await expect(one.start({ ...download, accepted: false })).rejects.toThrow("accepted");
  expect(requests).toEqual([]);
  expect(await one.import(download)).toEqual({ plugin: "demo", phase: "done", message: "3 maps were imported." });
  const path = ` "${join(other.folder, "my maps.zip")}"`;
  expect((await other.import({ source: { kind: "file", path } })).phase).toBe("done");

  const files = one.files(packFiles);
  expect(other.files(packFiles)).toEqual(files);
  const lines = Object.entries(files).map(
    ([name, text]) => `${name.slice(5)}\t${sha256(Buffer.from(text, "latin1"))}\n`,
  );
  const imported = {
    fingerprint: sha256(lines.sort().join("")),
    counts: { play: 2, mode: 1 },
    packs: ["demo-1", "demo-2"],
  };
  expect(await one.call("status")).toMatchObject({ status: "imported", imported, zip: { verified: true } });
  expect(await other.call("status")).toMatchObject({ status: "imported", imported, zip: undefined });
  expect(one.thumper.active.map(({ id }) => id)).toEqual(["demo", "demo-1", "demo-2"]);

  await one.import(download);
  expect([requests.length, one.files(packFiles)]).toEqual([1, files]);
  writeFileSync(join(one.mods, ".import/demo/dl/Club maps.zip"), Buffer.alloc(one.zip.length));
  await one.import(download);
  expect([requests.length, one.files(packFiles)]).toEqual([2, files]);
  expect(await one.call("deleteZip")).toEqual({ freed: one.zip.length });
  expect((await one.call("status")).zip).toBeUndefined();
});

test("a pack has the manifest, descriptor and materials that the format fixes, and a small preview beside it", async () => {
  const player = new Player().offer(maps);
  await player.import();
  expect(player.read("Mods/demo-1/spice.json").toString()).toBe(`{
  "spiceVersion": 1,
  "id": "demo-1",
  "version": "1.0.0",
  "name": "Club maps 1",
  "authors": ["Club importer"],
  "description": "Imported on this computer.",
  "kind": "content",
  "melange": { "range": ">=0.3.3" },
  "generated": { "by": "demo", "recipe": "club-maps", "format": 1 },
  "levels": [
    { "slug": "harbour", "title": "The \\"Harbour\\"", "survivor": true },
    { "slug": "oldmill", "title": "old_Mill", "survivor": true }
  ]
}
`);
  const bytes = player.read("Mods/demo-1/assets/levels/demo_1_harbour.XOM");
  const bank = readXom(bytes);
  expect(bank.types.map(({ name, version }) => name + version).join()).toBe(
    "XContainer0,XResourceDetails0,XUintResourceDetails0,XStringResourceDetails0,XDataBank0",
  );
  expect(bank.types[0].guid).toBe("46d41c5ea348fe44a55ae247b8f5e713");
  expect(resourcesOf(bank).map(({ name, value, flags }) => [name.slice(9), value, flags])).toEqual([
    ...[
      ["CustomDetailBank", 0, 64],
      ["CustomTextureBank", 3, 72],
    ],
    ...[
      ["MaterialFile", "Maps\\demo_1_harbour.txt", 64],
      ["Theme", "WAR", 64],
      ["TimeOfDay", "NIGHT", 64],
    ],
  ]);
  // Players on other releases must go on getting these bytes.
  expect(sha256(bytes)).toMatchInlineSnapshot(`"4619dca279cc165fe67ef8836d0f85808880adba8eb337292b32e2b238e4db43"`);
  expect(player.read("Mods/demo-1/assets/levels/Maps/demo_1_harbour.txt").toString()).toBe("stone");

  expect((await player.call("maps")).maps).toMatchObject([
    { file: "Harbour", author: "Zo", theme: "WAR", group: "new", preview: true, hidden: false },
    { file: "old_Mill", group: "old", preview: false, hidden: false },
    { file: "Race", mode: "Rope race", pack: "demo-2", hidden: true },
  ]);
  const { width, height, data } = PNG.sync.read(player.read("Mods/.import/demo/previews/demo_1_harbour.png"));
  expect([width, height, ...data.subarray(0, 4), ...data.subarray(-4)]).toEqual([
    256, 64, 255, 0, 0, 255, 0, 0, 255, 255,
  ]);
});

test("a second import keeps what the player hid, showed and switched off, and removing leaves nothing", async () => {
  const player = new Player((folder) => writeFiles(folder, new Map([["Melange/hidden-levels.txt", "demo_mine\r\n"]])));
  await player.offer(maps).import();
  expect(await player.call("setHidden", { files: ["Race"], hidden: false })).toEqual({ hidden: 0 });
  expect(await player.call("setHidden", { files: ["old_Mill"], hidden: true })).toEqual({ hidden: 1 });
  await expect(player.call("setHidden", { files: ["x"], hidden: true })).rejects.toThrow('no map "x"');
  await player.call("setPacks", { packs: [{ id: "demo-2", enabled: false }] });
  await expect(player.call("setPacks", { packs: [{ id: "demo", enabled: false }] })).rejects.toThrow("no pack");

  player.offer([...maps, { file: "Sprint", scripts: "RR" }], {
    edit: ({ output }) => Object.assign(output, { perPack: 1 }),
  });
  const before = player.files(/^Mods\/demo\//);
  expect((await player.call("status")).status).toBe("stale");
  await player.import();
  expect(player.read("Melange/hidden-levels.txt").toString()).toBe("demo_2_oldmill\r\ndemo_4_sprint\r\ndemo_mine\r\n");
  expect((await player.call("maps")).packs.map(({ enabled }) => enabled)).toEqual([true, false, true, true]);

  writeFiles(player.mods, new Map([[".import/demo/stage/killed/source.zip", "half"]]));
  expect(await player.call("uninstall")).toEqual({ removed: ["demo-1", "demo-2", "demo-3", "demo-4"] });
  expect(player.files()).toEqual({ ...before, "Melange/hidden-levels.txt": "demo_mine\r\n" });
  expect(existsSync(join(player.mods, ".import"))).toBe(false);
});

test.each(["demo-2", "demo-1/spice.json", ".import/demo/state.json"])(
  "losing %s is noticed and mended",
  async (path) => {
    const player = new Player().offer(maps);
    await player.import();
    const files = player.files(packFiles);
    rmSync(join(player.mods, path), { recursive: true });
    expect((await player.call("status")).status).toBe("damaged");
    await player.import();
    expect([(await player.call("status")).status, player.files(packFiles)]).toEqual(["imported", files]);
  },
);

test("a map from the player's own game must be the pinned one, which is checked before the download", async () => {
  const player = new Player(writeSampleInstall);
  const { url, requests } = await player.host();
  const pins = ["MULTI_SAMPLE.XOM", "Maps/Multi_Sample.xan"];
  const edit = ({ select }) => {
    const hashes = pins.map((path) => [
      path,
      sha256(player.read(`Data/${path.replace("MULTI_SAMPLE", "Multi_Sample")}`)),
    ]);
    select.vanilla = [{ file: "multi_sample", sha256: Object.fromEntries(hashes) }];
    select.expect = { maps: 1, fromArchive: 0, fromGame: 1 };
  };
  player.offer([{ file: "Multi_Sample", files: { xan: Buffer.from("not this one") } }], { url, edit });
  await player.import();
  expect(player.read("Mods/demo-1/assets/levels/Maps/demo_1_multisample.xan")).toEqual(player.read(`Data/${pins[1]}`));
  writeFileSync(join(player.folder, "Data", pins[1]), "modded");
  const message = expect.stringContaining("Data\\Maps\\Multi_Sample.xan is not the one");
  expect([await player.import(download), requests]).toMatchObject([{ reason: "vanilla", message }, []]);
});

const withMember = (name, bytes) => ({ members: { ...sampleMembers(maps), [`Pack/Data/${name}`]: bytes } });
const editing = (path, change) => ({ edit: (recipe) => Object.assign(path(recipe), change) });

test.each([
  ["zip", "is a program", withMember("Maps/Race.xan", Buffer.from("MZ.."))],
  ["zip", "is larger than 64 KB", withMember("Race.XOM", Buffer.alloc(70_000))],
  ["zip", "is larger than 4 MB", withMember("Maps/Race.xan", Buffer.alloc(5 << 20))],
  ["zip", 'Race.XOM" cannot be read', withMember("Race.XOM", Buffer.from("text"))],
  ["zip", "is there twice", withMember("Maps/RACE.xan", Buffer.from("text"))],
  ["zip", "has a backslash", withMember("Maps/..\\..\\a.xan", Buffer.from("text"))],
  ["recipe", "the zip has no Other/Tweak/SCRIPTS.XOM", editing(({ reader }) => reader, { root: "Other" })],
  [
    "recipe",
    "expects 3 maps from the zip and 0 from the game, but finds 2",
    editing(({ select }) => select, { exclude: ["race"] }),
  ],
  ["hash", "its size differs", editing(({ sources }) => sources[0], { size: 5 })],
  ["hash", "its SHA-256 differs", editing(({ sources }) => sources[0], { sha256: "0".repeat(64) })],
])("a failure (%s: %s) leaves the last import as it was", async (reason, words, fault) => {
  const player = new Player().offer([{ file: "First" }]);
  await player.import();
  const before = player.offer(maps, fault).files();
  expect(await player.import()).toMatchObject({ phase: "error", reason, message: expect.stringContaining(words) });
  expect(player.files()).toEqual(before);
});

test("files that the recipe does not name are neither checked nor copied", async () => {
  const player = new Player().offer(maps, withMember("../setup.exe", Buffer.from("MZ")));
  expect((await player.import()).phase).toBe("done");
  expect(Object.keys(player.files(/exe/))).toEqual([]);
});

test("a folder of the player's own with a pack's name stops the import, and is never removed", async () => {
  const player = new Player((folder) => writeFiles(folder, new Map([["Mods/DEMO-2/mine.txt", "mine"]]))).offer(maps);
  const before = player.files();
  expect(await player.import()).toMatchObject({ reason: "occupied", message: expect.stringContaining("Mods\\demo-2") });
  expect([await player.call("uninstall"), player.files()]).toEqual([{ removed: [] }, before]);
});

test("a dead address is passed over, a wrong download is refused, and a cancel leaves nothing", async () => {
  const player = new Player();
  const [dead, good] = [await player.host((response) => response.writeHead(404).end()), await player.host()];
  const wrong = await player.host((response) => response.end(Buffer.alloc(player.zip.length)));
  const stalled = await player.host((response) => response.write(player.zip.subarray(0, 100)));
  const from = (...hosts) =>
    player.offer(
      maps,
      editing(({ sources }) => sources[0], { urls: hosts.map(({ url }) => url) }),
    );
  expect(await from(dead).import(download)).toMatchObject({
    reason: "network",
    message: expect.stringContaining("404"),
  });
  expect((await from(wrong).import(download)).reason).toBe("hash");

  const before = from(stalled).files();
  await player.start(download);
  await expect.poll(() => stalled.requests).toHaveLength(1);
  await expect(player.start()).rejects.toThrow("still at work");
  expect(await player.call("status")).toMatchObject({ status: "busy", job: { phase: "downloading" } });
  expect(await player.call("cancel")).toEqual({ cancelling: true });
  expect([(await player.call("wait")).job.phase, player.files()]).toEqual(["cancelled", before]);
  expect((await from(dead, good).import(download)).phase).toBe("done");
});

test("packs wait for a game that was started during the import", async () => {
  const player = new Player().offer(maps);
  await player.start();
  player.isGameRunning = true;
  await expect.poll(async () => (await player.call("status")).job.message).toContain("The game is running");
  expect(player.files(packFiles)).toEqual({});
  player.isGameRunning = false;
  expect((await player.call("wait")).job.phase).toBe("done");
  player.isGameRunning = true;
  await expect(player.call("uninstall")).rejects.toThrow("The game is running");
});

test("an importer with a bad recipe says why, and its maps can still be removed", async () => {
  const player = new Player().offer(maps);
  await player.import();
  player.offer(
    maps,
    editing((recipe) => recipe, { format: 2 }),
  );
  const statusReason = expect.stringContaining("needs a newer Melange");
  expect(await player.call("status")).toMatchObject({ status: "unsupported", supported: false, statusReason });
  await expect(player.start()).rejects.toThrow("needs a newer Melange");
  expect((await player.call("uninstall")).removed).toHaveLength(2);
});
