import { memoryLog, Signal, Unavailable } from "@melange/core";
import { bindingsByFeature } from "@melange/engine/bindings";
import { expect, test } from "vitest";
import { fixKeys, switchesOf } from "./catalogue.ts";
import { Fixes } from "./fixes.ts";

function setUp(on: string[]) {
  const shown = new Set<any>();
  const fixes = new Fixes({
    show(notice) {
      shown.add(notice);
      return { [Symbol.dispose]: () => shown.delete(notice) };
    },
  });
  const logs = memoryLog();
  const settings: any = Object.fromEntries(on.map((key) => [key, true]));
  const module = { settings, log: logs.category("net"), owned: new DisposableStack() };
  const statusOf = (key) => fixes.list().find((status) => status.key === key);
  return { fixes, module, shown, statusOf, lines: () => logs.records.map(({ lvl, msg }) => `${lvl} ${msg}`) };
}

const differs = () => {
  throw new Unavailable("the code at 0x1 is 90, not 55");
};

test("there are 17 fixes, each known to the doctor, and two are off by default", () => {
  expect(fixKeys).toHaveLength(17);
  expect(Object.keys(bindingsByFeature)).toEqual(expect.arrayContaining(fixKeys));
  const switches = { ...switchesOf("NetTransport"), ...switchesOf("NetSession"), ...switchesOf("Fixes") };
  expect(fixKeys.filter((key) => !switches[key].default)).toEqual(["FixPanelSelectUnderMenu", "DeadPeerForfeit"]);
});

test("a fix whose site differs turns off alone, and the player gets a next step", () => {
  const { fixes, module, shown, statusOf, lines } = setUp(["FixRetransmit", "ReAckDuplicates"]);
  fixes.apply(module, { FixRetransmit: differs, ReAckDuplicates: () => {}, IgnoreOtherPeerFails: differs });
  expect(["FixRetransmit", "ReAckDuplicates", "IgnoreOtherPeerFails"].map((key) => statusOf(key)?.state)).toEqual([
    "unavailable",
    "on",
    "off",
  ]);
  expect(lines()).toEqual(["warn FixRetransmit is off because the code at 0x1 is 90, not 55."]);
  expect([...shown]).toEqual([
    {
      title: "One of Melange's fixes is off",
      message: expect.stringContaining("freezes after a lost packet"),
      nextStep: expect.stringMatching(/Remove other plugins.*FixRetransmit=0 under \[NetTransport\]/),
    },
  ]);
});

test("a fix that throws later is undone, and the others go on", () => {
  const { fixes, module, shown, statusOf } = setUp(["FixStuckPause", "FixThrottleMask"]);
  const point = new Signal();
  fixes.apply(module, {
    FixStuckPause: ({ owned }) => owned.use(point.on(() => JSON.parse("{"))),
    FixThrottleMask: ({ owned, steppedIn }) => owned.use(point.on(() => steppedIn(() => "mended."))),
  });
  point.emit();
  point.emit();
  expect(point.size).toBe(1);
  expect(statusOf("FixStuckPause")).toMatchObject({ state: "failed" });
  expect(statusOf("FixThrottleMask")).toMatchObject({ state: "on", steppedIn: 2 });
  expect([...shown][0].nextStep).toContain("Restart the game");
});

test("many lost fixes share one short notice", () => {
  const { fixes, module, shown } = setUp(fixKeys);
  fixes.apply(module, Object.fromEntries(fixKeys.map((key) => [key, differs])) as any);
  expect([...shown]).toMatchObject([{ title: "17 of Melange's fixes are off" }]);
  expect([...shown][0].message.length).toBeLessThan(300);
});
