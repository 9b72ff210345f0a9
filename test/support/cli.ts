import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { cliFolder } from "../../tools/build/paths.ts";

/** Runs the built `melange` command to its end. */
export function runMelange(args: string[]) {
  return spawnSync(process.execPath, [join(cliFolder, "melange.cjs"), ...args], { encoding: "utf8" });
}
