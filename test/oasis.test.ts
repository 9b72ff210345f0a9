import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PlainClient, rawGet, tryAccessTable } from "@melange/oasis/testing";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { type Game, type GameFolder, launch, prepareGameFolder, readMelangeLog } from "./support/game.ts";
import { Player } from "./support/player.ts";

const root = join(import.meta.dirname, "..");
let folder: GameFolder;
let game: Game;
let link: string;
let client: PlainClient;

const urlFile = () => join(folder.documents, "Melange", "oasis_url.txt");
const browserFile = () => join(folder.path, "browser", "opened");
const modOf = async (id: string) => (await client.call("mods.list")).find((mod: any) => mod.id === id);

beforeAll(async () => {
  const mods = ["hello-spice", "hello-spice-ts", "deep-desert-demo"].map((id) => join(root, "mods", id));
  // Drawing is done in software, and would slow each frame.
  const noCards = { "Mod.hello-spice.showCard": 0, "Mod.hello-spice-ts.showCard": 0 };
  folder = prepareGameFolder({ mods, settings: { "Oasis.Port": 0, "Benchmarks.Enabled": 1, ...noCards } });
  mkdirSync(join(folder.documents, "Melange"), { recursive: true });
  writeFileSync(urlFile(), "from an earlier run");
  // Wine hands a link to xdg-open.
  const browser = join(folder.path, "browser", "xdg-open");
  mkdirSync(join(browser, ".."));
  writeFileSync(browser, `#!/bin/sh\nprintf %s "$1" > "${browserFile()}"\n`);
  chmodSync(browser, 0o755);
  game = await launch(folder, {
    scene: "match",
    noDraw: true,
    env: { PATH: `${join(browser, "..")}:${process.env.PATH}` },
  });
  await game.ask("mods.revokeDeepDesert deep-desert-demo");
});

afterAll(async () => {
  client?.[Symbol.dispose]();
  await game?.stop();
  folder?.release();
});

test("nothing listens until the hotkey opens the link in a browser", async () => {
  expect([await game.ask("oasis.url"), existsSync(urlFile())]).toEqual([null, false]);
  if (process.platform !== "win32") {
    await new Player(game).press("Ctrl+Shift+O");
    await vi.waitFor(() => expect(readFileSync(browserFile(), "utf8")).toBe(readFileSync(urlFile(), "utf8")), 30_000);
  }
  link = (await game.ask<{ url: string }>("oasis.start")).url;
  expect(readFileSync(urlFile(), "utf8")).toBe(link);
  client = await PlainClient.greeted(link);
  expect(client.welcome).toMatchObject({ server: "game", game: { exeBuild: 1077 } });
});

test("each row of the access table, and Windows's spellings of a path", async () => {
  const { got, wanted } = await tryAccessTable(link);
  expect(got).toEqual(wanted);
  const outside = [
    "../main.lua",
    "..\\main.lua",
    "..%20/main.lua",
    "%2e%2e%5cmain.lua",
    "panel.js::$DATA",
    "NUL",
    "C:",
  ];
  const answers = await Promise.all(["PANEL.JS", ...outside].map((path) => rawGet(link, `/ext/hello-spice/${path}`)));
  expect(answers.map(({ status }) => status)).toEqual([200, ...outside.map(() => 404)]);
  await vi.waitFor(async () => expect(await game.ask("oasis.stats")).toMatchObject({ clients: 1 }), 10_000);
});

test("every method is a verb, and every channel sends", async () => {
  const verbs = (await game.ask<{ verb: string }[]>("help")).map(({ verb }) => verb);
  expect(verbs).toEqual(expect.arrayContaining(client.welcome.methods));
  // These send only when something happens.
  const rare = ["net", "erg", "wormsign.divergence"];
  const channels = client.welcome.channels.filter((name: string) => !rare.includes(name));
  await Promise.all(channels.map((name: string) => client.subscribe(name, { names: ["*"], decode: true })));
  await Promise.all(channels.map((name: string) => client.value(name)));
  await game.ask("jlog.mark <b>from a verb</b>");
  await client.value("log", ({ j }) => j.data?.text === "<b>from a verb</b>");
  const names = ({ worms }: any) => worms.map(({ name }: any) => name);
  expect(names(await client.value("state"))).toEqual(names(await game.ask("worms")));
  const stats = await client.value("stats", ({ frameMs }) => frameMs.length > 1);
  expect(stats.busyMs).toHaveLength(stats.frameMs.length);
  expect(stats.fps).toBeGreaterThan(0);
  expect((await client.call("bus.names")).some(({ posts }: any) => posts > 0)).toBe(true);

  const { handle, object } = await client.value("entities").then(([first]) => first);
  expect((await client.call("entity.inspect", { addr: object, len: 4 })).hex).toBe(
    (await client.call("entity.inspect", { handle, len: 4 })).hex,
  );
  const [session] = await client.call("log.sessions");
  expect(session.current).toBe(true);
  expect(String((await rawGet(link, `/logs/${session.id}/events.jsonl`)).body)).toContain("from a verb");
  await Promise.all(channels.map((ch: string) => client.ask({ t: "unsub", ch })));
});

test("a setting changes the running game, and a mod's methods and switch work", async () => {
  const set = (section: string, key: string, value: string) => client.call("ini.set", { section, key, value });
  expect(await set("Mod.hello-spice", "greeting", "Grüß dich")).toEqual({ live: true, restart: false, changed: true });
  const code = "wum.config.get('greeting')";
  expect((await client.call("lua.eval", { target: "mod", mod: "hello-spice", code })).text).toContain("Grüß dich");
  expect(await set("FrameInterval", "ClassicTiming", "1")).toMatchObject({ live: true });
  expect(await game.ask("pacing.classic")).toBe(true);

  for (const id of ["hello-spice", "hello-spice-ts"]) {
    expect(await client.call(`mod.${id}.say`, { text: `news for ${id}` })).toMatchObject({ turns: expect.any(Number) });
    expect(await game.ask(`log.find news for ${id}`)).toHaveLength(1);
  }
  await client.call("mods.setEnabled", { id: "hello-spice-ts", on: false });
  expect(await client.call("web.panels")).toMatchObject([{ id: "hello-spice" }]);
});

test("Deep Desert cannot be granted or used", async () => {
  const mod = "deep-desert-demo";
  const grant = { section: "Thumper", key: "AutoGrantDeepDesert", value: "1" };
  await expect(client.call("ini.set", grant)).rejects.toThrow("-32000");
  await expect(game.ask("ini.set Thumper AutoGrantDeepDesert 1")).rejects.toThrow("cannot be changed from here");
  await expect(client.call("thumper.grant", { id: mod, on: true })).rejects.toThrow("-32601");
  for (const on of [false, true]) await client.call("mods.setEnabled", { id: mod, on });
  const code = 'return assert(wum.unsafe.read(0x400000, "u16"))';
  const attempts = [
    ["lua.eval", { code }, "unsafe"],
    ["lua.eval", { mod, code }, "not granted"],
    ["ts.eval", { code: 'require("melange:native")' }, "cannot import"],
  ] as const;
  for (const [method, params, why] of attempts) {
    expect(await client.call(method, params)).toEqual({ ok: false, text: expect.stringContaining(why) });
  }
  expect((await modOf(mod)).deepDesert).toEqual({ declared: true, granted: false });
  await client.call("mods.revokeDeepDesert", { id: mod });
});

test("a flood is worked off over many frames, and a client that never reads costs no memory", async () => {
  const heapBefore = await game.ask<number>("bench.heaps");
  using flooder = await PlainClient.greeted(link);
  const { frame } = await client.call("sys.ping");
  for (let id = 1; id <= 500; id++) flooder.send({ t: "call", id, m: "state.get" });
  await flooder.until(() => flooder.messages.length === 500);
  expect(flooder.messages.some(({ code }) => code === -32002)).toBe(true);
  expect((await client.call("sys.ping")).frame - frame).toBeGreaterThan(3);

  const code = `local big = wum.web.channel("big"); local text = ("x"):rep(500000)
    timer = wum.timers.every(0.001, function() big:publish(text) end)`;
  expect(await client.call("lua.eval", { code })).toMatchObject({ ok: true });
  await flooder.subscribe("mod._lua.big");
  flooder.socket.pause();
  await game.ask("wait 60");
  expect((await game.ask<number>("bench.heaps")) - heapBefore).toBeLessThan(8 << 20);
  await client.call("lua.eval", { code: "wum.timers.cancel(timer)" });
  flooder.socket.resume();
  expect(await flooder.take(({ t }) => t === "drop")).toMatchObject({ why: "queue" });
});

test("melange oasis serves the same folder, and changes it only once the game has closed", async () => {
  const cli = spawn(process.execPath, [join(root, "packages", "cli", "bin", "melange.js"), "oasis", folder.path]);
  onTestFinished(() => void cli.kill());
  const ownLink = String(await once(cli.stdout, "data")).trim();
  using closed = await PlainClient.greeted(ownLink);
  expect(closed.welcome.server).toBe("standalone");
  expect(closed.welcome.methods).not.toContain("lua.eval");
  const change = { id: "hello-spice-ts", on: true };
  await expect(closed.call("mods.setEnabled", change)).rejects.toThrow("-32003");

  expect(await game.quit()).toBe(0);
  expect([await client.closed, existsSync(urlFile())]).toEqual([1001, false]);
  expect(readMelangeLog(folder)).not.toContain(new URL(link).searchParams.get("k"));

  expect(await closed.call("mods.setEnabled", change)).toMatchObject({ on: true });
  expect((await closed.call("ini.get")).keys).toContainEqual(expect.objectContaining({ value: "Grüß dich" }));
  const [session] = await closed.call("log.sessions");
  expect(String((await rawGet(ownLink, `/logs/${session.id}/events.jsonl`)).body)).toContain("The game is closing");
  mkdirSync(join(folder.documents, "Melange", "captures"));
  writeFileSync(join(folder.documents, "Melange", "captures", "one.mcap"), "bytes");
  expect(await closed.call("capture.list")).toMatchObject([{ name: "one.mcap", bytes: 5 }]);
  expect(String((await rawGet(ownLink, "/captures/one.mcap")).body)).toBe("bytes");
  cli.kill("SIGINT");
  expect((await once(cli, "exit"))[0]).toBe(0);
});
