import { expect, test } from "vitest";
import { gameFolder, startParty } from "./support/game.ts";
import { modFolder } from "./support/mods.ts";
import { askAll } from "./support/online.ts";

const patiently = { timeout: 90_000 };

const rules = (version: string) =>
  modFolder(
    "rules",
    { "sim/main.lua": 'wum.log.info("the rules ran")' },
    { version, kind: "content", entry: { sim: "sim/main.lua" } },
  );

test("content is agreed only while every player has the same, and the lobby says who differs", async () => {
  const party = await startParty(["1.0.0", "1.0.0", "1.1.0"].map((version) => gameFolder({ mods: [rules(version)] })));
  const content = (player: number) => expect.poll(() => party.player(player).ask<any>("handshake.content"), patiently);
  await askAll(party, "online.await players 3");
  const notice = { title: "Content mods are off in this lobby", message: "Player 3 has rules 1.1.0 (yours is 1.0.0)." };
  for (const player of [1, 2]) await content(player).toMatchObject({ agreed: false, notice });
  await party.player(3).ask("online.leave");
  for (const player of [1, 2]) await content(player).toMatchObject({ agreed: true, notice: null });
  await content(3).toMatchObject({ agreed: true, differences: [] });
  await party.player(1).ask("online.start");
  await party.player(2).ask("online.await match");
  const { identity, agreed } = await party.player(2).ask<any>("handshake.content");
  expect([agreed, (await party.player(2).ask<any>("online.lobby")).data["mlg.sim"]]).toEqual([true, identity.hash]);
});

test("a peer with the original's keys and no content plays a whole match with no warning", async () => {
  const party = await startParty([gameFolder({ samples: false }), gameFolder({ vanilla: true })], {
    args: ["/TURNS:2"],
  });
  const [ours, theirs] = party.games;
  await askAll(party, "online.await players 2");
  await expect.poll(async () => (await ours.ask<any>("handshake.gid")).own, patiently).toBeTruthy();
  const { own } = await ours.ask<any>("handshake.gid");
  for (const pair of ["mlg 1;0.11.1;v;0", `mlg.gid ${own}`, "mlg.ws 1"]) await theirs.ask(`online.member-data ${pair}`);
  await expect.poll(() => ours.ask("handshake.gid"), patiently).toMatchObject({ peers: [{ differences: [] }] });
  expect(await ours.ask("handshake.content")).toMatchObject({ differences: [], notice: null });
  await ours.ask("online.start");
  const states = await askAll(party, "online.await finished 1");
  expect(states[0].results).toEqual(states[1].results);
  expect(await ours.ask("log.find esync")).toEqual([]);
  expect(await ours.ask("log.find Content mods")).toEqual([]);
});
