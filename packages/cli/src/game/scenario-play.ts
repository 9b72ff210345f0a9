import { within } from "./deadline.ts";
import type { Game } from "./game.ts";
import type { LaunchOptions } from "./launch.ts";
import type { Party } from "./party.ts";
import type { Scenario } from "./scenarios.ts";

/** The stand-in tells a stalled match by the network's own clock. This is for a process that hangs outright. */
const hungAfterMs = 60_000;

type Report = { readonly problem: string } | { readonly results: string };

export function scenarioOptions({ matches = 1, switches }: Scenario, players: number): LaunchOptions {
  return { fast: true, noDraw: true, args: [`/MATCHES:${matches}`, `/TURNS:${players}`, ...switches] };
}

async function reportOf(game: Game, matches: number): Promise<Report> {
  const reply = await within(hungAfterMs, game.send(`online.await finished ${matches}`));
  if (!reply) {
    await game.stop();
    return { problem: "The game froze: it no longer answers." };
  }
  if (reply.ok) return { results: JSON.stringify((reply.result as { results: unknown }).results) };
  // The link closes a moment before the process has gone.
  const ended = !game.running || !(await game.send("stats")).ok;
  return { problem: ended ? `The game crashed with exit code ${await game.exited}.` : reply.error };
}

/** Waits for the scenario's matches, and says what went wrong for whom: nothing if all came through. */
export async function playScenario(party: Party, { matches = 1, leaver }: Scenario): Promise<string[]> {
  if (party.games.length === 1) return [];
  const staying = party.games.map((_, index) => index + 1).filter((player) => player !== leaver);
  const reports = await Promise.all(staying.map((player) => reportOf(party.player(player), matches)));
  const problems = reports.flatMap((report, index) =>
    "problem" in report ? `Player ${staying[index]}: ${report.problem}` : [],
  );
  const inSync = new Set(reports.map((report) => JSON.stringify(report))).size === 1;
  return problems.length > 0 || inSync ? problems : ["The players desynced: their matches ended differently."];
}
