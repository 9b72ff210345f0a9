import { disposable, memoryLog, version } from "@melange/core";
import { TestOverlay } from "@melange/overlay/testing";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Lobby, maxValueBytes } from "../lobby.ts";
import { Agreement } from "./agreement.ts";
import type { Identity } from "./identity.ts";
import { contentOf, formatRound, memberValues, parseRound } from "./keys.ts";
import { LobbyMessages } from "./lobby-messages.ts";

const room = 100n;

function identity(hashDigit: string, mods = ["a@1.0.0"], extra: Partial<Identity> = {}): Identity {
  const listed = mods.map((mod) => mod.split("@")).map(([id, version, files = "11111111"]) => ({ id, version, files }));
  return { hash: hashDigit.repeat(16), mods: listed, messages: [], clones: 0, weaponHash: undefined, ...extra };
}

/** Like Steam, it brings each member every change in order, but each at their own time. */
class SlowSteam {
  readonly changes: { subject: bigint; key?: string; value?: string; present?: boolean }[] = [];
  readonly players = [];

  join(content: Identity | undefined, options = {}) {
    const me = BigInt(this.players.length + 1);
    this.changes.push({ subject: me, present: true });
    const [values, members] = [new Map(), new Set<bigint>()];
    const lobby = new Lobby();
    const write = (subject, key, value = "") => {
      values.set(`${subject} ${key}`, value);
      return this.changes.push({ subject, key, value }) > 0;
    };
    const state = { read: 0, playing: false, notices: [], leave: vi.fn() };
    const receive = () => {
      const change = this.changes[state.read];
      if (!change) return false;
      state.read++;
      if (!change.key) members[change.present ? "add" : "delete"](change.subject);
      else if (change.subject !== me && !(change.subject === room && me === 1n))
        values.set(`${change.subject} ${change.key}`, change.value);
      if (change.key) lobby.dataChanged(room, change.subject);
      else lobby.refresh();
      return true;
    };
    const needs = { lobby, allowsOnline: true, clonesRequired: true, canHoldStart: () => true, ...options };
    const agreement = new Agreement({ ...needs, isMatchUnderWay: () => state.playing });
    const overlay = new TestOverlay();
    const menuNotices = { show: (notice) => state.notices.push(notice) && disposable(() => state.notices.pop()) };
    const messages = new LobbyMessages({
      lobby,
      agreement,
      overlay,
      menuNotices,
      log: memoryLog().category("lobby"),
      leave: state.leave,
    });
    agreement.onUpdate.on(() => messages.update());
    while (receive());
    const memberData = (_, subject, key) => values.get(`${subject} ${key}`) ?? "";
    const steam = {
      ...{ me: () => me, nameOf: (member) => `P${member}`, members: () => [...members], owner: () => 1n, memberData },
      data: (_, key) => memberData(room, room, key),
      setData: (_, key, value) => write(room, key, value),
      setMemberData: (_, key, value) => void write(me, key, value),
    };
    lobby.entered(room, steam, true);
    agreement.announce(content);
    const player = { me, lobby, agreement, overlay, state, receive, say: (key, value) => write(me, key, value) };
    this.players.push(player);
    return player;
  }

  settle() {
    while (this.players.filter((player) => player.receive()).length > 0);
  }
}

function lobbyOf(...contents: (Identity | undefined)[]) {
  const steam = new SlowSteam();
  for (const content of contents) steam.join(content);
  steam.settle();
  return steam;
}

test("whenever the host may start, every player comes to its answer, however late Steam is", async () => {
  const content = fc.constantFrom(identity("a"), identity("a"), identity("a"), identity("b"), undefined);
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.record({ hears: fc.nat(3), times: fc.nat(12) }) },
    { weight: 2, arbitrary: fc.record({ joins: content, allowsOnline: fc.constantFrom(true, true, true, false) }) },
    { weight: 1, arbitrary: fc.record({ leaves: fc.integer({ min: 1, max: 3 }) }) },
  );
  const outcomes = new Set();
  await fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 40 }), (steps) => {
      const steam = new SlowSteam();
      const host = steam.join(identity("a"));
      for (const each of steps) {
        if ("joins" in each) steam.join(each.joins, { allowsOnline: each.allowsOnline });
        else if ("leaves" in each) steam.changes.push({ subject: BigInt(each.leaves + 1), present: false });
        else for (let time = 0; time < each.times; time++) steam.players[each.hears]?.receive();
      }
      if (host.agreement.unconfirmed.length > 0 || host.lobby.peers.length === 0) return;
      host.state.playing = true;
      outcomes.add(host.agreement.agreed);
      // The start can reach a player before or after any of the changes that are still on their way.
      for (const player of steam.players.filter(({ me }) => host.lobby.peers.includes(me))) {
        do if (player.lobby.id) expect(player.agreement.agreed).toBe(host.agreement.agreed);
        while (player.receive());
      }
    }),
    { seed: 8, numRuns: 1500 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

test("the answer holds through a match, whoever leaves", () => {
  const steam = lobbyOf(identity("a"), identity("a"), undefined);
  for (const { state } of steam.players) state.playing = true;
  steam.changes.push({ subject: 3n, present: false });
  steam.settle();
  const [host, guest] = steam.players;
  expect([host.agreement.agreed, guest.agreement.agreed, host.lobby.data("mlg.sim")]).toEqual([false, false, "off"]);
  host.state.playing = guest.state.playing = false;
  host.agreement.update();
  steam.settle();
  expect([host.agreement.agreed, guest.agreement.agreed, host.state.notices]).toEqual([true, true, []]);
});

test.each([
  [undefined, "P2 lacks a 1.0.0, b 2.0.0."],
  [
    identity("b", ["a@1.1.0", "c@1.0.0"]),
    "P2 lacks b 2.0.0; has, and you lack, c 1.0.0; has a 1.1.0 (yours is 1.0.0).",
  ],
  [identity("b", ["a@1.0.0", "b@2.0.0@22222222"]), "P2 has other files in b."],
  [identity("b", ["b@2.0.0", "a@1.0.0"]), expect.stringContaining("another load order")],
])("the notice says what differs (%#)", (theirs, message) => {
  const [host] = lobbyOf(identity("a", ["a@1.0.0", "b@2.0.0"]), theirs).players;
  expect(host.state.notices).toMatchObject([{ title: "Content mods are off in this lobby", message }]);
});

test("the original Melange never matches, even with our hash, and is no cause for a notice without content", () => {
  for (const [ours, said] of [
    [identity("a"), `1;${version};${"a".repeat(16)};1`],
    [undefined, "1;0.11.1;v;0"],
  ] as const) {
    const steam = lobbyOf(ours, undefined);
    steam.players[1].say("mlg", said);
    steam.settle();
    const { agreement, state } = steam.players[0];
    expect([agreement.agreed, agreement.unconfirmed]).toEqual([false, []]);
    expect(state.notices).toMatchObject(ours ? [{ message: expect.stringContaining("the original Melange") }] : []);
  }
});

test("a host with clones refuses to start, and the joiner is offered to leave, unless the host suspends them", () => {
  const armed = identity("a", ["a@1.0.0"], { clones: 1, weaponHash: "c".repeat(16) });
  const [host, guest] = lobbyOf(armed, undefined).players;
  expect([host.agreement.refusesStart, host.lobby.data("mlg.req")]).toEqual([true, `wpn1;${armed.hash}`]);
  guest.overlay.dialogUi().click("Leave the lobby");
  expect(guest.state.leave).toHaveBeenCalledOnce();

  const steam = new SlowSteam();
  const [lenient, other] = [steam.join(armed, { clonesRequired: false }), steam.join(undefined)];
  steam.settle();
  expect([lenient.agreement.refusesStart, lenient.agreement.agreed, other.overlay.dialogs.size]).toEqual([
    false,
    false,
    0,
  ]);
});

test("a long list is cut between entries, and its owner is not said to lack the rest", () => {
  const many = identity(
    "b",
    Array.from({ length: 300 }, (_, index) => `a-long-name-${index}@1.0.0`),
  );
  const { mods, detail } = memberValues(many, true);
  for (const value of [mods, detail]) expect(Buffer.byteLength(value)).toBeLessThanOrEqual(maxValueBytes);
  expect(mods).toMatch(/@1\.0\.0…$/);
  const [host] = lobbyOf({ ...many, hash: "a".repeat(16) }, many).players;
  expect(host.state.notices[0].message).not.toContain("lacks");
});

test("rounds survive their text, and no peer's text throws or reaches a notice", async () => {
  const id = fc.bigInt(1n, 2n ** 64n - 1n);
  const round = fc.record({
    serial: fc.nat(999_999_999),
    host: id,
    agreed: fc.boolean(),
    members: fc.array(id, { minLength: 1 }),
  });
  await fc.assert(
    fc.property(round, (each) => void expect(parseRound(formatRound(each))).toEqual(each)),
    { seed: 1 },
  );
  const steam = lobbyOf(identity("a"), identity("b"));
  const [host, guest] = steam.players;
  const text = fc.string({ unit: fc.constantFrom(..."a1@,;.…<%\n "), maxLength: 40 });
  await fc.assert(
    fc.property(fc.constantFrom("mlg.mods", "mlg.ts", "mlg.seen"), text, (key, value) => {
      guest.say(key, value);
      host.receive();
      parseRound(value);
      expect(JSON.stringify(contentOf(host.lobby, 2n).mods)).not.toMatch(/[<%\\ ]/);
    }),
    { seed: 2, numRuns: 300 },
  );
});
