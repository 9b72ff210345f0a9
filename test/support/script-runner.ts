import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Game, type GameFolderOptions, gameFolder, type LaunchOptions, startGame } from "./game.ts";
import { modFolder } from "./mods.ts";

export interface ScriptedGame {
  readonly game: Game;
  /** Reloads the Lua mod with this source, and gives what it passed to `say` at its top level, a line a call. */
  lua(source: string): Promise<string[]>;
  ts(source: string): Promise<string[]>;
}

/** A game with one mod in each language, whose scripts a test replaces. Both hold `files`. */
export async function startScriptedGame(
  options: GameFolderOptions & LaunchOptions,
  files: Record<string, Uint8Array> = {},
): Promise<ScriptedGame> {
  const dirs = {
    lua: modFolder("lua", { "main.lua": "-- empty", ...files }),
    ts: modFolder("ts", { "main.ts": "// empty", ...files }),
  };
  const settings = { "Sandbox.HotReload": 0, ...options.settings };
  const game = await startGame(gameFolder({ ...options, settings, mods: Object.values(dirs) }), options);
  let runs = 0;

  async function run(language: "lua" | "ts", source: string): Promise<string[]> {
    const mark = `run-${++runs}:`;
    const say = {
      lua: `local function say(...) print("${mark}", ...) end`,
      ts: `const say = (...values) => wum.log.info("${mark}", ...values);`,
    };
    writeFileSync(join(dirs[language], `main.${language}`), `${say[language]} ${source}`);
    await game.ask(`thumper.reload ${language}`);
    return (await game.ask<string[]>(`log.find ${mark}`)).map((line) =>
      line.slice(mark.length + 1).replaceAll("\t", " "),
    );
  }
  return { game, lua: (source) => run("lua", source), ts: (source) => run("ts", source) };
}
