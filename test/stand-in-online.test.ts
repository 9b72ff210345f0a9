// The stand-in's own online play, with no Melange in it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  type GameFolder,
  gameFolder,
  launchParty,
  type Party,
  prepareGameFolder,
  scratchFolder,
  startGame,
  startParty,
} from "./support/game.ts";
import { askAll, gameFolders, melangeRun } from "./support/online.ts";

const vanillas = (count: number) => gameFolders(count, { vanilla: true });
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

describe("three players in a lobby", () => {
  let folders: GameFolder[];
  let party: Party;
  const ask = (player: number, line: string) => party.player(player).ask<any>(line);
  const errorOf = async (player: number, line: string) => ((await party.player(player).send(line)) as any).error;
  const memberSeenBy = async (viewer: number, player: number) =>
    (await ask(viewer, "online.lobby")).members.find((member) => member.player === player);

  beforeAll(async () => {
    folders = [1, 2, 3].map(() => prepareGameFolder({ vanilla: true }));
    party = await launchParty(folders, {
      fast: true,
      noDraw: true,
      args: ["/TURNS:3", "/LEVELCODE:2", "/SCHEMECODE:3"],
    });
    await askAll(party, "online.await players 3");
  });
  afterAll(async () => {
    await party?.stop();
    for (const folder of folders) folder.release();
  });

  test("see the same members, and take the host's map and style", async () => {
    const lobbies = await askAll(party, "online.lobby");
    expect(lobbies[0]).toMatchObject({ owner: 1, data: { landscape_code: "2", scheme_code: "3" } });
    expect(lobbies[0].members.map(({ name }) => name)).toEqual(["Player 1", "Player 2", "Player 3"]);
    expect(lobbies).toEqual(Array(3).fill(lobbies[0]));
    expect(await ask(3, "online.state")).toMatchObject({ level: "Long Dune", scheme: "Professional" });
  });

  test("share member data, and only the host writes the lobby's", async () => {
    expect(await ask(2, 'online.member-data note é "quoted" …')).toBe(true);
    await eventually(() => memberSeenBy(3, 2)).toMatchObject({ data: { note: 'é "quoted" …' } });
    await ask(2, "online.member-data note");
    await eventually(async () => (await memberSeenBy(3, 2)).data).toEqual({});
    expect(await ask(2, "online.lobby-data mode odd")).toBe(false);
    expect(await ask(1, "online.lobby-data mode odd")).toBe(true);
    await eventually(() => ask(2, "online.lobby")).toMatchObject({ data: { mode: "odd" } });
  });

  test("are told why a verb cannot be done", async () => {
    expect(await errorOf(2, "online.start")).toContain("Only the host");
    expect(await errorOf(1, "online.host 4")).toContain("a player in the lobby");
    expect(await errorOf(1, "online.surrender")).toContain("no online match");
    expect(await errorOf(1, "online.await dinner")).toContain("Await one of");
    expect(await errorOf(1, "online.inject 2 0 xyz")).toContain("hexadecimal");
    expect(await errorOf(1, "online.loss 101")).toContain("percentage");
    expect(await errorOf(1, "scene match")).toContain("online.start");
  });

  test("ignore short, stale and senseless packets, and those of strangers", async () => {
    const before = await ask(1, "online.state");
    const { received } = await ask(1, "online.traffic");
    const packets = ["2 0", "2 0 04", "2 0 040000", "2 0 04000000", "2 0 fdffffff", "2 0 ffffffff00", "2 0 fcffffff01"];
    for (const packet of [...packets, "4 0 0400000001000000"]) await ask(1, `online.inject ${packet}`);
    await ask(1, "wait 10");
    expect((await ask(1, "online.traffic")).received).toBe(received + 8);
    expect((await ask(1, "online.state")).players).toEqual(before.players);
  });

  test.each([
    ["online.loss 100", "online.loss 0"],
    ["online.loss 0 0 100", "online.loss 0"],
    ["online.cut 100000000", "online.cut 1"],
  ])("lose a packet to %s, and ask for it again when the next one comes", async (spoil, mend) => {
    const { sent } = await ask(2, "online.traffic");
    for (const line of [spoil, "online.ready", mend, "wait 2", "online.ready"]) await ask(2, line);
    await eventually(async () => (await ask(2, "online.state")).players[0].channel.acknowledged).toBe(true);
    const { packets } = await ask(2, `online.traffic ${sent}`);
    const [lost, next, repeated] = packets.filter(({ to }) => to === 1);
    expect([lost.lost, next.lost]).toEqual([true, false]);
    expect(repeated).toMatchObject({ hex: lost.hex, lost: false });
  });

  test("can leave and come back", async () => {
    await ask(3, "online.leave");
    await ask(1, "online.await players 2");
    expect(await errorOf(3, "online.lobby")).toContain("no lobby");
    await ask(3, "online.join");
    await askAll(party, "online.await players 3");
    expect(await memberSeenBy(1, 3)).toMatchObject({ name: "Player 3" });
  });

  test("play a match once all are ready, and end it alike", async () => {
    await ask(3, "online.ready 0");
    await eventually(async () => (await ask(1, "online.state")).players[2].ready).toBe(false);
    await ask(1, "online.start");
    await ask(1, "wait 20");
    expect(await ask(1, "online.state")).toMatchObject({ state: "WaitingGameStart" });
    await ask(3, "online.ready");
    const states = await askAll(party, "online.await finished 1");
    expect(states[0].results).toMatchObject([{ turns: 3 }]);
    for (const { results } of states) expect(results).toEqual(states[0].results);
  });

  test("lose the session when the host drops out of the lobby", async () => {
    await ask(1, "online.drop");
    expect(await ask(2, "online.await menu")).toMatchObject({ outcome: "aborted", detail: "the host left the lobby" });
    expect(await party.quit()).toEqual([0, 0, 0]);
  });
});

test("loss, delay and drop-outs follow the seed, whichever thread carries the packets", async () => {
  async function packetsSent(seed: number, ...args: string[]) {
    const party = await startParty(vanillas(2), {
      seed,
      args: ["/MATCHES:99", "/LOSS:5", "/DELAY:60", "/DROPOUTS:10", ...args],
    });
    // Without the fixes a loss soon stops the match for good, and with it the traffic.
    await expect(party.player(1).ask("online.await finished 99")).rejects.toThrow(/froze|could not start/);
    const traffic = await party.player(1).ask<any>("online.traffic 0");
    await party.stop();
    return traffic;
  }
  const [first, again, other] = await Promise.all([packetsSent(3), packetsSent(3, "/NETTHREAD"), packetsSent(4)]);
  expect(first.lost).toBeGreaterThan(0);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.each(["/KEEPSESSION", "/AIGRAPH"])("%s crashes the exit on the second thread too", async (condition) => {
  const party = await startParty(vanillas(2), { args: [condition, "/NETTHREAD"] });
  await askAll(party, "online.await players 2");
  expect(await party.quit()).not.toContain(0);
});

test("offline, closing the panel re-aims the girder's camera, and a change of view holds the turn", async () => {
  const game = await startGame(gameFolder({ vanilla: true }), { fast: true, noDraw: true });
  // All are sent during the first wait, so the fast-forward match does not run away between them.
  const play = async (...lines: string[]) =>
    (await Promise.all(["scene match", ...lines, "play.state"].map((line) => game.ask(line)))).at(-1);
  const [, underMenu, closed, blimp] = await Promise.all([
    game.ask("wait 2000"),
    play("play.menu 1", "play.pick girder", "wait 3"),
    play("play.menu 0", "play.pick girder", "wait 3", "play.close-panel"),
    play("play.blimp", "wait 1"),
  ]);
  expect(underMenu).toMatchObject({ camera: "DefaultCam" });
  expect(closed).toMatchObject({ camera: "GirderCam", activations: 2, controlRestores: 1 });
  expect(blimp).toMatchObject({ holding: true, activity: 1 });
});

test("Enter starts the host's match, and Esc leaves it", async () => {
  const party = await startParty(vanillas(2));
  await askAll(party, "online.await players 2");
  const host = party.player(1);
  const stateAfter = (key: string) => async () => {
    // The windows share a display, and the keyboard is made anew some time after the focus has come.
    for (const line of ["input.focus 1", `input.key ${key} 1`, `input.key ${key} 0`]) await host.ask(line);
    return host.ask("online.state");
  };
  await eventually(stateAfter("0x1c")).toMatchObject({ state: "InGame" });
  await eventually(stateAfter("0x01")).toMatchObject({ state: "None", outcome: "left" });
});

describe("melange run --players", () => {
  const results = (stdout: string) =>
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ result, error }) => result ?? error);

  test("plays a match at the normal pace, with Melange in all but the last with --vanilla", async () => {
    const dir = join(scratchFolder(), "game");
    const script = "digest 40\n@2 digest 40\nbuild\n@2 build\n@3 wait 1\n";
    const { code, stdout } = await melangeRun(["--players", "2", "--vanilla", "--dir", dir, "--script", "-"], script);
    const [first, second, ...rest] = results(stdout);
    expect(first).toMatchObject({ tick: 40, turn: 1 });
    expect(second).toEqual(first);
    expect(rest).toMatchObject([
      { known: true },
      expect.stringContaining("left out"),
      expect.stringContaining("no player 3"),
    ]);
    expect(readdirSync(dir)).toContain("melange.asi");
    expect(readdirSync(join(dir, "player-2"))).not.toContain("melange.asi");
    expect(code).toBe(1);
  });

  test("with --scene menu shows the lobby, and a seat empties when its player leaves", async () => {
    // The upright of the "P" in the second seat's name.
    const seat = "wait 2\npixel 691 202\n";
    const script = `${seat}@2 online.leave\nonline.await players 1\n${seat}`;
    const { code, stdout } = await melangeRun(["--players", "2", "--scene", "menu", "--script", "-"], script);
    const [, taken, , , , empty] = results(stdout);
    expect(taken[2] - taken[0], "the blue team's colour").toBeGreaterThan(100);
    expect(empty).not.toEqual(taken);
    expect(code).toBe(0);
  });
});
