import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "@melange/core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { alterExe } from "./support/exe.ts";
import { type GameFolder, gameFolder, launchParty, type Party, prepareGameFolder, startParty } from "./support/game.ts";
import { showsNotice } from "./support/notices.ts";
import { askAll } from "./support/online.ts";

const patiently = { timeout: 90_000 };

describe("a lobby of two Melange players and one without", () => {
  let folders: GameFolder[];
  let party: Party;
  const ask = (player: number, line: string) => party.player(player).ask<any>(line);
  const eventually = (player: number, line: string) => expect.poll(() => ask(player, line), patiently);

  beforeAll(async () => {
    folders = [false, false, true].map((vanilla) => prepareGameFolder({ samples: false, vanilla }));
    writeFileSync(join(folders[1].path, "Data", "Language", "English.txt"), "Another language.");
    party = await launchParty(folders, { fast: true, noDraw: true });
    await askAll(party, "online.await players 3");
  });

  afterAll(async () => {
    await party?.stop();
    for (const folder of folders) folder.release();
  });

  test("knows who has Melange", async () => {
    const byName = async () => (await ask(2, "handshake.members")).toSorted((a, b) => a.name.localeCompare(b.name));
    await expect.poll(byName, patiently).toMatchObject([
      { name: "Player 1", me: false, owner: true, melange: version },
      { name: "Player 2", me: true, owner: false, melange: version },
      { name: "Player 3", melange: null },
    ]);
  });

  test("shares two short values, and finds the files alike whatever the language", async () => {
    const own = expect.stringMatching(/^1;[0-9a-f]{16};[0-9a-f]{16};0$/);
    await eventually(1, "handshake.gid").toMatchObject({ own, peers: [{ fingerprint: own, differences: [] }] });
    const dataOfHost = async () => (await ask(3, "online.lobby")).members.find(({ player }) => player === 1).data;
    await expect.poll(dataOfHost, patiently).toEqual({ mlg: `1;${version};v;0`, "mlg.gid": own, "mlg.tsws": "1" });
  });

  test("ignores malformed values", async () => {
    const updates = async () => (await ask(1, "log.find LobbyDataUpdate")).length;
    for (const value of ["1", "1;;;", "%s%n", `1;${"f".repeat(200)};0;0`, "2;0123456789abcdef;0123456789abcdef;0"]) {
      const before = await updates();
      expect(await ask(3, `online.member-data mlg.gid ${value}`)).toBe(true);
      await expect.poll(updates, patiently).toBeGreaterThan(before);
      expect((await ask(1, "handshake.gid")).peers).toHaveLength(1);
    }
    expect(await ask(1, "log.find game_files_lobby")).toEqual([]);
  });

  test("follows a new host, and a player who leaves and comes back", async () => {
    await ask(1, "online.host 2");
    await eventually(2, "handshake.members").toContainEqual(expect.objectContaining({ me: true, owner: true }));
    await ask(1, "online.leave");
    await eventually(1, "handshake.members").toEqual([]);
    await eventually(2, "handshake.gid").toMatchObject({ peers: [] });
    await ask(1, "online.join");
    await eventually(2, "handshake.gid").toMatchObject({ peers: [{ differences: [] }] });
    expect(await ask(1, "log.find data16")).toEqual(["game_files"]);
  });
});

test("differing files bring a warning in the lobby, which holds up no match and stays out of it", async () => {
  const [stock, modded] = [gameFolder(), gameFolder()];
  mkdirSync(join(modded.path, "Data2", "Карты"), { recursive: true });
  writeFileSync(join(modded.path, "Data2", "Карты", "Island.txt"), "A better island.");
  alterExe(modded, "75 4d b0 01 c3", "eb 00");
  const party = await startParty([stock, modded], { noDraw: false });
  const host = party.player(1);
  const found = async (player: number) => (await party.player(player).ask<any>("handshake.gid")).peers[0]?.differences;
  const both = ["different game build", "different game data files"];
  await expect.poll(() => found(1), patiently).toEqual([...both, "their game's CRC check is off"]);
  await expect.poll(() => found(2), patiently).toEqual([...both, "your game's CRC check is off"]);
  await askAll(party, "online.await players 2");
  expect(await Promise.all(party.games.map(showsNotice))).toEqual([true, true]);
  await host.ask("online.start");
  await host.ask("online.await match");
  expect(await showsNotice(host)).toBe(false);
});

test("Publish=0 and PeerIntegrity=0 keep their values to themselves", async () => {
  const folders = ["Publish", "PeerIntegrity"].map((key) => gameFolder({ settings: { [`Handshake.${key}`]: 0 } }));
  const party = await startParty(folders);
  await askAll(party, "online.await players 2");
  await expect
    .poll(() => party.player(1).ask("handshake.gid"), patiently)
    .toEqual({ own: expect.any(String), peers: [] });
  const { members } = await party.player(1).ask<any>("online.lobby");
  expect(members.map(({ data }) => Object.keys(data))).toEqual([[], ["mlg", "mlg.tsws"]]);
});
