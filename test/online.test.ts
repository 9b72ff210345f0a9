import { describe, expect, test } from "vitest";
import { findScenario, type Game, gameFolder, playScenario, scenarioOptions, startParty } from "./support/game.ts";
import { askAll, gameFolders } from "./support/online.ts";

describe("four players at 10% loss, with a host change", () => {
  const args = ["/MATCHES:3", "/LOSS:10", "/DELAY:40", "/SITUATION:host-changes-mid-aim"];

  test("finish three whole matches in a row", async () => {
    const party = await startParty(gameFolders(4), { args });
    const states = await askAll(party, "online.await finished 3");
    const { results } = states[0];
    expect(results.map(({ seed }) => seed)).toEqual([1, 2, 3]);
    for (const { turns } of results) expect(turns).toBeGreaterThan(8);
    for (const state of states) expect(state).toMatchObject({ results, host: 2 });
    for (const { sent, lost } of await askAll(party, "online.traffic")) expect(lost / sent).toBeCloseTo(0.1, 1.7);
    expect(await party.quit()).toEqual([0, 0, 0, 0]);
  });

  test("do not finish the first without Melange", async () => {
    const party = await startParty(gameFolders(4, { vanilla: true }), { args });
    await expect(askAll(party, "online.await finished 1")).rejects.toThrow(/froze|could not start|desynced|aborted/);
  });
});

test("a match with a vanilla player stays in sync, and goes as it does with no Melange at all", async () => {
  async function play(folders) {
    const party = await startParty(folders, { seed: 7, args: ["/MATCHES:1", "/DELAY:60"] });
    const states = await askAll(party, "online.await finished 1");
    const packets = states.map(({ players }) => players.map(({ channel }) => channel?.sent));
    expect(await party.quit()).toEqual([0, 0, 0]);
    return { results: states.map(({ results }) => results), packets };
  }
  const settings = { "NetSession.FixPanelSelectUnderMenu": 1, "NetSession.DeadPeerForfeit": 1 };
  const mixed = await play([...gameFolders(2, { settings }), gameFolder({ vanilla: true })]);
  expect(mixed.results[0][0].turns).toBeGreaterThan(8);
  expect(mixed.results).toEqual(Array(3).fill(mixed.results[0]));
  expect(mixed).toEqual(await play(gameFolders(3, { vanilla: true })));
});

async function killRuntime(game: Game) {
  await game.ask("runtime.crashtest exit");
  const title = async () => (await game.ask<{ title: string }>("stats")).title;
  await expect.poll(title, { timeout: 60_000 }).toContain("Melange has stopped");
}

describe.each([
  { how: "on a second thread", thread: "second", dead: false },
  { how: "with the runtime dead", thread: "main", dead: true },
])("$how", ({ thread, dead }) => {
  test.each(["FixRetransmit", "ReAckDuplicates", "IgnoreOtherPeerFails"])(
    "%s and both exit fixes hold",
    async (key) => {
      const scenario = findScenario(key);
      const { args = [] } = scenarioOptions(scenario, scenario.players);
      const party = await startParty(gameFolders(scenario.players, { settings: { "Logging.AllowCrashTest": 1 } }), {
        args: [...args, "/KEEPSESSION", "/AIGRAPH", ...(thread === "second" ? ["/NETTHREAD"] : [])],
        beforeConnecting: (games) => Promise.all(dead ? games.map(killRuntime) : []),
      });
      expect(await playScenario(party, scenario)).toEqual([]);
      expect(await party.player(2).ask("online.state")).toMatchObject({ transportThread: thread, finished: 1 });
      expect(await party.quit()).toEqual(Array(scenario.players).fill(0));
    },
  );
});
