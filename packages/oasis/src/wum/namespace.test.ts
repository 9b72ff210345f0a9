import { runInNewContext } from "node:vm";
import { Harness } from "@melange/sandbox/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchOasis } from "../scratch.test-support.ts";
import { rawGet } from "../testing/index.ts";
import { webNamespace } from "./namespace.ts";

const scripts = {
  "main.lua": `
    local news = wum.web.channel("news")
    wum.web.method("echo", function(p) news:publish(p); return { got = p, listeners = news:subscribers() } end)
    wum.web.method("fail", function() error("no luck") end)
    wum.web.method("hog", function() news:publish({ ("x"):rep(2 << 20) }) end)
    wum.web.panel { title = "<Demo>" }`,
  "main.ts": `
    const news = wum.web.channel("news");
    wum.web.method("echo", (p) => (news.publish(p), { got: p, listeners: news.subscribers() }));
    wum.web.method("fail", () => { throw new Error("no luck"); });
    wum.web.method("hog", () => news.publish(["x".repeat(2 << 20)]));
    wum.web.panel({ title: "<Demo>" });`,
};

async function start() {
  const oasis = await scratchOasis();
  const host = new Harness({ namespaces: [webNamespace(oasis)] });
  onTestFinished(() => host[Symbol.dispose]());
  const load = (entry, script) => host.load("demo", { [entry]: script, "web/index.html": "page" });
  return { ...oasis, host, load, client: await oasis.connect() };
}

describe.each(Object.entries(scripts))("%s", (entry, script) => {
  test("has a method that is also a verb, a channel and a panel", async () => {
    const { load, client, commands, link } = await start();
    expect(await load(entry, script)).toEqual({ state: "running" });
    expect((await commands.runLine('mod.demo.echo {"a": 1}')).result).toEqual({ got: { a: 1 }, listeners: 0 });
    await client.subscribe("mod.demo.news");
    const params = { text: "Zoë", list: [1, 2.5, true], deep: { er: 2 ** 40 } };
    expect(await client.call("mod.demo.echo", params)).toEqual({ got: params, listeners: 1 });
    expect(await client.value("mod.demo.news")).toEqual(params);
    expect(await client.call("web.panels")).toEqual([{ id: "demo", title: "<Demo>", url: "/ext/demo/index.html" }]);
    expect(String((await rawGet(link, "/ext/demo/")).body)).toBe("page");
  });

  test("gives the caller its error, and outlasts bad parameters", async () => {
    const { load, client } = await start();
    await load(entry, script);
    for (let call = 0; call < 3; call++)
      await expect(client.call("mod.demo.fail")).rejects.toThrow(/^-32000: main.*no luck/);
    await expect(client.call("mod.demo.fail")).rejects.toThrow("-32004");
    await expect(client.call("mod.demo.hog")).rejects.toThrow("larger than 1 MB");
    client.socket.send(`{"t":"call","id":99,"m":"mod.demo.echo","p":{"a":${"[".repeat(99_999)}${"]".repeat(99_999)}}}`);
    expect(await client.take(({ id }) => id === 99)).toMatchObject({ code: -32602 });
    await expect(client.call("mod.demo.echo", { a: Array(300_000).fill([]) })).rejects.toThrow("-32602");
    expect(await client.call("mod.demo.echo")).toEqual({ got: {}, listeners: 0 });
  });

  test("keeps its subscribers through reloads, and leaves nothing when unloaded", async () => {
    const { load, client, host, link, log } = await start();
    await load(entry, script);
    await client.subscribe("mod.demo.news");
    await client.subscribe("web");
    await load(entry, script.replace("<Demo>", "Second"));
    await load(entry, `${script.replace("<Demo>", "Broken")}\nnothing()`);
    expect(await client.call("mod.demo.echo")).toMatchObject({ listeners: 1 });
    expect(await client.call("web.panels")).toMatchObject([{ title: "Second" }]);
    host.sandbox.unload("demo");
    const offer = await client.value("web", ({ panels }) => panels.length === 0);
    expect(JSON.stringify(offer)).not.toContain("mod.demo");
    expect((await rawGet(link, "/ext/demo/")).status).toBe(404);
    await load(entry, script);
    expect(await client.call("mod.demo.echo")).toMatchObject({ listeners: 1 });
    expect(log.find("hidden")).toEqual([]);
  });
});

test.each([
  ['wum.web.channel("News")', "small letters"],
  ['wum.web.channel(("x"):rep(40))', "over 48 characters"],
  ['for i = 1, 65 do wum.web.channel("c" .. i) end', "at most 64 channels"],
  ['wum.web.channel("a").publish({})', "call it with a colon"],
  ['wum.web.method("a b", print)', "a name is made of"],
  ['wum.web.panel { entry = "../other/web/index.html" }', "no file"],
  ['wum.web.panel { entry = "web" }', "no file"],
])("%s is explained", async (script, error) => {
  const { load, host, channels } = await start();
  host.write("other", { "web/index.html": "" });
  expect((await load("main.lua", script)).error).toContain(error);
  expect(channels.names).toEqual(["mods", "web"]);
});

test("a runaway method fails its call, and odd Lua values become JSON", async () => {
  const { load, client } = await start();
  await load(
    "main.lua",
    `wum.web.method("spin", function() while true do end end)
     wum.web.method("odd", function() return { [5] = 2.0, cut = "a\\xff", nan = 0/0 } end)`,
  );
  await expect(client.call("mod.demo.spin")).rejects.toThrow("endless loop");
  expect(await client.call("mod.demo.odd")).toEqual({ 5: 2, cut: "a\ufffd", nan: null });
});

test("OasisExt talks to its parent and to nobody else", async () => {
  const { link } = await scratchOasis();
  const parent = { postMessage: vi.fn() };
  const page = { parent, window: {} as any, addEventListener: vi.fn() };
  runInNewContext(String((await rawGet(link, "/app/ext.js")).body), page);
  const receive = (data, source = parent) => page.addEventListener.mock.calls[0][1]({ source, data });
  const { call, subscribe } = page.window.OasisExt;
  const listener = vi.fn();
  const [good, bad, stop] = [call("mod.a.b", { n: 1 }), call("lua.eval"), subscribe("state", { hz: 1 }, listener)];
  receive({ type: "res", id: 1, ok: true, result: "forged" }, { ...parent });
  receive({ type: "res", id: 1, ok: true, result: 5 });
  receive({ type: "res", id: 2, ok: false, error: "not allowed" });
  receive({ type: "ev", subId: 3, data: "now", seq: 8 });
  stop();
  receive({ type: "ev", subId: 3, data: "late", seq: 9 });
  await expect(bad).rejects.toThrow("not allowed");
  expect([await good, listener.mock.calls]).toEqual([5, [["now", 8]]]);
  expect(parent.postMessage.mock.calls.map(([message]) => message)).toEqual([
    { type: "call", id: 1, m: "mod.a.b", p: { n: 1 } },
    { type: "call", id: 2, m: "lua.eval", p: {} },
    { type: "subscribe", subId: 3, ch: "state", filter: { hz: 1 } },
    { type: "unsubscribe", subId: 3 },
  ]);
});
