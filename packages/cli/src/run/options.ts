import { parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";

export interface RunOptions {
  readonly dir?: string;
  readonly mods?: readonly string[];
  readonly settings: Readonly<Record<string, string>>;
  readonly scene: "menu" | "match";
  readonly script?: string;
  readonly vanilla: boolean;
  readonly game?: string;
}

export const usage = `Usage: melange run [options]

  --dir <folder>           The scratch game folder, made if absent and kept afterwards
  --mod <folder>           Only this mod is present, enabled and linked; may be repeated
  --set Section.Key=value  Sets a value in Melange.ini; may be repeated
  --scene menu|match       Where the game starts; the menu by default
  --script <file or ->     Sends one verb a line, prints one JSON line for each, then quits
  --vanilla                Leaves Melange out
  --game <folder>          Starts a real install instead of the stand-in`;

const flags = {
  dir: { type: "string" },
  mod: { type: "string", multiple: true },
  set: { type: "string", multiple: true },
  scene: { type: "string" },
  script: { type: "string" },
  vanilla: { type: "boolean" },
  game: { type: "string" },
} as const;

const conflicts: readonly [keyof typeof flags, keyof typeof flags, string][] = [
  ["game", "dir", "a real install is its own folder"],
  ["game", "scene", "only the stand-in can start in a given scene"],
  ["game", "vanilla", "Melange is not taken out of a real install"],
];

function parseSetting(text: string): [string, string] {
  const [, name, value] = /^([^=]+\.[^=.]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new Failure(`--set takes Section.Key=value, not "${text}".`);
  return [name, value];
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
  const { dir, mod: mods, set = [], scene = "menu", script, vanilla = false, game } = values;
  if (scene !== "menu" && scene !== "match") throw new Failure(`--scene is menu or match, not "${scene}".`);
  return { dir, mods, settings: Object.fromEntries(set.map(parseSetting)), scene, script, vanilla, game };
}
