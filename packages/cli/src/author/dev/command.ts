import { type CliCommand, parseArguments } from "../../command.ts";
import { Failure } from "../../failure.ts";
import { onDesktop } from "../../run/on-desktop.ts";
import { folderOf, openMod } from "../mod-folder.ts";

const options = {
  inspect: { type: "boolean", default: false },
  port: { type: "string", default: "9229" },
  game: { type: "string" },
  "stand-in": { type: "boolean", default: false },
  scene: { type: "string", default: "match" },
} as const;

export const devCommand: CliCommand = {
  summary: "Runs a mod in the game, reloads it as you save, and shows its log.",
  usage: `Usage: melange dev [folder] [options]

  --inspect           Lets VS Code or Chrome attach a debugger, at 127.0.0.1:9229
  --port <number>     Another port for that
  --game <folder>     The game to start, if it is not found. On Windows it is looked for
  --stand-in          Uses the stand-in game even if the real one is there
  --scene menu|match  Where the stand-in starts; in a match by default`,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
    const { game, scene, port } = values;
    if (scene !== "menu" && scene !== "match") throw new Failure(`--scene is menu or match, not "${scene}".`);
    if (!/^[1-9]\d*$/.test(port) || Number(port) > 65_535) throw new Failure(`--port is 1 to 65535, not "${port}".`);
    const wanted = {
      game,
      scene,
      standIn: values["stand-in"],
      inspectPort: values.inspect ? Number(port) : 0,
    } as const;
    const mod = openMod(folderOf(positionals));
    const { develop, keepPackagesBundled, prepareFolder } = await import("./develop.ts");
    using _bundling = await keepPackagesBundled(mod);
    using folder = prepareFolder(mod, wanted);
    return await onDesktop(async (windows) => ((await develop(mod, folder, windows, wanted)) === 0 ? 0 : 1));
  },
};
