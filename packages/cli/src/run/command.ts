import { constants } from "node:os";
import type { Readable } from "node:stream";
import { describeError } from "@melange/core";
import type { CliCommand } from "../command.ts";
import { Failure } from "../failure.ts";
import {
  type Game,
  type GameFolder,
  launch,
  openWindows,
  prepareGameFolder,
  prepareRealGame,
  type Windows,
} from "../game/index.ts";
import { parseRunOptions, type RunOptions, usage } from "./options.ts";
import { openScript, verbLines } from "./script.ts";

/** Says whether every verb was ok. */
async function runScript(game: Game, script: Readable): Promise<boolean> {
  let allOk = true;
  for await (const line of verbLines(script, game.exited)) {
    const reply = await game.send(line);
    console.log(JSON.stringify(reply));
    allOk &&= reply.ok;
  }
  return allOk;
}

async function play(folder: GameFolder, windows: Windows, { scene }: RunOptions, script?: Readable): Promise<number> {
  await using game = await launch(folder, { windows, scene, expectMelange: false });
  if (!folder.vanilla && (folder.standIn || script)) {
    // The game plays on without Melange, and so do the stand-in's own verbs.
    await game.melangeReady().catch((error: unknown) => console.error(`melange: ${describeError(error)}`));
  }

  let allOk = true;
  if (script) {
    allOk = await runScript(game, script);
  } else {
    const unseen = process.platform !== "win32" && !process.env.DISPLAY ? ", on a virtual display" : "";
    console.error(`The game is running in ${folder.path}${unseen}. Its log is ${folder.logFile}. Ctrl+C ends it.`);
    await game.exited;
  }
  const code = await game.quit();
  if (code !== 0)
    throw new Failure(`The game did not leave cleanly: exit code ${code}.\n${game.program.output()}`.trim());
  return allOk ? 0 : 1;
}

function prepare(options: RunOptions): GameFolder {
  if (options.game === undefined) return prepareGameFolder(options);
  return prepareRealGame(options.game, { ...options, driven: options.script !== undefined });
}

async function run(args: string[]): Promise<number> {
  const options = parseRunOptions(args);
  const script = options.script === undefined ? undefined : openScript(options.script);
  using folder = prepare(options);
  const opening = openWindows({ display: "desktop" });

  // An interruption ends the game, and the run then unwinds as it does after a crash.
  let interruptedBy: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    interruptedBy ??= signal;
    opening.then((windows) => windows.close()).catch(() => {});
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, interrupt);
  process.stdout.on("error", () => interrupt("SIGPIPE"));

  try {
    await using windows = await opening;
    const code = await play(folder, windows, options, script);
    if (!interruptedBy) return code;
  } catch (error) {
    if (!interruptedBy) throw error;
  }
  return 128 + (constants.signals[interruptedBy] ?? 0);
}

export const runCommand: CliCommand = { summary: "Starts the stand-in game, or a real one, with Melange.", usage, run };
