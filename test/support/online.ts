import { execFile } from "node:child_process";
import { join } from "node:path";
import { type GameFolder, type GameFolderOptions, gameFolder, type Party } from "./game.ts";

const command = join(import.meta.dirname, "..", "..", "packages", "cli", "bin", "melange.js");

export function gameFolders(count: number, options: GameFolderOptions = {}): GameFolder[] {
  return Array.from({ length: count }, () => gameFolder(options));
}

/** Each player's answer to one verb. */
export function askAll(party: Party, line: string): Promise<any[]> {
  return Promise.all(party.games.map((game) => game.ask(line)));
}

/** Runs `melange run` to its end on a virtual display, with `input` as its standard input. */
export function melangeRun(args: string[], input = ""): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const options = { env: { ...process.env, DISPLAY: "" }, timeout: 150_000 };
    const child = execFile(process.execPath, [command, "run", ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}
