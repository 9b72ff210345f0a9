import { loggingSettings, openLog, Signal } from "@melange/core";
import { Lobby } from "@melange/lobby/portable";
import { expect, onTestFinished, test } from "vitest";
import { scratchOasis } from "../scratch.test-support.ts";
import { busSources } from "./bus.ts";
import { lobbyChannels } from "./lobby.ts";
import { logChannels } from "./log-feed.ts";

async function withLog(TailLines = 5000) {
  const { channels, connect, folder, ini } = await scratchOasis();
  const settings = { ...ini.read(loggingSettings), Enabled: false, TailLines };
  const logs = openLog({
    settings,
    textLog: undefined,
    documents: folder,
    gameFolder: folder,
    threadId: 1,
    frame: () => 0,
  });
  onTestFinished(() => logs.close());
  for (const channel of logChannels(logs)) channels.register(channel);
  const write = (category, from, to, level = "info") => {
    for (let n = from; n <= to; n++) logs.category(category)[level](`line ${n}`);
    logs.flush();
  };
  return { client: await connect(), write, logs };
}

const lines = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => `line ${from + index}`);

test("the log starts with its last 500 matches, and goes on without a gap", async () => {
  const { client, write } = await withLog();
  write("mine", 1, 700);
  write("other", 1, 900);
  await client.subscribe("log", { cats: ["mine"] });
  await client.value("log");
  write("mine", 701, 1200);
  await client.value("log", ({ j }) => j.msg === "line 1200");
  expect(client.values("log").map(({ j }) => j.msg)).toEqual(lines(201, 1200));
  expect(client.values("log")[0]).toMatchObject({
    seq: 202,
    lvl: "info",
    cat: "mine",
    ts: expect.any(Number),
    j: { v: 1 },
  });
});

test("the log filters by level and by text anywhere in the line, and net by its categories", async () => {
  const { client, write, logs } = await withLog();
  logs.category("game").info("quiet", { who: "Needle" });
  logs.category("game").warn("loud", { who: "Needle" });
  write("handshake", 1, 1, "warn");
  write("net", 2, 2);
  await client.subscribe("log", { minLevel: "warn", text: '"who":"Needle"' });
  await client.subscribe("net");
  await Promise.all([client.value("log"), client.value("net")]);
  expect(["log", "net"].map((name) => client.values(name).map(({ j }) => j.msg))).toEqual([["loud"], lines(1, 2)]);
});

test("records that leave the tail unsent are counted", async () => {
  const { client, write } = await withLog(100);
  write("mine", 1, 1);
  await client.subscribe("log");
  await client.value("log");
  write("mine", 2, 301);
  await client.value("log", ({ j }) => j.msg === "line 301");
  expect(client.messages.slice(1)).toMatchObject([{ t: "drop", n: 200, why: "rate" }, { seq: 203 }]);
});

test("the bus is filtered, thinned in a burst, and counted only while someone watches", async () => {
  const { channels, commands, connect } = await scratchOasis();
  const signal = new Signal<[any]>();
  const bus = {
    ...{ hooked: true, names: { list: () => [{ id: 1, name: "Turn.Ended" }] } },
    onMatching: (wants, listener) => signal.on((message) => wants(message.name) && listener(message)),
  };
  const post = (name, path = "post") => signal.emit({ name, path, handle: -1, className: "Int", fields: { value: 4 } });
  const sources = busSources(bus, { count: 9 });
  for (const channel of sources.channels) channels.register(channel);
  for (const method of sources.methods) commands.register(method);
  const client = await connect();
  await expect(client.subscribe("bus")).rejects.toThrow("-32602: names is missing.");
  await client.subscribe("bus.counts");
  await client.subscribe("bus", { names: ["Turn.*", "Boom"], path: "post", decode: true });
  for (const name of ["Turn.Ended", "Turnip", "Boom.Big", "Boom"]) post(name);
  post("Turn.Ended", "deliver");
  expect(await client.value("bus.counts")).toEqual({ "Turn.Ended": 2, Turnip: 1, "Boom.Big": 1, Boom: 1 });
  expect(client.values("bus")).toEqual([
    { seq: 1, frame: 9, name: "Turn.Ended", cls: "Int", path: "post", handle: -1, d: { value: 4 } },
    expect.objectContaining({ seq: 2, name: "Boom" }),
  ]);
  expect(await client.call("bus.names")).toEqual([{ id: 1, name: "Turn.Ended", posts: 1, deliveries: 1 }]);
  for (let count = 0; count < 1000; count++) post("Boom");
  expect(await client.take(({ t }) => t === "drop")).toMatchObject({ n: 600, why: "rate" });
  await client.value("bus", ({ seq }) => seq === 1002);
  expect(
    client
      .values("bus")
      .slice(2)
      .map(({ seq }) => seq),
  ).toEqual(Array.from({ length: 400 }, (_, n) => 603 + n));
  for (const ch of ["bus", "bus.counts"]) await client.ask({ t: "unsub", ch });
  expect(signal.size).toBe(0);
});

test("the lobby tells each player's standing", async () => {
  const { channels, connect } = await scratchOasis();
  const lobby = new Lobby();
  for (const channel of lobbyChannels(lobby)) channels.register(channel);
  const client = await connect();
  await client.subscribe("lobby");
  expect(await client.value("lobby")).toMatchObject({ inLobby: false, local: { vanilla: true }, peers: [] });
  const hash = "0123456789abcdef";
  const said = ["", "", "1;0.1.0;v;0", `1;0.1.0;${hash};1`, `1;0.1.0;${"f".repeat(16)};1`];
  const steam = {
    ...{ me: () => 0n, owner: () => 0n, nameOf: () => "<b>Al", members: () => said.map((_, n) => BigInt(n)) },
    memberData: (_, member) => said[Number(member)],
  };
  lobby.announceContent(hash, 1);
  lobby.entered(1n, steam as never, false);
  const { peers } = await client.value("lobby", ({ inLobby }) => inLobby);
  expect(peers.map(({ status }) => status)).toEqual(["vanilla", "melangeVanilla", "match", "mismatch"]);
  expect(peers[2]).toEqual({ steamId: "3", name: "<b>Al", status: "match", hash16: hash, version: "0.1.0" });
});
