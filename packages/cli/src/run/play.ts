import type { Readable } from "node:stream";
import { describeError } from "@melange/core";
import { Failure } from "../failure.ts";
import {
  type Game,
  type GameFolder,
  type LaunchOptions,
  launchParty,
  type Party,
  playScenario,
  type Reply,
  scenarioOptions,
  type Windows,
} from "../game/index.ts";
import { splitLine } from "../game/verbs.ts";
import type { RunOptions } from "./options.ts";
import { verbLines } from "./script.ts";

/** A verb goes to player 1 unless another is named before it, as in "@2 digest 500". */
async function send(party: Party, line: string): Promise<Reply> {
  const [, player = "1", verbLine = line] = /^@(\d+)\s+(.*)$/s.exec(line) ?? [];
  try {
    return await party.player(Number(player)).send(verbLine);
  } catch (error) {
    return { verb: splitLine(verbLine).verb, ok: false, error: describeError(error) };
  }
}

const allExited = (party: Party): Promise<unknown> => Promise.all(party.games.map((game) => game.exited));

/** Says whether every verb was ok. */
async function runScript(party: Party, script: Readable): Promise<boolean> {
  let allOk = true;
  for await (const line of verbLines(script, allExited(party))) {
    const reply = await send(party, line);
    console.log(JSON.stringify(reply));
    allOk &&= reply.ok;
  }
  return allOk;
}

async function leaveRunning(party: Party): Promise<void> {
  const unseen = process.platform !== "win32" && !process.env.DISPLAY ? ", on a virtual display" : "";
  for (const [index, { folder }] of party.games.entries()) {
    const who = party.games.length > 1 ? `Player ${index + 1}` : "The game";
    const log = folder.vanilla ? "" : ` Its log is ${folder.logFile}.`;
    console.error(`${who} is running in ${folder.path}${unseen}.${log} Ctrl+C ends it.`);
  }
  await allExited(party);
}

/** Waits until every player is in the lobby or in the match. */
async function gather(party: Party, { scene }: RunOptions): Promise<void> {
  const goal = scene === "match" ? "match" : `players ${party.games.length}`;
  await Promise.all(party.games.map((game) => game.ask(`online.await ${goal}`)));
}

/** Says what went wrong on the way out. */
async function quit(party: Party): Promise<string[]> {
  const codes = await party.quit();
  return party.games.flatMap((game, index) => {
    if (codes[index] === 0) return [];
    const who = party.games.length > 1 ? `Player ${index + 1}: ` : "";
    return `${who}The game did not leave cleanly: exit code ${codes[index]}.\n${game.program.output()}`.trim();
  });
}

function launchOptions({ scenario, scene }: RunOptions, players: number): LaunchOptions {
  if (scenario) return scenarioOptions(scenario, players);
  // Online as offline, one match follows another for as long as anyone watches.
  return { scene, args: players > 1 && scene === "match" ? ["/MATCHES:1000000"] : [] };
}

/** Runs the games to their end and gives the command's exit code. */
export async function play(
  folders: readonly GameFolder[],
  windows: Windows,
  options: RunOptions,
  script?: Readable,
): Promise<number> {
  async function awaitMelange(game: Game): Promise<void> {
    if (game.folder.vanilla || !(game.folder.standIn || script)) return;
    // The game plays on without Melange, and so do the stand-in's own verbs.
    await game.melangeReady().catch((error: unknown) => console.error(`melange: ${describeError(error)}`));
  }

  const { scenario } = options;
  if (scenario) console.error(`${scenario.key}: ${scenario.story}`);
  await using party = await launchParty(folders, {
    ...launchOptions(options, folders.length),
    windows,
    expectMelange: false,
    beforeConnecting: (games) => Promise.all(games.map(awaitMelange)),
  });

  const problems = scenario ? await playScenario(party, scenario) : [];
  if (!scenario && folders.length > 1) await gather(party, options);
  if (!scenario && !script) await leaveRunning(party);
  const allOk = !script || (await runScript(party, script));
  const exitProblems = await quit(party);
  if (problems.length === 0) problems.push(...exitProblems);
  if (problems.length > 0) throw new Failure(problems.join("\n"));
  if (scenario) console.error("The game came through.");
  return allOk ? 0 : 1;
}
