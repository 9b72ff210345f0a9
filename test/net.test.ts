// Each fix against its bug is in scenarios.test.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { alterExe } from "./support/exe.ts";
import {
  type Game,
  type GameFolder,
  gameFolder,
  launchParty,
  type Party,
  prepareGameFolder,
  readMelangeLog,
  startGame,
  startParty,
} from "./support/game.ts";
import { showsNotice } from "./support/notices.ts";
import { askAll } from "./support/online.ts";

const patiently = { timeout: 60_000 };
const fixesOf = async (game: Game) =>
  Object.fromEntries((await game.ask<any[]>("net.fixes")).map((status) => [status.key, status]));
const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer).toString("hex");

describe("two players", () => {
  let folders: GameFolder[];
  let party: Party;
  const ask = (player: number, line: string) => party.player(player).ask<any>(line);
  const logged = (player: number, text: string) => expect.poll(() => ask(player, `log.find ${text}`), patiently);

  beforeAll(async () => {
    const verbose = { "NetTransport.LogAcks": 1, "SteamTrace.VerbosePackets": 1, "SteamTrace.SummarySeconds": 1 };
    const settings = [verbose, { "NetTransport.LogAcks": 1, "NetTransport.FixRetransmit": 0 }];
    folders = settings.map((settings) => prepareGameFolder({ samples: false, settings }));
    party = await launchParty(folders, { fast: true, noDraw: true, args: ["/TURNS:2"] });
    await askAll(party, "online.await players 2");
    await ask(1, "wait 100");
  });

  afterAll(async () => {
    await party?.stop();
    for (const folder of folders) folder.release();
  });

  test("the traces show Steam's lobby calls, its callbacks and Winsock", async () => {
    expect(await ask(1, "log.find CreateLobby(")).toHaveLength(1);
    expect(await ask(1, "log.find landscape_code")).toEqual([expect.stringMatching(/^SetLobbyData\(\d+, .* = true$/)]);
    expect(await ask(1, "log.find LobbyChatUpdate:")).toEqual([expect.stringMatching(/member 7656\d{13}, .*change 1/)]);
    expect(await ask(2, "log.find bind(")).toEqual([expect.stringMatching(/^bind\(\d+, 127\.0\.0\.1:0\) = 0$/)]);
    await logged(1, "Traffic with 7656").not.toEqual([]);
  });

  test("the host's name stays out of the trace", async () => {
    await ask(1, "online.lobby-data host_name Basil");
    expect(await ask(1, "log.find host_name")).not.toEqual([]);
    expect(await ask(1, "log.find Basil")).toEqual([]);
  });

  test("acknowledgements are logged with FixRetransmit on or off", async () => {
    for (const player of [1, 2]) expect(await ask(player, "log.find acknowledged packet 1.")).not.toEqual([]);
  });

  test("a repeated packet is answered with the game's own four bytes, and a malformed one with nothing", async () => {
    const channel = async () => (await ask(1, "online.state")).players[1].channel;
    const before = await channel();
    const answersTo = async (...packets: string[]) => {
      const { sent } = await ask(1, "online.traffic");
      for (const hex of packets) await ask(1, `online.inject 2 0 ${hex}`);
      await ask(1, "wait 5");
      return (await ask(1, `online.traffic ${sent}`)).packets;
    };
    expect(await answersTo("", "04", "040000", uint32(0), uint32(7), uint32(0xffff_fffd))).toEqual([]);
    expect(await answersTo(uint32(1 << 2))).toMatchObject([
      { to: 2, channel: 0, type: 0, hex: uint32((before.delivered << 2) + 1) },
    ]);
    expect(await channel()).toEqual(before);
    expect(await ask(1, "log.find too short for a header")).toHaveLength(3);
  });

  test("the session's trace follows a match, and says why a session was aborted", async () => {
    await ask(1, "online.start");
    await askAll(party, "online.await finished 1");
    await logged(2, "back in the lobby").not.toEqual([]);
    const story = (await ask(2, "log.find netsession")).join("\n");
    const steps = ["is built", "lobby is open", "match is starting", "has begun", "turn-end check", "is over"];
    expect(story).toMatch(new RegExp(steps.join(".*"), "s"));
    for (const line of ["a turn starts", "the camera is set to DefaultCam", "automatic: yes"]) {
      expect(story).toContain(line);
    }
    await ask(1, "online.start");
    await askAll(party, "online.await match");
    await party.player(1).send("online.drop");
    await logged(2, "aborted the session").toEqual([expect.stringMatching(/with Net\.\w+: .*connection is dead/)]);
  });
});

test("Steam's callbacks and the native fixes are heard from another thread", async () => {
  const party = await startParty([gameFolder(), gameFolder()], { args: ["/NETTHREAD"] });
  await askAll(party, "online.await players 2");
  const guest = party.player(2);
  await expect
    .poll(() => guest.ask("handshake.members"), patiently)
    .toMatchObject(Array(2).fill({ melange: expect.any(String) }));
  await expect.poll(() => guest.ask("log.find FixRetransmit:"), patiently).not.toEqual([]);
});

test("a site with other bytes costs only its fix, and the player is told in the menu and the lobby", async () => {
  const [altered, stock] = [gameFolder(), gameFolder()];
  alterExe(altered, "56 8d 71 1c 8b 06", "56 8d 71 20");
  const party = await startParty([altered, stock], {
    noDraw: false,
    async beforeConnecting(games) {
      expect(await Promise.all(games.map(showsNotice))).toEqual([true, false]);
    },
  });
  const game = party.player(1);
  await askAll(party, "online.await players 2");
  expect(await showsNotice(game)).toBe(true);
  const notOn = Object.values(await fixesOf(game)).filter(({ state }) => state !== "on");
  expect(notOn.map(({ key, state }) => `${key} ${state}`)).toEqual([
    "FixRetransmit unavailable",
    "FixPanelSelectUnderMenu off",
    "DeadPeerForfeit off",
  ]);
  expect(readMelangeLog(altered)).toContain("FixRetransmit is off because the code at 0x785b69 is 56 8d 71 20,");
  await game.ask("online.start");
  await game.ask("online.await match");
  expect(await showsNotice(game)).toBe(false);
});

test("on another build the player is told that the fixes are off", async () => {
  const folder = gameFolder();
  const exe = join(folder.path, "WormsMayhem.exe");
  writeFileSync(exe, readFileSync(exe, "latin1").replaceAll("MelangeStandIn", "SomeOtherBuild"), "latin1");
  const game = await startGame(folder);
  expect(await showsNotice(game)).toBe(true);
});

test("offline, the camera and panel fixes leave the game as it was", async () => {
  async function play(folder: GameFolder) {
    const game = await startGame(folder, { fast: true, noDraw: true });
    const after = async (...lines: string[]) =>
      (await Promise.all(["scene match", ...lines, "play.state"].map((line) => game.ask(line)))).at(-1);
    // All are sent during the first wait, so the fast-forward match does not run away between them.
    const [, ...states] = await Promise.all([
      game.ask("wait 2000"),
      after("play.menu 1", "play.pick girder", "wait 3"),
      after("play.menu 0", "play.pick girder", "wait 3", "play.close-panel"),
      after("play.blimp", "wait 1"),
    ]);
    return { game, states };
  }
  const vanilla = await play(gameFolder({ vanilla: true }));
  await vanilla.game.stop();
  const { game, states } = await play(gameFolder({ settings: { "NetSession.FixPanelSelectUnderMenu": 1 } }));
  expect(states).toEqual(vanilla.states);
  expect(Object.values(await fixesOf(game)).filter(({ steppedIn }) => steppedIn > 0)).toEqual([]);
});

test("/SEPIA tints the picture", async () => {
  const game = await startGame(gameFolder(), { args: ["/SEPIA"] });
  const [red, , blue] = await game.ask<number[]>("pixel 20 20");
  expect(blue - red, "the sky").toBeLessThan(80);
});
