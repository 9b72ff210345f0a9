import { type Command, CommandError, defineCommand } from "@melange/core";
import * as v from "valibot";
import { type Mod, rowOf } from "./mod.ts";
import type { Thumper } from "./thumper.ts";

const expose = ["verb", "oasis"] as const;
const id = v.string();
const on = v.boolean();

/** The verbs and Oasis methods that need no game. `describe` can add what the sandbox knows of a mod. */
export function thumperCommands(thumper: Thumper, describe: (mod: Mod) => object = rowOf): Command[] {
  const list = { summary: "The mods, with their state.", run: (): object[] => thumper.mods.map(describe) };
  const setEnabled = {
    summary: "Switches a mod on or off.",
    params: v.object({ id, on }),
    words: ["id", "on"] as const,
    run: (params: { id: string; on: boolean }): object => describe(thumper.setEnabled(params.id, params.on)),
  };
  const viewAfter = (change: () => void): object => {
    change();
    return thumper.view;
  };
  return [
    defineCommand({ name: "thumper.list", ...list }),
    defineCommand({ name: "thumper.enable", ...setEnabled }),
    defineCommand({
      name: "thumper.rescan",
      summary: "Reads the mods folder again.",
      run() {
        thumper.rescan();
        return list.run();
      },
    }),
    defineCommand({ name: "mods.list", expose, ...list }),
    defineCommand({ name: "mods.setEnabled", expose, ...setEnabled }),
    defineCommand({
      name: "mods.revokeDeepDesert",
      summary: "Takes Deep Desert from a mod.",
      params: v.object({ id }),
      words: ["id"],
      expose,
      run: (params) => describe(thumper.answer(params.id, false)),
    }),
    defineCommand({
      name: "thumper.grant",
      summary: "With 0, takes Deep Desert from a mod. No verb gives it.",
      params: v.object({ id, on }),
      words: ["id", "on"],
      run(params) {
        if (params.on) throw new CommandError("Only the player can allow Deep Desert, in the game's own dialog.");
        return describe(thumper.answer(params.id, false));
      },
    }),
    defineCommand({
      name: "mods.view",
      summary: "Whether local mods are shown, and the notices about mods that were set aside.",
      expose,
      run: () => thumper.view,
    }),
    defineCommand({
      name: "mods.setShowLocal",
      summary: "Shows or hides the local mods that are off.",
      params: v.object({ on }),
      words: ["on"],
      expose,
      run: (params) => viewAfter(() => thumper.setShowLocal(params.on)),
    }),
    defineCommand({
      name: "mods.dismissNotice",
      summary: "Dismisses one notice, or all.",
      params: v.object({ key: v.optional(v.string()) }),
      words: ["key"],
      expose,
      run: ({ key }) => viewAfter(() => thumper.dismissNotice(key)),
    }),
  ];
}
