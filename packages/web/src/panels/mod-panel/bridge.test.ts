import { expect, test, vi } from "vitest";
import { Subscriptions } from "../../client/subscriptions.ts";
import { Bridge } from "./bridge.ts";

function setUp(callUntyped = vi.fn(async (_method, params) => params)) {
  const [posted, sent] = [[], []];
  const subscriptions = new Subscriptions((request) => sent.push(request));
  const connection = { callUntyped, subscribeUntyped: (ch, listener) => subscriptions.add(ch, listener) };
  const bridge = new Bridge({ id: "radar", connection, post: (message) => posted.push(message) });
  return { bridge, posted, sent, subscriptions, callUntyped };
}

test.each(["ini.set", "lua.eval", "state.get", "mod.radar2.x", "mod.radar", "mod.other.x", ["mod.radar.x"], undefined])(
  "a frame cannot call or subscribe to %j",
  (name) => {
    const { bridge, posted, sent, callUntyped } = setUp();
    bridge.receive({ type: "call", id: 1, m: name });
    bridge.receive({ type: "subscribe", subId: 1, ch: name });
    bridge.receive(null);
    expect(posted).toEqual([{ type: "res", id: 1, ok: false, error: "not allowed" }]);
    expect([sent, callUntyped.mock.calls]).toEqual([[], []]);
  },
);

test("a flood of calls takes turns, and what does not fit is told so", async () => {
  const { bridge, posted, callUntyped } = setUp();
  for (let id = 0; id < 300; id++) bridge.receive({ type: "call", id, m: "mod.radar.echo", p: { id } });
  expect(callUntyped).toHaveBeenCalledTimes(8);
  await expect.poll(() => posted.length).toBe(300);
  expect(posted.filter(({ ok, id, result }) => ok && result.id === id)).toHaveLength(264);
  expect(posted.filter(({ error }) => error === "busy")).toHaveLength(36);
});

test("a frame gets the log records of its filter once each, and leaves the shared subscription whole", () => {
  const { bridge, posted, sent, subscriptions } = setUp();
  const record = (seq, lvl, wall = "2027-01-02T10:00:00Z") => ({ seq, lvl, cat: "net", j: { wall } });
  subscriptions.add("log", { onValues() {} });
  bridge.receive({ type: "subscribe", subId: 4, ch: "log", filter: { minLevel: "warn" } });
  subscriptions.deliver("log", [record(1, "info"), record(2, "warn")], 1);
  subscriptions.deliver("log", [record(2, "warn"), record(1, "error", "2027-01-02T10:05:00Z")], 3);
  bridge.close();
  subscriptions.deliver("log", [record(9, "error")], 5);
  expect(posted.map(({ subId, seq, data }) => [subId, seq, data.lvl])).toEqual([
    [4, 2, "warn"],
    [4, 4, "error"],
  ]);
  expect(sent).toEqual([
    { t: "sub", ch: "log" },
    { t: "sub", ch: "log" },
  ]);
});
