import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FakeUi } from "@melange/overlay/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { TickHistory } from "../match/tick-history.ts";
import { type Head, type RecordedInput, RecordingWriter, tickRecord } from "../portable/index.ts";
import { Ticks } from "../ticks.ts";
import { ReplayPanel } from "./panel.ts";
import { planReplay } from "./plan.ts";
import { Player, type PlayerNeeds } from "./player.ts";
import { Tape } from "./tape.ts";

const seed = { generator: 0, value: 77, caller: 0x4ee250, time: 0 };
const input = (id: number, callTime: number, effectTime = callTime + 20): RecordedInput => ({
  ...{ type: 0, id, a: 0, b: 0, caller: 0, text: "" },
  ...{ callTime, effectTime },
});
const jobs = { run: (_: unknown, request: any) => planReplay.run(request, new AbortController().signal) as any };

/** A match of 600 ticks, whose one mod feeds `value(tick)`. */
function fakeMatch(value = (tick: number) => tick) {
  const ticks = new Ticks();
  ticks.contributors.add({ name: "mod.a.hash", feed: (hash, tick) => void hash.u32(value(tick)) });
  const match = { serial: 1, online: false, history: new TickHistory(), recording: undefined, checks: [] };
  const { latestRecord } = match.history;
  const step = (tick: number) => {
    latestRecord[tickRecord.engine] = tick;
    ticks.contributors.run(tick, latestRecord, tickRecord.mods);
  };
  return { ticks, match, step };
}

async function record(head: Partial<Head> = {}, { seeds = [seed], last = 600, inputs = [] as RecordedInput[] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "melange-replay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { ticks, match, step } = fakeMatch();
  const writer = new RecordingWriter(join(folder, "wsr-1.wsr"), {
    head: {
      ...{ format: 1, engineHash: 1, exeBuild: "1077", melange: "", startUnix: 0, online: false, localNet: false },
      ...{ contentHash: "", tickMs: 20, record: true, recordDetail: false },
      ...{ contributors: [{ name: "mod.a.hash", version: 1, replay: true }], ...head },
    },
    seeds,
    onFailure: expect.unreachable,
  });
  for (const each of inputs) writer.input("INPT", each);
  for (let tick = 1; tick <= last; tick++) {
    step(tick);
    writer.contributors(tick, ticks.contributors.values);
    writer.tick(tick, match.history.latestRecord);
  }
  await writer.close({ reason: "match-end" });
  return writer.path;
}

function fakePlayer(settings: Partial<PlayerNeeds["settings"]> = {}, value?: (tick: number) => number) {
  const { ticks, match, step } = fakeMatch(value);
  const where = { inLobby: false, online: false, inMatch: false };
  const sent: number[] = [];
  const taps: PlayerNeeds["taps"] = { forcing: undefined };
  const inputs: PlayerNeeds["inputs"] = {
    admits: undefined,
    inject: ({ id }) => id !== 666 && sent.push(id) > 0,
    localOnly: () => new Set([9]),
  };
  const player = new Player({
    ...{ ticks, taps, inputs },
    settings: { ReplayAnyContent: false, ReplayPassLocal: false, ReplaySkip: "", ...settings },
    open: (path) => Tape.open(path, jobs),
    facts: () => ({ exeBuild: "1077", contentHash: "" }),
    whereabouts: () => where,
    nameOf: (id) => `Input.N${id}`,
  });
  onTestFinished(() => player[Symbol.dispose]());
  let tick = 0;
  const playTo = (last: number) => {
    if (tick === 0) {
      taps.forcing?.seed(0, seed.caller);
      player.matchStarted(match);
    }
    while (tick < last) {
      player.reach(20 * ++tick);
      step(tick);
      if (tick === 1) player.firstTickEnded({}, false);
      player.tickEnded(tick, match);
    }
    return player.status;
  };
  return { player, ticks, match, where, sent, taps, inputs, playTo };
}

test.each([
  [{ online: true }, {}, "online match"],
  [{ exeBuild: "1000" }, {}, "build 1000"],
  [{ contentHash: "0123456789abcdef" }, {}, "ReplayAnyContent=1"],
  [{}, { seeds: [] }, "no random seeds"],
  [{}, { last: 0 }, "no ticks"],
  [{ tickMs: 10 }, {}, "last 10 ms"],
])("%o %o is not armed", async (head, rest, reason) => {
  const { player, taps } = fakePlayer();
  await expect(player.arm(await record(head, rest))).rejects.toThrow(reason);
  expect([player.status.state, taps.forcing]).toEqual(["idle", undefined]);
});

test("nothing is armed online, and going online disarms, also while the file is read", async () => {
  const { player, where, taps } = fakePlayer({ ReplayAnyContent: true });
  const path = await record({ contentHash: "0123456789abcdef" });
  await player.arm(path);
  expect(taps.forcing?.seed(0, seed.caller)).toBe(77);
  player.wentOnline();
  expect([player.status.state, taps.forcing]).toEqual(["failed", undefined]);
  const arming = player.arm(path);
  where.inLobby = true;
  await expect(arming).rejects.toThrow("lobby");
  expect(() => player.restart()).toThrow("lobby");
  expect(taps.forcing).toBeUndefined();
});

test("a match that took no recorded seed is left to the player", async () => {
  const { player, match, inputs } = fakePlayer();
  await player.arm(await record());
  player.matchStarted(match);
  expect([player.status.state, inputs.admits, player.holdsClock]).toEqual(["failed", undefined, false]);
});

test("inputs go out in the order of their calls, but for the late, the unknown and the skipped", async () => {
  const { player, sent, inputs, playTo } = fakePlayer({ ReplaySkip: "Input.N5 @ 120", ReplayPassLocal: true });
  const list = [
    input(3, 60),
    input(1, 40),
    input(2, 40),
    input(4, 61, 80),
    input(666, 80),
    input(5, 100),
    input(5, 120),
  ];
  await player.arm(await record({}, { inputs: list }));
  expect(playTo(599)).toMatchObject({ state: "playing", injected: 4, late: 1, unknown: 1 });
  expect([sent, inputs.admits?.(1), inputs.admits?.(9)]).toEqual([[1, 2, 3, 5], false, true]);
  player.control({ speed: 8 });
  expect(playTo(610)).toMatchObject({ state: "finished", compared: 600, matched: 600, speed: 1 });
  expect([inputs.admits, player.holdsClock]).toEqual([undefined, true]);
});

test("a mod that computes differently is named, once", async () => {
  const { player, ticks, playTo } = fakePlayer({}, (tick) => (tick < 555 ? tick : 0));
  const heard = vi.fn();
  ticks.onDivergence.on(heard);
  await player.arm(await record());
  expect(playTo(600)).toMatchObject({ state: "diverged", matched: 554 });
  expect(heard.mock.calls.map(([divergence]) => divergence)).toMatchObject([
    { tick: 555, compMask: 0, contrib: "mod.a.hash" },
  ]);
});

test("another hash version plays without being compared", async () => {
  const { player, playTo } = fakePlayer();
  await player.arm(await record({ engineHash: 2 }));
  expect(playTo(600)).toMatchObject({ state: "finished", compared: 0, caveat: expect.stringContaining("version") });
});

test("a cut recording plays as far as it goes, and one that is changed under the replay ends it", async () => {
  const path = await record();
  const file = readFileSync(path);
  writeFileSync(path, file.subarray(0, file.length - 500));
  const { player, playTo } = fakePlayer();
  await player.arm(path);
  expect(playTo(10)).toMatchObject({ ticks: 500, matched: 10 });
  writeFileSync(path, file.subarray(0, 400));
  expect(playTo(300)).toMatchObject({ state: "failed", matched: 250, error: expect.stringContaining("changed") });
});

test("a control that cannot be followed changes nothing", async () => {
  const { player } = fakePlayer();
  expect(() => player.control({ pause: true })).toThrow("No replay");
  await player.arm(await record());
  for (const speed of [0.1, 9, Number.NaN]) expect(() => player.control({ speed })).toThrow("from 0.25 to 8");
  expect(() => player.control({ speed: 2, runTo: 601 })).toThrow("from 1 to 600");
  expect(player.status).toMatchObject({ speed: 1, runTo: undefined });
  await expect(fakePlayer({ ReplaySkip: "1@x" }).player.arm("")).rejects.toThrow("ReplaySkip must be");
});

test("the panel arms, says why it cannot, runs to a tick and shows a divergence", async () => {
  const path = await record();
  const { player, where, playTo } = fakePlayer({}, (tick) => Math.min(tick, 100));
  const entries = [
    { name: "wsr-1.wsr", ticks: 3100, land: "Isle", startUnix: 0, complete: false, online: false, flagged: false },
  ] as never[];
  const panel = new ReplayPanel(player, { entries, refresh: vi.fn(), pin: vi.fn(), pathOf: () => path }, new Ticks());
  const ui = new FakeUi((each) => panel.draw(each, 1));
  expect(ui.frame()).toContain("1:02\nIsle\nincomplete");
  where.inMatch = true;
  ui.click("Arm");
  await vi.waitFor(() => expect(ui.frame()).toContain("during a match"));
  where.inMatch = false;
  ui.click("Arm");
  await vi.waitFor(() => expect(ui.frame()).toContain("Now start a Quick Game"));
  ui.set("##tick", 120);
  ui.click("Run to tick");
  expect(playTo(120)).toMatchObject({ paused: true });
  expect(ui.frame()).toContain("100 of 120 ticks match the recording.\nDiverged at tick 101: mod.a.hash.");
  expect(ui.click("Restart at tick")).toContain("Quit the match");
});
