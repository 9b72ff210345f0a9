import { type Game, silences } from "./game.ts";
import type { LaunchOptions } from "./launch.ts";
import type { Party } from "./party.ts";
import type { Scenario } from "./scenarios.ts";

type Report = { readonly problem: string } | { readonly results: string };

export function scenarioOptions({ matches = 1, switches }: Scenario, players: number): LaunchOptions {
  return { fast: true, noDraw: true, args: [`/MATCHES:${matches}`, `/TURNS:${players}`, ...switches] };
}

async function reportOf(game: Game, matches: number): Promise<Report> {
  const reply = await game.send(`online.await finished ${matches}`);
  if (reply.ok) return { results: JSON.stringify((reply.result as { results: unknown }).results) };
  if (reply.error === silences.frozen) await game.stop();
  const crashed = reply.error === silences.ended || reply.error === silences.notRunning;
  return { problem: crashed ? `The game crashed with exit code ${await game.exited}.` : reply.error };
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
