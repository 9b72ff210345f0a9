import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { writeArchives } from "./archives.ts";
import { findCheckout } from "./stage.ts";

/** Not one date for ever: browsers and the loader tell a changed file by its date and size. */
function releaseDate(root: string): Date {
  const lastCommit = (): string => spawnSync("git", ["log", "-1", "--format=%ct"], { cwd: root }).stdout?.toString();
  const date = new Date(1000 * Number(process.env.SOURCE_DATE_EPOCH || lastCommit()));
  if (date.getUTCFullYear() >= 1980 && date.getUTCFullYear() < 2108) return date;
  throw new Failure("The files need a date from 1980 on. Set SOURCE_DATE_EPOCH to one, in seconds since 1970.");
}

export const packageCommand: CliCommand = {
  summary: "Makes the release zips, for Windows and for Linux, and the update manifest.",
  usage: [
    "Usage: melange package --out <folder>",
    "",
    'It packs what "npm run build" made, and prints the paths of the three files.',
    "The files inside are dated by SOURCE_DATE_EPOCH, or else by the last commit.",
  ].join("\n"),
  async run(args) {
    const { out } = parseArguments({ args, options: { out: { type: "string" } } }).values;
    if (!out) throw new Failure("Say where the files go: melange package --out <folder>");
    const root = findCheckout();
    for (const path of await writeArchives(resolve(out), root, releaseDate(root))) console.log(path);
    return 0;
  },
};
