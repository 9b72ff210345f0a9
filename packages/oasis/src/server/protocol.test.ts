import { CommandError, declareChannels, declareMethods, implement, shape, supply } from "@melange/core";
import * as fc from "fast-check";
import * as v from "valibot";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchOasis } from "../scratch.test-support.ts";
import { PlainClient } from "../testing/index.ts";

const method = { summary: "", result: shape(), changes: false };
const methods = declareMethods({
  "t.echo": { ...method, params: v.object({ n: v.optional(v.number(), 1) }) },
  "t.change": { ...method, changes: true },
  "t.heavy": { ...method, heavy: true },
  "t.rare": { ...method, minIntervalMs: 60_000 },
  ...{ "t.refuse": method, "t.bug": method, "t.large": method, "t.never": method },
});
const channel = { summary: "", payload: shape(), filter: v.object({ tag: v.optional(v.string(), "") }) };
const channels = declareChannels({ all: { ...channel, overflow: "oldest" }, last: { ...channel, overflow: "latest" } });

async function start(settings = {}) {
  const oasis = await scratchOasis({ "app/build.txt": "b7\r\n" }, settings);
  const feeds = new Set<any>();
  const bug = vi.fn(() => Promise.reject(new Error("oops")));
  const heavy = vi.fn();
  const handlers = {
    ...{ "t.echo": (params) => params, "t.change": () => true, "t.rare": () => true, "t.bug": bug, "t.heavy": heavy },
    "t.refuse": () => Promise.reject(new CommandError("Not now.", "unavailable")),
    "t.large": () => "é".repeat(300_000),
    "t.never": () => new Promise(() => {}),
  };
  for (const command of implement(methods, handlers)) oasis.commands.register(command);
  const open = ({ tag }, feed) => {
    feeds.add(feed);
    feed.owned.defer(() => feeds.delete(feed));
    if (tag) feed.send(tag);
  };
  for (const each of supply(channels, { all: open, last: open })) oasis.channels.register(each);
  const publish = (value) => feeds.forEach((feed) => void feed.send(value));
  return { ...oasis, feeds, publish, bug, heavy };
}

test("hello is answered with what the server offers", async () => {
  const { welcome } = await (await start()).connect();
  expect(welcome).toMatchObject({ proto: 1, build: "b7", server: "standalone", panels: [] });
  expect(welcome.channels).toEqual(["all", "last", "mods", "web"]);
  expect(welcome.methods).toEqual(expect.arrayContaining(["sys.ping", "mods.list", "ini.set", "t.echo"]));
  expect(welcome.methods).not.toContain("thumper.grant");
  expect(welcome.limits).toEqual({
    maxClients: 4,
    maxMessageKB: 1024,
    maxQueueKB: 2048,
    maxQueuedCalls: 16,
    readOnly: false,
  });
});

test("each close code", async () => {
  const { link, connect, server } = await start({ MaxClients: 1 });
  const closeAfter = async (message) => {
    const client = await PlainClient.open(link);
    client.send(message);
    return [await client.closed, client.messages];
  };
  expect(await closeAfter({ t: "call", id: 1, m: "sys.ping" })).toEqual([4002, []]);
  expect(await closeAfter({ t: "hello", proto: 2 })).toEqual([4001, [{ t: "bye", reason: "protocol", want: 1 }]]);
  expect(await closeAfter("x".repeat(1 << 20))).toEqual([1009, []]);
  const garbled = await connect();
  garbled.socket.send(Buffer.of(0xff), { binary: false });
  expect(await garbled.closed).toBe(1007);
  const first = await connect();
  expect(await closeAfter({ t: "hello", proto: 1 })).toEqual([4029, []]);
  expect(await first.call("t.echo", { padding: "x".repeat(1_000_000) })).toEqual({ n: 1 });
  server[Symbol.dispose]();
  expect(await first.closed).toBe(1001);
});

test("a silent client is pinged, and let go if it does not answer", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const { connect, server } = await start();
  const client = await connect();
  const pinged = new Promise((resolve) => client.socket.once("ping", resolve));
  vi.advanceTimersByTime(20_000);
  await pinged;
  await client.call("sys.ping");
  vi.advanceTimersByTime(70_000);
  expect(server.clients).toHaveLength(1);
  vi.advanceTimersByTime(15_000);
  expect(await client.closed).toBe(1006);
});

test.each([
  [{ t: "call", m: "t.echo", p: null }, { r: { n: 1 } }],
  [{ t: "call", m: "t.echo", p: { n: 5, unknown: 1 }, more: 1 }, { r: { n: 5 } }],
  [{ t: "call", m: "t.heavy" }, { r: null }],
  [{ t: "call", m: "t.echo", p: { n: "5" } }, { code: -32602 }],
  [{ t: "call", m: "t.echo", p: [] }, { code: -32602 }],
  [{ t: "call", m: "T.ECHO" }, { code: -32601 }],
  [{ t: "call", m: "thumper.grant" }, { code: -32601 }],
  [
    { t: "call", m: "t.refuse" },
    { code: -32001, msg: "Not now." },
  ],
  [{ t: "call" }, { code: -32600 }],
  [{ t: "dance" }, { code: -32600 }],
  [{ t: "sub", ch: "all" }, { r: true }],
  [{ t: "unsub", ch: "all" }, { r: true }],
  [{ t: "sub", ch: "none" }, { code: -32602 }],
  [{ t: "unsub", ch: "none" }, { code: -32602 }],
  [{ t: "sub", ch: "all", filter: 3 }, { code: -32602 }],
  [{ t: "sub", ch: "all", filter: { tag: 3 } }, { code: -32602 }],
])("%j is answered with %j", async (message, answer) => {
  expect(await (await (await start()).connect()).ask(message)).toMatchObject(answer);
});

test("what is not a message gets an error with no id, and the connection lasts", async () => {
  const { connect, log } = await start();
  const client = await connect();
  const texts = ["", "{", "null", "[]", "[".repeat(200_000), '{"t":"call","id":1.5,"m":"t.echo"}', Buffer.from("{}")];
  for (const text of texts) client.socket.send(text);
  await client.call("sys.ping");
  expect(client.messages.map(({ t, id, code }) => [t, id, code])).toEqual(texts.map(() => ["err", null, -32600]));

  const name = fc.oneof(fc.constantFrom("ini.set", "mods.setEnabled", "all", "web", "__proto__"), fc.jsonValue());
  const given = fc.dictionary(fc.constantFrom("section", "key", "value", "id", "on", "tag"), fc.jsonValue());
  const message = fc.record({ t: fc.constantFrom("call", "sub", "unsub"), m: name, ch: name, p: given, filter: given });
  await fc.assert(
    fc.asyncProperty(message, async (each) => (await client.ask(each)).code !== -32004),
    { seed: 6, numRuns: 300 },
  );
  expect(log.find("failed")).toEqual([]);
});

test("read-only mode, a method's pace and its third fault", async () => {
  const { connect, bug } = await start({ ReadOnly: true });
  const client = await connect();
  for (const name of ["t.change", "ini.set", "mods.setEnabled"])
    await expect(client.call(name)).rejects.toThrow("-32003");
  expect(await client.call("t.rare")).toBe(true);
  await expect(client.call("t.rare")).rejects.toThrow("-32002");
  vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  for (let call = 0; call < 5; call++) await expect(client.call("t.bug")).rejects.toThrow("-32004");
  expect(bug).toHaveBeenCalledTimes(3);
});

test("heavy calls take a turn of the event loop each", async () => {
  const { connect, heavy } = await start();
  const clients = [await connect(), await connect()];
  let turn = 0;
  let counting = setImmediate(function count() {
    turn++;
    counting = setImmediate(count);
  });
  heavy.mockImplementation(() => turn);
  const turns = await Promise.all(clients.flatMap((client) => [1, 2, 3, 4].map(() => client.call("t.heavy"))));
  clearImmediate(counting);
  expect(new Set(turns).size).toBe(8);
});

test("in a flood each call gets one answer, and a client's seventeenth waiting call is refused", async () => {
  const { connect } = await start();
  const [client, other] = [await connect(), await connect()];
  for (let id = 1; id <= 5000; id++) client.send({ t: "call", id, m: "t.heavy" });
  await client.until(() => client.messages.length === 5000);
  expect(new Set(client.messages.map(({ id }) => id)).size).toBe(5000);
  expect(new Set(client.messages.map(({ code }) => code))).toEqual(new Set([undefined, -32002]));
  for (let id = 101; id <= 116; id++) other.send({ t: "call", id, m: "t.never" });
  await expect(other.call("sys.ping")).rejects.toThrow("-32002");
  expect(other.messages).toEqual([]);
});

test("values are batched and numbered, and a new filter carries the numbers on", async () => {
  const { connect, publish, feeds } = await start();
  const client = await connect();
  await client.subscribe("all");
  await client.subscribe("last");
  for (const value of [1, 2, 3]) publish(value);
  await client.value("last");
  await client.subscribe("all", { tag: "again" });
  await client.value("all", (value) => value === "again");
  expect(client.messages).toEqual([
    { t: "ev", ch: "all", seq: 1, b: [1, 2, 3] },
    { t: "ev", ch: "last", seq: 3, d: 3 },
    { t: "ev", ch: "all", seq: 4, d: "again" },
  ]);
  expect(feeds.size).toBe(2);
  await client.ask({ t: "unsub", ch: "last" });
  expect(feeds.size).toBe(1);
  client.socket.terminate();
  await vi.waitFor(() => expect(feeds.size).toBe(0));
});

test("a full queue drops its oldest values and says how many", async () => {
  const { connect, publish } = await start();
  const client = await connect();
  await client.subscribe("all");
  for (let value = 1; value <= 2500; value++) publish(value);
  await client.value("all");
  expect(client.messages[0]).toEqual({ t: "drop", ch: "all", n: 500, why: "queue" });
  expect([client.messages[1].seq, client.messages[1].b[0], client.messages[1].b.at(-1)]).toEqual([501, 501, 2500]);
});

test("a client that never reads loses values, and is closed once its answers pile up", async () => {
  const { connect, publish, server } = await start();
  const [client, reader] = [await connect(), await connect()];
  await client.subscribe("all");
  client.socket.pause();
  const text = "x".repeat(100_000);
  // Until the system's own buffers are full, and then some.
  for (let [quiet, sent] = [0, 0]; quiet < 5; sent = server.traffic.bytesOut) {
    for (let count = 0; count < 10; count++) publish(text);
    await new Promise((resolve) => setTimeout(resolve, 60));
    quiet = server.traffic.bytesOut === sent ? quiet + 1 : 0;
  }
  expect(server.clients).toHaveLength(2);
  expect((await Promise.all(Array.from({ length: 16 }, () => reader.call("t.large")))).join("")).toHaveLength(
    4_800_000,
  );
  for (let id = 1; id <= 40_000; id++) client.send({ t: "call", id, m: "sys.ping" });
  await vi.waitFor(() => expect(server.clients).toHaveLength(1), 20_000);
  client.socket.resume();
  expect(await client.closed).toBe(4008);
}, 40_000);
