import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readDetail, sharedForm } from "../detail.ts";
import { culpritsOf } from "../difference.ts";
import { MadeUpMatch, type MadeUpOptions, type MadeUpTick } from "../made-up-match.ts";
import { Exchange, type Finding, matchKey } from "./exchange.ts";
import { decodePacket, encodePacket, type Message } from "./wire.ts";

const key = matchKey(1n, 100n);
const hello = {
  kind: "hello",
  engineHash: 1,
  firstTick: 1,
  listHash: "0".repeat(16),
  haveYours: true,
  melange: "1",
  content: "v",
  contributors: [],
} as const;

interface Options extends MadeUpOptions {
  offers?: string;
  waiting?: { from: bigint; bytes: Uint8Array }[];
}

/** Players on a network that delivers at the next poll, unless `lose` says otherwise. */
function table(...options: Options[]) {
  const net = { now: 0, lose: (_from: bigint, _message: Message, _reliable: boolean) => false };
  const players = options.map((own, index) => {
    const id = BigInt(index + 1);
    const made = new MadeUpMatch(own);
    const ticks: MadeUpTick[] = [];
    const match = {
      firstTick: 1,
      lastTick: 0,
      contributors: made.contributors.list,
      record: (tick: number) => ticks[tick]?.record,
      values: (tick: number) => ticks[tick]?.values,
      detail: (tick: number) => ticks[tick] && sharedForm(readDetail(ticks[tick].detail)),
    };
    const inbox = own.waiting ?? [];
    const sent: { to: bigint; bytes: Uint8Array; kind: string }[] = [];
    const lobby = {
      ...{ id: 100n, owner: 1n, presence: { version: "1", contentHash: undefined, contentMods: 0 } },
      peers: options.map((_, other) => BigInt(other + 1)).filter((other) => other !== id),
      memberData: (member: bigint, name: string) =>
        name === (options[Number(member) - 1]!.offers ?? "mlg.tsws") ? "1" : undefined,
    };
    const channel = {
      send(to: bigint, bytes: Uint8Array, reliable: boolean) {
        const { message } = decodePacket(bytes) as { message: Message };
        sent.push({ to, bytes, kind: message.kind });
        if (!net.lose(id, message, reliable)) players[Number(to) - 1]!.inbox.push({ from: id, bytes });
      },
      receive: () => inbox.shift(),
      discard: () => void inbox.splice(0),
    };
    const exchange = new Exchange({ lobby, channel, match });
    const [named, settled]: Finding[][] = [[], []];
    exchange.onNamed.on((finding) => named.push(finding));
    exchange.onSettled.on((finding) => settled.push(finding));
    function advance(count: number) {
      for (let step = 0; step < count; step++) ticks[++match.lastTick] = made.at(match.lastTick);
    }
    return { exchange, inbox, sent, named, settled, advance, match };
  });
  function play(ticks: number, moving = players) {
    for (let done = 0; done < ticks; done += 5) {
      net.now += 100;
      for (const player of moving) player.advance(5);
      for (const { exchange, match } of players) if (match.lastTick > 0) exchange.poll(net.now);
    }
  }
  return { net, players, play, one: players[0]!, two: players[1]! };
}

test("a healthy match compares every tick and raises nothing, though every other packet of hashes is lost", () => {
  const { net, one, two, play } = table({}, {});
  let count = 0;
  net.lose = (from, { kind }) => from === 2n && kind === "hashes" && count++ % 2 === 1;
  play(1000);
  for (const { exchange, named } of [one, two]) {
    const [peer] = exchange.peers;
    expect([named, peer!.state, peer!.compared]).toEqual([[], "exchanging", peer!.lastCommonTick]);
    expect(peer!.compared).toBeGreaterThanOrEqual(950);
  }
  expect(one.sent.reduce((sum, { bytes }) => sum + bytes.length, 0) / 20).toBeLessThan(1800);
});

test("both sides name the tick and the field, wherever it falls and whoever is ahead", async () => {
  const property = fc.property(fc.integer({ min: 1, max: 130 }), fc.nat(200), (tick, lead) => {
    const { one, two, play } = table({}, { hurtFrom: tick });
    play(lead, [two]);
    play(250);
    for (const { named, settled } of [one, two]) {
      expect([named.length, settled.length, named[0]!.difference.tick]).toEqual([1, 1, tick]);
      expect(culpritsOf(named[0]!.difference)).toEqual(["worms"]);
    }
    expect(one.settled[0]!.difference.fields).toEqual([{ path: "worms[3].energy", ours: "100", theirs: "1" }]);
  });
  await fc.assert(property, { seed: 8, numRuns: 25 });
});

test("a peer's flag is enough when their hashes are lost, and late ones still count", () => {
  const { net, one, play } = table({}, { hurtFrom: 40 });
  play(5);
  net.lose = (from, { kind }) => from === 2n && kind === "hashes" && one.named.length === 0;
  play(60);
  expect(one.settled[0]!.difference.tick).toBe(40);
  play(25);
  expect(one.exchange.peers[0]).toMatchObject({ divergedTick: 40, lastCommonTick: 39 });
});

test("among three, only the pairs that differ report, with the mod named", () => {
  const { players, play } = table({}, {}, { modDiffersFrom: 60 });
  play(150);
  expect(players.map(({ named }) => named.map(({ peer }) => peer).sort())).toEqual([[3n], [3n], [1n, 2n]]);
  expect(culpritsOf(players[0]!.named[0]!.difference)).toEqual(["mod.rules.hash"]);
});

test("with other contributors only the engine is compared", () => {
  const { one, play } = table({}, { contributor: "mod.other.hash", hurtFrom: 90 });
  play(150);
  expect(one.settled[0]!.difference).toMatchObject({ tick: 90, mods: { compared: false, differs: false } });
});

test("a peer who never answers is still reported, with what is known", () => {
  const { net, one, play } = table({}, { hurtFrom: 30 });
  net.lose = (from, _, reliable) => from === 2n && reliable;
  play(450);
  expect(one.settled[0]!.difference).toMatchObject({ tick: 30, whyNoFields: "their side has no detail of this tick" });
  expect(culpritsOf(one.named[0]!.difference)).toEqual(["engine"]);
});

test("the original Melange is neither sent to nor listened to", () => {
  const { one, two, play } = table({}, { offers: "mlg.ws", hurtFrom: 1 });
  play(150);
  expect(two.sent.length).toBeGreaterThan(0);
  expect([one.sent, one.named, one.exchange.peers[0]!.state]).toEqual([[], [], "version mismatch"]);
});

test("what is left from the last match, of another match or version, or sent before a greeting, is no desync", () => {
  const wrong: Message = { kind: "hashes", tick: 1, pairs: [new Uint8Array(16)] };
  const from = (matchKey: string, ...messages: Message[]) =>
    messages.map((message) => ({ from: 2n, bytes: encodePacket(matchKey, message) }));
  const newer = from(key, hello, hello, wrong);
  newer[0]!.bytes[5] = 2;
  const cases = [
    ["waiting", from(key, hello, wrong), []],
    ["waiting", [], from(key, wrong)],
    ["other match", [], from(matchKey(1n, 101n), hello, wrong)],
    ["version mismatch", [], from(key, { ...hello, engineHash: 2 }, wrong)],
    ["version mismatch", [], newer],
    ["exchanging", [], from(key, hello, { ...wrong, tick: 4097 })],
    ["diverged", [], from(key, hello, wrong)],
  ] as const;
  for (const [state, waiting, arriving] of cases) {
    const { one, play } = table({ waiting: [...waiting] }, {});
    one.inbox.push(...arriving);
    play(10, [one]);
    expect(one.exchange.peers[0]!.state).toBe(state);
  }
});

test("a peer's questions are answered only a few times a minute", () => {
  const { one, play } = table({}, {});
  play(20);
  for (const kind of ["askComponents", "askDetail"] as const) {
    for (let count = 0; count < 30; count++)
      one.inbox.push({ from: 2n, bytes: encodePacket(key, { kind, tick: 9999 }) });
  }
  play(10);
  expect(["components", "detail"].map((kind) => one.sent.filter((each) => each.kind === kind).length)).toEqual([8, 4]);
});

test("packets have the format's bytes, and a long list of contributors is cut to fit", () => {
  expect(encodePacket("0102030405060708", { kind: "askDetail", tick: 5 }).toString("hex")).toBe(
    "5753583105011400080706050403020105000000",
  );
  expect(encodePacket(key, { kind: "hashes", tick: 1, pairs: Array(40).fill(new Uint8Array(16)) })).toHaveLength(669);
  const contributors = Array.from({ length: 100 }, (_, version) => ({ name: "x".repeat(63), version }));
  const packet = encodePacket(key, { ...hello, contributors });
  expect([packet[32], decodePacket(packet)]).toEqual([
    3,
    { key, message: { ...hello, contributors: contributors.slice(0, 15) } },
  ]);
  expect(decodePacket(encodePacket(key, { ...hello, melange: "1\n" }))).toBeUndefined();
});

test("a packet of the wrong length is dropped, and none that is changed throws", async () => {
  const played = table({}, { hurtFrom: 10 });
  played.play(60);
  const samples = [...new Map(played.two.sent.map(({ kind, bytes }) => [kind, bytes])).values()];
  expect(samples).toHaveLength(7);
  const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(255)), { maxLength: 4 });
  const property = fc.property(
    fc.constantFrom(...samples),
    edits,
    fc.integer({ min: -9, max: 9 }),
    (sample, changes, growth) => {
      const { message } = decodePacket(sample) as { message: Message };
      expect(encodePacket(key, message)).toEqual(sample);
      const resized = Buffer.concat([sample], sample.length + growth);
      resized.writeUInt16LE(resized.length, 6);
      expect(decodePacket(resized) === undefined).toBe(growth !== 0);
      const bytes = Buffer.from(sample);
      for (const [at, value] of changes) bytes[at] = value;
      const { one, play } = table({}, {});
      one.inbox.push({ from: 2n, bytes: encodePacket(key, hello) }, { from: 2n, bytes });
      play(15, [one]);
      one.exchange.finish();
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 300 });
});
