import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scenarios, scratchFolder } from "./support/game.ts";
import { melangeRun } from "./support/online.ts";

/** What the player sees without each fix. A scenario that fails in another way proves nothing. */
const symptoms = {
  FixRetransmit: /Player 2: The game froze/,
  ReAckDuplicates: /Player 1: The game could not start a match: no progress in WaitingLoad/,
  IgnoreOtherPeerFails: /Player 3: The game aborted: the channel to another player died/,
  FixStaleSurrender: /The game desynced/,
  FixThrottleMask: /Player 2: The game froze: no progress in InGame/,
  FixViabilityOffset: /could not start a match: the session is not viable/,
  FixStuckPause: /Player 2: The game could not start a match: no progress in WaitingLoad/,
  FixResendDuplicates: /Player 1: The game desynced/,
  FixGirderPanelCamera: /The game desynced: the turn-end check differed/,
  FixCameraHold: /The game desynced: the turn-end check differed/,
  FixLobbyLevelNull: /Player 2: The game crashed/,
  FixPanelSelectUnderMenu: /Player 1: The game desynced/,
  DeadPeerForfeit: /Player 2: The game aborted: the channel to another player died/,
  SchemeCode: /Player 2: The game crashed/,
  NetServiceExit: /Player 2: The game did not leave cleanly/,
  AiServiceExit: /The game did not leave cleanly/,
  SepiaSwitch: /ended with code \d+ before its scene was up/,
};
const offByDefault = ["FixPanelSelectUnderMenu", "DeadPeerForfeit"];

test("there is a scenario for each of the 17 fixes", () => {
  expect(scenarios.map(({ key }) => key)).toEqual(Object.keys(symptoms));
  expect(scenarios).toHaveLength(17);
});

test.each(scenarios)("$key fails with the fix off, and comes through with it on", async ({ section, key }) => {
  const run = (...args: string[]) => melangeRun(["--scenario", key, ...args]);
  const set = (value: number) => ["--set", `${section}.${key}=${value}`];
  const [whenOff, whenOn] = offByDefault.includes(key) ? [[], set(1)] : [set(0), []];
  const dir = scratchFolder();
  const [off, on] = await Promise.all([run(...whenOff), run(...whenOn, "--dir", dir)]);
  expect(off).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(symptoms[key]) });
  expect(on).toEqual({ code: 0, stdout: "", stderr: expect.stringContaining("came through") });
  const logs = globSync("**/Melange.log", { cwd: dir }).map((log) => readFileSync(join(dir, log), "utf8"));
  expect(logs.join(""), "the fix says that it stepped in").toContain(`] ${key}: `);
});

test("a scenario fails without Melange, and when only the last player lacks it", async () => {
  const runs = [[], ["--players", "3"]].map((more) => melangeRun(["--scenario", "SchemeCode", "--vanilla", ...more]));
  const [nobody, allButLast] = await Promise.all(runs);
  expect(nobody).toMatchObject({ code: 1, stderr: expect.stringContaining("Player 2: The game crashed") });
  expect(allButLast).toMatchObject({ code: 1, stderr: expect.stringContaining("Player 3: The game crashed") });
  expect(allButLast.stderr).not.toContain("Player 2: The game crashed");
});

test("a scenario has no sample mods, and a script runs once it has played out", async () => {
  const { code, stdout } = await melangeRun(
    ["--scenario", "fixes.schemecode", "--script", "-"],
    "thumper.list\n@2 online.state\n",
  );
  const [mods, state] = stdout.split("\n", 2).map((line) => JSON.parse(line).result);
  expect(mods).toEqual([]);
  expect(state).toMatchObject({ player: 2, finished: 1, scheme: "Unknown game style" });
  expect(code).toBe(0);
});
