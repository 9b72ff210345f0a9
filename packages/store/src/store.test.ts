import { symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { version } from "@melange/core";
import { download } from "@melange/core/transfer";
import { PNG } from "pngjs";
import { describe, expect, test, vi } from "vitest";
import { Install, localStore, setUp, summary } from "./scratch.test-support.ts";
import { entriesOf, rawZip } from "./testing/index.ts";

const tooNew = { melange: { range: ">=9.0.0" } };
const needing = (id, ...dependencies) => ({ id, manifest: { dependencies } });
const paths = (server) => server.requests.map(({ path }) => path);

describe("the list", () => {
  test("each plugin gets its offer, or the reason for none", async () => {
    const { server, install, store } = await setUp(
      ...["current", "behind", "pulled", "gone"].map((id) => ({ id })),
      { id: "capped" },
      { id: "capped", version: "2.0.0", manifest: tooNew },
      { id: "future", manifest: tooNew },
      { id: "foreign", plugin: { gameBuilds: ["1"] } },
      { id: "mine", version: "1.1.0" },
    );
    for (const id of ["current", "behind", "pulled"]) await store.install(id);
    for (const id of ["pulled", "gone"]) server.add({ id, release: { yanked: true } });
    server.add({ id: "behind", version: "1.0.1" });
    install.put({ id: "mine" });
    const later = await install.start(server.url);
    expect(summary(later)).toEqual([
      "behind 1.0.1 update update",
      "mine 1.1.0 manual update",
      "capped 1.0.0 available install",
      "current 1.0.0 installed remove",
      "foreign 1.0.0 incompatible none",
      "future 1.0.0 incompatible none",
      "gone 1.0.0 incompatible none",
      "pulled 1.0.0 yanked remove",
    ]);
    expect(later.list()).toHaveLength(5);
    expect(["capped", "foreign", "gone"].map((id) => later.details(id).reason)).toEqual([
      "Version 2.0.0 needs Melange >=9.0.0, and this one counts as 0.11.1.",
      "It is not made for build 1077 of the game.",
      "All its versions have been withdrawn.",
    ]);
    expect(() => later.install("gone", { version: "1.0.0" })).toThrow("withdrawn");
    expect(() => later.remove("mine")).toThrow("you installed it yourself");
    expect((await install.start(server.url, { gameBuild: undefined })).details("capped").planError).toContain(
      "not a build",
    );
  });

  test("search, category and filter narrow it", async () => {
    const { store } = await setUp(
      { id: "a", manifest: { name: "Rain", authors: ["Ørn"] }, plugin: { categories: ["maps"] } },
      { id: "b", manifest: { description: "A new terrain" } },
    );
    await store.install("b");
    const found = (filter) =>
      store
        .list(filter)
        .map(({ id }) => id)
        .join();
    const filters = [
      { query: " RAIN " },
      { query: "ørn" },
      { category: "Maps" },
      { filter: "installed" },
      { filter: "updates" },
    ];
    expect(filters.map(found)).toEqual(["b,a", "a", "a", "b", ""]);
  });

  test("nothing is fetched before it is asked for, and a request holds only our name", async () => {
    const picture = new PNG({ width: 1280, height: 4 });
    picture.data.fill(200);
    const server = await localStore({
      id: "demo",
      screenshots: { One: PNG.sync.write(picture), Two: Buffer.from("junk") },
    });
    server.faults.set("/shots/demo-2.png", (response) => response.end("JUNK"));
    const store = await new Install().start(server.url, { refresh: false });
    expect([store.list(), await store.reconcile(), paths(server)]).toEqual([[], [], []]);
    await store.refresh();
    store.list();
    store.plan("demo");
    expect(paths(server)).toEqual(["/index.json"]);
    await vi.waitFor(() =>
      expect(store.details("demo").screenshots).toMatchObject([
        { ready: true },
        { ready: false, error: expect.stringContaining("SHA-256") },
      ]),
    );
    expect(await store.picture("demo", 1)).toEqual({ width: 640, height: 2, pixels: Buffer.alloc(640 * 8, 200) });
    await store.install("demo");
    expect(paths(server).sort()).toEqual([
      "/index.json",
      "/shots/demo-1.png",
      "/shots/demo-2.png",
      "/zips/demo-1.0.0.zip",
    ]);
    for (const { headers } of server.requests) {
      expect(headers).toEqual({
        "user-agent": `Melange/${version}`,
        host: new URL(server.url).host,
        connection: "close",
      });
    }
  });

  test("offline, the saved list shows, but never that of another address", async () => {
    const { server, install } = await setUp({ id: "demo" });
    server.faults.set("/index.json", (response) => response.end("<html>Sign in to the wifi"));
    const offline = await install.start(server.url);
    expect(offline.status).toMatchObject({ offline: true, plugins: 1, error: "" });
    expect(offline.status.notices[1]).toMatch(/^Offline: this is the list of 20.*not valid JSON/);
    const other = await install.start(server.url.replace("index", "other"));
    expect(other.status).toMatchObject({ haveIndex: false, error: expect.stringContaining("error 404") });
  });

  test("an older serial stops installs, fetched or saved, until a newer one or another address", async () => {
    const { server, install, store } = await setUp({ id: "a" }, { id: "b" });
    await store.install("a");
    server.serial = 0;
    await store.refresh();
    const saved = await install.start(server.url, { refresh: false });
    for (const each of [store, saved]) expect(() => each.install("b")).toThrow("older than one seen before");
    expect((await saved.remove("a")).phase).toBe("done");
    server.serial = 1;
    await store.refresh();
    expect(store.status.rollback).toBe(false);
    const other = await localStore();
    other.serial = 0;
    expect((await install.start(other.url)).status.rollback).toBe(false);
  });

  test.each(["", "http://lists.invalid/index.json", "C:\\lists\\index.json", "https://a:b@lists.invalid/i"])(
    "IndexUrl=%s turns the Store off",
    async (url) => {
      const { status } = await new Install().start(url);
      expect(status).toMatchObject({
        enabled: false,
        error: expect.stringContaining("The Store is off, because IndexUrl"),
      });
    },
  );

  test("a list in a file works, with its zips beside it", async () => {
    const [server, install] = [await localStore({ id: "demo" }), new Install()];
    install.write({
      "index.json": JSON.stringify(server.index),
      "zips/demo-1.0.0.zip": rawZip(entriesOf({ id: "demo" })),
    });
    const store = await install.start(pathToFileURL(install.path("index.json")).href);
    expect((await store.install("demo")).message).toBe("demo 1.0.0 is installed.");
  });
});

describe("dependencies", () => {
  test("come first, and one that fits is kept", async () => {
    const { install, store } = await setUp(
      ...[needing("top", "left", "right", "have >=1"), needing("left", "base <2"), needing("right", "base")],
      ...[{ id: "base" }, { id: "base", version: "2.0.0" }, { id: "have" }, { id: "have", version: "3.0.0" }],
    );
    await store.install("have", { version: "1.0.0" });
    expect((await store.install("top")).message).toBe(
      "top 1.0.0 (with base 1.0.0, left 1.0.0, right 1.0.0) is installed.",
    );
    expect(install.thumper.active).toHaveLength(5);
    expect(store.details("base").dependants.sort()).toEqual(["left", "right"]);
    expect(store.plan("base").cautions).toEqual(["left needs base <2, and will not load with 2.0.0."]);
  });

  const chain = Array.from({ length: 17 }, (_, n) => needing(n ? `p${n}` : "a", ...(n < 16 ? [`p${n + 1}`] : [])));
  test.each([
    ["loop: a > b > a", [needing("a", "b"), needing("b", "a")]],
    ["more than 16 deep", chain],
    ["a needs b, which is not in the list", [needing("a", "b")]],
    ["no such version", [needing("a", "b >=2"), { id: "b" }]],
    [
      "b needs c <2, but 2.0.0 is needed too",
      [needing("a", "c >=2", "b"), needing("b", "c <2"), { id: "c" }, { id: "c", version: "2.0.0" }],
    ],
  ])("fail the plan: %s", async (reason, plugins) => {
    const { store } = await setUp(...plugins);
    expect(() => store.install("a")).toThrow(reason);
  });

  test("never replace the player's copy or a newer version", async () => {
    const { install, store } = await setUp(
      needing("a", "b >=2"),
      needing("c", "b <2"),
      { id: "b" },
      { id: "b", version: "2.0.0" },
    );
    install.put({ id: "b" });
    install.thumper.rescan();
    expect(store.plan("a").planError).toContain("your own copy");
    await store.install("b", { replaceManual: true });
    expect(store.plan("c").planError).toContain("2.0.0 is installed");
  });
});

describe("a download that fails changes nothing, not even the dependency before it", () => {
  const redirect = (location) => (response) => response.writeHead(302, { location }).end();
  test.each([
    ["its SHA-256 is not the listed one", (response, zip) => response.end(Buffer.from(zip).fill(0, 9, 20))],
    [
      "was cut",
      (response, zip) =>
        response.writeHead(200, { "Content-Length": zip.length }).write("PK", () => response.destroy()),
    ],
    ["only 9 of its", (response, zip) => response.end(zip.subarray(0, 9))],
    ["it is longer than", (response, zip) => response.end(Buffer.concat([zip, zip]))],
    ["error 503", (response) => response.writeHead(503).end()],
    ["more than 5 times", redirect("demo-1.0.0.zip")],
    ["not https", redirect("file:///no/such/file.zip")],
  ])("%s", async (reason, fault) => {
    const { server, install, store } = await setUp(needing("demo", "kit"), { id: "kit" });
    const before = install.files();
    server.faults.set("/zips/demo-1.0.0.zip", fault);
    expect(await store.install("demo")).toMatchObject({ phase: "error", message: expect.stringContaining(reason) });
    expect(store.details("demo").error).toContain(reason);
    expect(install.files()).toEqual(before);
    server.faults.set("/zips/demo-1.0.0.zip", (response, zip) => {
      server.faults.set("/moved?sig=1", (moved) => moved.end(zip));
      redirect("/moved?sig=1")(response);
    });
    expect((await store.install("demo")).phase).toBe("done");
    expect(store.details("demo").error).toBe("");
  });

  test("a silent server, or a cancel", async () => {
    const { server, install, store } = await setUp({ id: "demo" });
    const before = install.files();
    server.faults.set("/zips/demo-1.0.0.zip", (response) => response.write("PK"));
    const url = new URL("zips/demo-1.0.0.zip", server.url).href;
    const silent = download(url, install.path("Mods/x"), { size: 9, sha256: "" }, { silenceMilliseconds: 50 });
    await expect(silent).rejects.toThrow("stopped answering");
    const job = store.install("demo");
    expect(() => store.install("demo")).toThrow("busy");
    await vi.waitFor(() => expect(server.requests).toHaveLength(3));
    expect(store.progress).toMatchObject({ busy: true, phase: "downloading", total: store.details("demo").size });
    expect(store.cancel()).toBe(true);
    expect((await job).message).toContain("you cancelled it");
    expect(store.cancel()).toBe(false);
    expect(install.files()).toEqual(before);
  });
});

describe("the player's data", () => {
  test("outlasts an update and a removal, unless it is to go too", async () => {
    const { install, store } = await setUp({ id: "demo" }, { id: "demo", version: "2.0.0" });
    const ini =
      "[Mod.demo2]\r\nA=1\r\n[mod.Demo] ; mine\r\nSize=2\r\n\r\n; Next\r\n[Other]\r\nB=2\r\n[Mod.demo]\r\nC=3";
    await store.install("demo", { version: "1.0.0", enable: false });
    install.write({ "Mods/demo/User/a": "mine", "Melange/mods/demo/storage.json": "{}", "Melange.ini": ini });
    expect((await store.update("demo")).message).toBe("demo 2.0.0 is installed. It is switched off.");
    await store.remove("demo");
    expect(install.thumper.mods).toEqual([]);
    await store.install("demo");
    expect([install.read("Mods/demo/user/a"), install.read("Melange.ini")]).toEqual(["mine", ini]);
    await store.remove("demo", { deleteData: true });
    expect(install.read("Melange.ini")).toBe("[Mod.demo2]\r\nA=1\r\n\r\n; Next\r\n[Other]\r\nB=2\r\n");
    expect(Object.keys(install.files()).join() + install.has("Melange/mods/demo")).toMatch(/^(?!.*demo).*false$/);
  });

  test("a copy of their own is replaced only when they agree, and then kept; a link never is", async () => {
    const { install, store } = await setUp({ id: "demo" }, { id: "linked" });
    install.write({ "Mods/Demo/notes.txt": "mine", "work/linked/x": "" });
    symlinkSync(install.path("work/linked"), install.path("Mods/linked"), "junction");
    install.thumper.rescan();
    expect(() => store.install("demo")).toThrow("Agree to replace it");
    expect(() => store.install("linked", { replaceManual: true })).toThrow("is a link");
    await store.install("demo", { replaceManual: true });
    expect(Object.keys(install.files()).filter((name) => name.includes("notes"))).toEqual([
      expect.stringContaining(".store/replaced/demo-"),
    ]);
  });

  test("a damaged installed.json is left alone, and said to be", async () => {
    const [server, install] = [await localStore({ id: "demo" }), new Install()];
    install.write({ "Mods/.store/installed.json": "{oops" });
    const store = await install.start(server.url);
    expect(() => store.install("demo")).toThrow("installed.json is damaged");
    expect([store.list().length, install.read("Mods/.store/installed.json")]).toEqual([1, "{oops"]);
  });
});

test("a local zip is a local mod that the Store can replace and remove", async () => {
  const { install, store } = await setUp({ id: "listed" });
  await store.install("listed");
  for (const id of ["demo", "listed"]) install.write({ [`${id}.zip`]: rawZip(entriesOf({ id, version: "1.5.0" })) });
  for (const _ of [1, 2]) expect((await store.installFile(`"${install.path("demo.zip")}"`)).phase).toBe("done");
  expect((await store.installFile(install.path("listed.zip"))).message).toContain("Agree to replace it");
  expect(install.thumper.get("demo")).toMatchObject({ source: "local", active: true });
  expect(store.list({ query: "demo" })).toMatchObject([{ state: "manual", action: "none", canRemove: true }]);
  expect((await store.remove("demo")).phase).toBe("done");
});

test("Deep Desert is named beforehand, and asked for again after an update with the same script", async () => {
  const plugin = { id: "deep", files: { "main.lua": "" }, manifest: { permissions: { unsafe: true } } };
  const { install, store } = await setUp(plugin, { ...plugin, version: "1.1.0" });
  expect(store.plan("deep", "1.0.0").cautions).toEqual([
    expect.stringContaining("Deep Desert"),
    "deep 1.0.0 is older than 1.1.0.",
  ]);
  await store.install("deep", { version: "1.0.0" });
  expect(install.thumper.answer("deep", true).standing).toBe("granted");
  await store.update("deep");
  expect(install.thumper.get("deep").standing).toBe("unasked");
});

describe("in the game", () => {
  const content = { id: "rules", manifest: { kind: "content", dependencies: ["kit"] } };

  test("content in use, and what it needs, change at the next launch", async () => {
    const { server, install } = await setUp(content, { id: "kit" });
    const first = await install.start(server.url, { inGame: true });
    expect((await first.install("rules")).message).toContain("Restart the game");
    server.add({ ...content, version: "2.0.0" }).add({ id: "kit", version: "2.0.0" });
    const second = await install.start(server.url, { inGame: true });
    for (const id of ["rules", "kit"])
      expect((await second.update(id)).message).toContain("applies at the next launch");
    expect(summary(second)).toEqual(["kit 2.0.0 pending none", "rules 2.0.0 pending none"]);
    expect(install.thumper.active.map(({ state, version }) => state + version)).toEqual([
      "enabled1.0.0",
      "enabled1.0.0",
    ]);
    await second.discard("kit");
    expect(summary(await install.start(server.url, { inGame: true }))).toEqual([
      "kit 2.0.0 update update",
      "rules 2.0.0 installed remove",
    ]);
  });

  test("a closed gate refuses a change, and defers one that it overtakes", async () => {
    const { server, install, store } = await setUp({ id: "demo" });
    const job = store.install("demo", { enable: false });
    install.gate = "In a match.";
    expect((await job).message).toContain("applies at the next launch");
    expect(install.has("Mods/demo")).toBe(false);
    expect(() => store.discard("demo")).toThrow("In a match.");
    await install.start(server.url);
    expect(install.thumper.get("demo").state).toBe("disabled");
  });
});

test("the sweep updates a plugin that cannot load, and neither downgrades nor deletes one", async () => {
  const server = await localStore({ id: "old", version: "2.0.0" }, { id: "new", version: "0.5.0" });
  const install = new Install();
  install.put({ id: "old", manifest: { melange: { range: "<0.5.0" } } });
  install.put({ id: "new", manifest: tooNew });
  const records = { old: { version: "1.0.0" }, new: { version: "1.0.0" } };
  install.write({ "Mods/.store/installed.json": JSON.stringify(records), "Mods/old/user/a": "mine" });
  const store = await install.start(server.url, { refresh: false });
  expect(await store.reconcile()).toMatchObject([{ id: "old", version: "2.0.0", phase: "done" }]);
  expect(install.thumper.view.notices.map(({ id, action }) => `${id} ${action}`)).toEqual([
    "new quarantined",
    "old updated",
  ]);
  expect(
    ["Mods/old/user/a", "Mods/.incompatible/old/user/a", "Mods/.incompatible/new/main.lua"].every((name) =>
      install.has(name),
    ),
  ).toBe(true);
  expect(store.details("new").action).toBe("install");
});
