import { type Command, CommandError, defineCommand, memoryLog, type Settings } from "@melange/core";
import { host } from "@melange/native";
import { Thumper } from "@melange/thumper";
import { object, string } from "valibot";

export function scanCommand(ini: Settings): Command {
  return defineCommand({
    name: "bench.scan",
    summary: "Milliseconds to find and order the mods in a folder, as at the game's start.",
    params: object({ folder: string() }),
    words: ["folder"],
    run({ folder }) {
      const { gameFolder, documentsFolder } = host;
      const settings = {
        ModsDir: folder,
        SweepIncompatible: true,
        AutoGrantDeepDesert: false,
        GrantSalt: "",
        MaxModMessages: 0,
      };
      const thumper = new Thumper();
      thumper.open({ gameFolder, documentsFolder, ini, settings, log: memoryLog().category("thumper"), inGame: true });
      const start = performance.now();
      const { mods, active } = thumper;
      if (mods.length === 0 || active.length < mods.length) throw new CommandError("Not all of the mods can load.");
      return performance.now() - start;
    },
  });
}
