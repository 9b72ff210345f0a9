import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Install, localStore } from "../scratch.test-support.ts";

const writers = ["renameSync", "writeFileSync", "mkdirSync", "rmSync"];

/** Calls `before` ahead of each change to the disk, but not for those that it makes itself. */
function watchWrites(before) {
  let inside = false;
  for (const name of writers) {
    const original = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (inside) return original(...args);
      inside = true;
      try {
        before(name, String(args[0]));
        return original(...args);
      } finally {
        inside = false;
      }
    });
  }
  syncBuiltinESMExports();
}

function stopWatching() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}
afterEach(stopWatching);

const systemError = (code, syscall) => Object.assign(new Error(code), { code, syscall });

/** What a player has: the mods' files and the Store's word on them. */
function stateOf(install) {
  const files = Object.entries(install.files()).filter(
    ([name]) => !/\.store\/(?!kept|replaced)|thumper-state/.test(name),
  );
  const records = Object.entries(JSON.parse(install.read("Mods/.store/installed.json")));
  return {
    files: Object.fromEntries(files.map(([name, hash]) => [name.replace(/-[\da-f]{8}\//, "/"), hash])),
    records: records.map(([id, record]) => `${id} ${record.version}`),
    ini: install.read("Melange.ini"),
  };
}

const pack = { id: "demo-1", manifest: { kind: "content", generated: { by: "demo", recipe: "maps", format: 1 } } };
const second = { id: "demo", version: "2.0.0", manifest: { dependencies: ["kit"] }, files: { "new.lua": "" } };

async function prepare(before) {
  const [server, install] = [await localStore({ id: "demo" }, { id: "kit" }), new Install()];
  install.write({ "Melange.ini": "[Mod.demo]\nSize=2\n[Other]\nA=1\n" });
  const first = await install.start(server.url);
  if (before === "manual") install.put({ id: "demo", files: { "mine.lua": "my work" } });
  else await first.install("demo");
  install.write({ "Mods/demo/user/save.txt": "progress" });
  install.put(pack);
  if (before === "removed") await (await install.start(server.url)).remove("demo");
  server.add(second);
  return { server, install, store: await install.start(server.url) };
}

const cases = [
  ["an update with a new dependency", "installed", (store) => store.update("demo")],
  ["replacing the player's own copy", "manual", (store) => store.install("demo", { replaceManual: true })],
  ["a return after a removal", "removed", (store) => store.install("demo")],
  ["a removal", "installed", (store) => store.remove("demo")],
  ["a removal with its data", "installed", (store) => store.remove("demo", { deleteData: true })],
];

describe.each(cases)("%s", (_, before, act) => {
  test("stopped before any write, the next start has the old state or the new", async () => {
    const { server, install, store } = await prepare(before);
    const old = stateOf(install);
    const images = [];
    watchWrites(() => {
      images.push(new Install());
      fs.cpSync(install.root, images.at(-1).root, { recursive: true });
    });
    expect((await act(store)).phase).toBe("done");
    stopWatching();
    const fresh = stateOf(install);
    expect(fresh).not.toEqual(old);

    let seen = "";
    for (const image of images) {
      await image.start(server.url, { refresh: false });
      const isOld = JSON.stringify(stateOf(image)) === JSON.stringify(old);
      if (!isOld) expect(stateOf(image)).toEqual(fresh);
      expect(image.has("Mods/.store/pending.json")).toBe(false);
      seen += isOld ? "o" : "n";
    }
    expect(seen).toMatch(/^o+n{6,}$/);
  });
});

// This takes a run for each write, so two of the cases stand for all.
describe.each([cases[0], cases[3]])("%s", (_, before, act) => {
  test("with the disk full at any write, it is as it was, or done", async () => {
    const { server, install: original } = await prepare(before);
    const old = stateOf(original);
    const phases = new Set();
    for (let failing = 0, writes = 1; failing < writes; failing++) {
      const install = new Install();
      fs.cpSync(original.root, install.root, { recursive: true });
      const store = await install.start(server.url, { refresh: false });
      writes = 0;
      watchWrites((call, path) => {
        const takesRoom = call !== "rmSync" && !(call === "mkdirSync" && fs.existsSync(path));
        if (takesRoom && writes++ === failing) throw systemError("ENOSPC", call);
      });
      const { phase, message } = await act(store);
      stopWatching();
      phases.add(phase);
      writes++;
      if (phase === "done") continue;
      expect(message).toContain("the disk is full");
      expect(stateOf(install)).toEqual(old);
      expect(Object.keys(install.files()).filter((name) => /\.store\/(stage|dl|old|pending)/.test(name))).toEqual([]);
    }
    expect([...phases]).toEqual(["error", "done"]);
  });
});

test.each([
  [false, ["Mods/.import/demo/dl/maps.zip", "Mods/.import/other/state.json"]],
  [true, ["Mods/.import/other/state.json"]],
])("removing an importer removes its records, and with deleteData %s leaves %j", async (deleteData, left) => {
  const { install, store } = await prepare("installed");
  const records = ["demo/state.json", "demo/previews/a.png", "demo/dl/maps.zip", "other/state.json"];
  const paths = records.map((path) => `Mods/.import/${path}`);
  install.write(Object.fromEntries(paths.map((path) => [path, "{}"])));
  expect((await store.remove("demo", { deleteData })).phase).toBe("done");
  expect([...paths, "Mods/demo-1"].filter((path) => install.has(path))).toEqual(left);
});

test.each(["Mods/demo", "/user", "stage"])("a lock on %s defers an update, launch after launch", async (locked) => {
  const { server, install, store } = await prepare("installed");
  const old = stateOf(install);
  vi.spyOn(Atomics, "wait").mockReturnValue("ok");
  watchWrites((name, path) => {
    const isLocked = locked === "stage" ? /stage.*demo$/.test(path) : path.endsWith(locked) && !path.includes("stage");
    if (name === "renameSync" && isLocked) throw systemError("EBUSY", "rename");
  });
  expect((await store.update("demo")).message).toContain("Its folder is in use, so that applies at the next launch.");
  expect(stateOf(install)).toEqual(old);
  expect((await install.start(server.url)).status.pending).toEqual(["demo"]);
  expect(stateOf(install).files).toMatchObject(old.files);
  stopWatching();
  expect((await install.start(server.url)).details("demo").installed.version).toBe("2.0.0");
  expect(install.read("Mods/demo/user/save.txt")).toBe("progress");
});

test("the original's pending.json is applied, but for entries that point elsewhere or at another version", async () => {
  const install = new Install();
  for (const id of ["a", "b", "c", "d"]) install.put({ id });
  const stage = new Install();
  for (const id of ["a", "b"]) {
    stage.put({ id, version: "1.1.0" });
    fs.cpSync(stage.path(`Mods/${id}`), install.path(`Mods/.store/stage/${id}-1a2b3c4d/${id}`), { recursive: true });
  }
  const update = (id, version, stage) => ({
    op: "update",
    id,
    version,
    sha256: "ab",
    stage,
    serial: 58,
    deleteData: false,
  });
  const pending = [
    update("a", "1.1.0", "stage\\a-1a2b3c4d"),
    update("b", "1.2.0", "stage\\b-1a2b3c4d"),
    update("c", "1.0.0", "stage\\..\\.."),
    { ...update("d", "", ""), op: "remove" },
    { ...update("..", "", ""), op: "remove" },
  ];
  install.write({
    "Mods/.store/pending.json": JSON.stringify(pending),
    "Mods/.store/installed.json": '{"future":7,"d":{}}',
  });
  await install.start("refused");
  expect(install.thumper.mods.map(({ id, version }) => `${id} ${version}`)).toEqual(["a 1.1.0", "b 1.0.0", "c 1.0.0"]);
  expect(JSON.parse(install.read("Mods/.store/installed.json"))).toEqual({
    ...{ _serialSeen: 0, future: 7 },
    a: { version: "1.1.0", sha256: "ab", serial: 58, installedAt: expect.stringMatching(/^\d{4}-.*:\d\dZ$/) },
  });
  expect(install.has("Mods/.store/pending.json")).toBe(false);
});

test("what an hour has left in dl and stage is deleted, and another program's work in hand is not", async () => {
  const install = new Install();
  install.write({
    "Mods/.store/dl/stale.zip.part": "",
    "Mods/.store/dl/fresh.zip.part": "",
    "Mods/.store/old/a-1/x": "",
  });
  fs.utimesSync(install.path("Mods/.store/dl/stale.zip.part"), 1, 1);
  await install.start("refused");
  expect(Object.keys(install.files())).toEqual(["Mods/.store/dl/fresh.zip.part"]);
});
