import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection.ts";

let sockets = [];

class Socket {
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
  welcome() {
    this.onopen();
    this.say({ t: "welcome", channels: ["web", "state"], limits: { maxMessageKB: 1 } });
  }
}

function connected() {
  const connection = new Connection("unused", "abc");
  connection.connect();
  sockets[0].welcome();
  return connection;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a call ends with its result, its error, a time-out or the connection", async () => {
  const connection = connected();
  const call = (params?) => connection.callUntyped("a.b", params).catch(({ code, message }) => code ?? message);
  const calls = [call(), call(), call()];
  sockets[0].say({ t: "res", id: 1, r: "fine" });
  sockets[0].say({ t: "err", id: 2, code: -32002, msg: "Busy." });
  await vi.advanceTimersByTimeAsync(10_000);
  calls.push(call({ text: "x".repeat(2000) }), call());
  sockets[0].onclose({ code: 1006 });
  expect(await Promise.all([...calls, call()])).toEqual(["fine", -32002, -1, "The message is over 1 KB.", -2, -2]);
});

test("it comes back after a growing delay, and subscribes again at the highest rate asked for", () => {
  const connection = connected();
  for (const hz of [10, 2]) connection.subscribe("state", { filter: { hz }, onValues() {} });
  const delays = Array.from({ length: 6 }, () => {
    const start = Date.now();
    sockets.at(-1).onclose({ code: 1006 });
    vi.runOnlyPendingTimers();
    return Date.now() - start;
  });
  expect(delays).toEqual([500, 1000, 2000, 4000, 5000, 5000]);
  sockets.at(-1).welcome();
  expect(sockets.at(-1).sent).toEqual([
    { t: "hello", proto: 1, build: "abc", client: "oasis-web" },
    { t: "sub", ch: "web" },
    { t: "sub", ch: "state", filter: { hz: 10 } },
  ]);
});

test.each([4001, 4003])("it does not come back after the close code %d", (code) => {
  const connection = connected();
  sockets[0].onclose({ code });
  vi.runAllTimers();
  expect([sockets.length, connection.link.get().state]).toEqual([1, "refused"]);
});

test("a subscription waits for the mod that has its channel", () => {
  connected().subscribeUntyped("mod.a.b", { onValues() {} });
  expect(sockets[0].sent.at(-1).ch).toBe("web");
  sockets[0].say({ t: "ev", ch: "web", seq: 1, d: { channels: ["web", "mod.a.b"] } });
  expect(sockets[0].sent.at(-1)).toEqual({ t: "sub", ch: "mod.a.b" });
});

test("with no game a call may take long, and a reconnect is not a loss", async () => {
  const connection = new Connection("unused", "abc");
  connection.connect();
  sockets[0].say({ t: "welcome", server: "standalone", channels: [], limits: {} });
  const call = connection.callUntyped("setup.browse");
  await vi.advanceTimersByTimeAsync(60_000);
  sockets[0].say({ t: "res", id: 1, r: "chosen" });
  expect(await call).toBe("chosen");

  const states = [];
  connection.link.watch(() => states.push(connection.link.get().state));
  sockets[0].close = () => sockets[0].onclose?.({ code: 1005 });
  const reconnected = connection.reconnect();
  sockets[1].welcome();
  await reconnected;
  expect(states).toEqual(["connecting", "open"]);
});
