import { parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { mostPlayers } from "../game/party.ts";
import { findScenario, type Scenario } from "../game/scenarios.ts";

export interface RunOptions {
  readonly dir?: string;
  readonly mods?: readonly string[];
  readonly settings: Readonly<Record<string, string>>;
  readonly scene: "menu" | "match";
  readonly script?: string;
  readonly scenario?: Scenario;
  readonly players?: number;
  readonly vanilla: boolean;
  readonly game?: string;
}

export const usage = `Usage: melange run [options]

  --dir <folder>           The scratch game folder, made if absent and kept afterwards
  --mod <folder>           Only this mod is present, enabled and linked; may be repeated
  --set Section.Key=value  Sets a value in Melange.ini; may be repeated
  --scene menu|match       Where the game starts; the menu by default, and a match with --players
  --script <file or ->     Sends one verb a line, prints one JSON line for each, then quits
  --scenario <Key>         Sets up the bug that this fix is for; exits 0 if the game came through
  --players <2 to 4>       Starts that many games, which play online; "@2 verb" goes to player 2
  --vanilla                Leaves Melange out; with --players, of the last player only
  --game <folder>          Starts a real install instead of the stand-in`;

const flags = {
  dir: { type: "string" },
  mod: { type: "string", multiple: true },
  set: { type: "string", multiple: true },
  scene: { type: "string" },
  script: { type: "string" },
  scenario: { type: "string" },
  players: { type: "string" },
  vanilla: { type: "boolean" },
  game: { type: "string" },
} as const;

const conflicts: readonly [keyof typeof flags, keyof typeof flags, string][] = [
  ["game", "dir", "a real install is its own folder"],
  ["game", "scene", "only the stand-in can start in a given scene"],
  ["game", "vanilla", "Melange is not taken out of a real install"],
  ["game", "scenario", "only the stand-in can set up a bug"],
  ["game", "players", "only the stand-in can play against itself"],
  ["scenario", "scene", "a scenario chooses its own scenes"],
];

function parseSetting(text: string): [string, string] {
  const [, name, value] = /^([^=]+\.[^=.]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new Failure(`--set takes Section.Key=value, not "${text}".`);
  return [name, value];
}

function parsePlayers(text: string, scenario: Scenario | undefined): number {
  const players = /^\d+$/.test(text) ? Number(text) : 0;
  if (players < 2 || players > mostPlayers) throw new Failure(`--players is 2 to ${mostPlayers}, not "${text}".`);
  if (scenario && players < scenario.players)
    throw new Failure(`The scenario ${scenario.key} needs at least ${scenario.players} players.`);
  if (scenario?.mostPlayers && players > scenario.mostPlayers)
    throw new Failure(`The scenario ${scenario.key} takes at most ${scenario.mostPlayers} players.`);
  return players;
}

export function parseRunOptions(args: string[]): RunOptions {
  const { values } = parseArguments({ args, options: flags });
  for (const [flag, value] of Object.entries(values)) {
    // An unset shell variable would otherwise mean the current folder.
    if ([value].flat().includes("")) throw new Failure(`--${flag} was given an empty value.`);
  }
  for (const [one, other, why] of conflicts) {
    if (values[one] && values[other]) throw new Failure(`--${one} cannot go with --${other}: ${why}.`);
  }
  const scenario = values.scenario === undefined ? undefined : findScenario(values.scenario);
  const players = values.players === undefined ? undefined : parsePlayers(values.players, scenario);
  const { dir, mod: mods, set = [], scene = players ? "match" : "menu", script, vanilla = false, game } = values;
  if (scene !== "menu" && scene !== "match") throw new Failure(`--scene is menu or match, not "${scene}".`);
  const settings = Object.fromEntries(set.map(parseSetting));
  return { dir, mods, settings, scene, script, scenario, players, vanilla, game };
}
