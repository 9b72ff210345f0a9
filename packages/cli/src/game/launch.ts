import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer, type Server } from "node:net";
import { resolve } from "node:path";
import { writeFileAtomic } from "@melange/core";
import { withLargeAddresses } from "@melange/engine/bindings";
import { Failure } from "../failure.ts";
import { ControlLink } from "./control-link.ts";
import { within } from "./deadline.ts";
import { type GameFolder, gameExe } from "./folder.ts";
import { Game } from "./game.ts";
import {
  openWindows,
  type Program,
  type ProgramOptions,
  toWindowsPath,
  type Windows,
  type WindowsOptions,
} from "./windows.ts";

export interface LaunchOptions extends WindowsOptions, ProgramOptions {
  /** `menu` by default. */
  readonly scene?: "menu" | "match";
  readonly seed?: number;
  /** No frame limiter, and a virtual clock. */
  readonly fast?: boolean;
  readonly noDraw?: boolean;
  /** Draws the HUD on a plain background. The world takes most of a frame's time in software. */
  readonly noWorld?: boolean;
  /** Puts the stand-in in 4 GB mode, with what it allocates above 2 GB. `STAND_IN_HIGHMEM=1` makes that the default. */
  readonly highMemory?: boolean;
  /** Another exe to start, from the game folder. */
  readonly exe?: string;
  /** More arguments for the exe. */
  readonly args?: readonly string[];
  /** False launches without waiting for Melange, for when it may not answer. Its verbs then fail within seconds. */
  readonly expectMelange?: boolean;
  /** Runs the game beside other programs. The caller then closes it. */
  readonly windows?: Windows;
  /** How long the game may be silent before it counts as frozen; a minute by default. */
  readonly timeoutMs?: number;
}

function standInArguments({ scene = "menu", seed, fast, noDraw, noWorld }: LaunchOptions, server: Server): string[] {
  return [
    `/SCENE:${scene}`,
    `/CONTROL:${(server.address() as AddressInfo).port}`,
    ...(seed === undefined ? [] : [`/SEED:${seed}`]),
    ...(fast ? ["/FAST"] : []),
    ...(noDraw ? ["/NODRAW"] : []),
    ...(noWorld ? ["/NOWORLD"] : []),
  ];
}

/** The control link, once the stand-in has said that its scene is up. */
async function sceneUp(server: Server, program: Program, timeoutMs: number): Promise<ControlLink> {
  const ready = once(server, "connection").then(async ([socket]) => {
    const link = new ControlLink(socket);
    return (await link.next()) === "closed" ? program.exited : link;
  });
  const outcome = await within(timeoutMs, Promise.race([ready, program.exited]));
  if (outcome instanceof ControlLink) return outcome;
  const what = outcome === undefined ? "froze" : `ended with code ${outcome}`;
  throw new Failure(`The game ${what} before its scene was up.\n${program.output()}`.trim());
}

/** Starts the game, and resolves once its scene is up and the mods are loaded. */
export async function launch(folder: GameFolder, options: LaunchOptions = {}): Promise<Game> {
  const { exe = gameExe, args = [], expectMelange = !folder.vanilla, timeoutMs = 60_000 } = options;
  const { highMemory = process.env.STAND_IN_HIGHMEM === "1" && folder.standIn && !folder.vanilla } = options;
  const exePath = resolve(folder.path, exe);
  if (highMemory) writeFileAtomic(exePath, withLargeAddresses(readFileSync(exePath), true));
  rmSync(folder.automationFile, { force: true });
  const windows = options.windows ?? (await openWindows(options));
  const server = folder.standIn ? createServer().listen(0, "127.0.0.1") : undefined;
  let program: Program | undefined;
  const release = async (): Promise<void> => {
    program?.kill();
    await program?.exited;
    if (!options.windows) await windows.close();
  };

  try {
    if (server) await once(server, "listening");
    program = windows.start(
      exePath,
      [...(server ? standInArguments(options, server) : []), ...(highMemory ? ["/HIGHMEM"] : []), ...args],
      {
        cwd: options.cwd ?? folder.path,
        env: { MELANGE_DOCUMENTS: toWindowsPath(folder.documents), ...options.env },
      },
    );
    const control = server && (await sceneUp(server, program, timeoutMs));
    const game = new Game({ folder, windows, program, control, timeoutMs, release });
    if (expectMelange) await game.melangeReady();
    return game;
  } catch (error) {
    await release();
    throw error;
  } finally {
    server?.close();
  }
}
