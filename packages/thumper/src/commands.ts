import {
  type Channel,
  type Command,
  CommandError,
  defineCommand,
  implement,
  type Signal,
  sendOnChange,
  supply,
} from "@melange/core";
import { type ListedMod, modChannels, modMethods } from "./methods.ts";
import { type Mod, rowOf } from "./mod.ts";
import type { ModsView, Thumper } from "./thumper.ts";

type Describe = (mod: Mod) => ListedMod;

/** The verbs and Oasis methods that need no game. `describe` can add what the sandbox knows of a mod. */
export function thumperCommands(thumper: Thumper, describe: Describe = rowOf): Command[] {
  const list = (): ListedMod[] => thumper.mods.map(describe);
  const setEnabled = ({ id, on }: { id: string; on: boolean }): ListedMod => describe(thumper.setEnabled(id, on));
  const viewAfter = (change: () => void): ModsView => {
    change();
    return thumper.view;
  };
  const { summary, params } = modMethods["mods.setEnabled"];
  return [
    defineCommand({ name: "thumper.list", summary: modMethods["mods.list"].summary, run: list }),
    defineCommand({ name: "thumper.enable", summary, params, words: ["id", "on"], run: setEnabled }),
    defineCommand({
      name: "thumper.rescan",
      summary: "Reads the mods folder again.",
      run() {
        thumper.rescan();
        return list();
      },
    }),
    defineCommand({
      name: "thumper.grant",
      summary: "With 0, takes Deep Desert from a mod. No verb gives it.",
      params,
      words: ["id", "on"],
      run({ id, on }) {
        if (on) throw new CommandError("Only the player can allow Deep Desert, in the game's own dialog.");
        return describe(thumper.answer(id, false));
      },
    }),
    ...implement(modMethods, {
      "mods.list": list,
      "mods.setEnabled": setEnabled,
      "mods.revokeDeepDesert": ({ id }) => describe(thumper.answer(id, false)),
      "mods.view": () => thumper.view,
      "mods.setShowLocal": ({ on }) => viewAfter(() => thumper.setShowLocal(on)),
      "mods.dismissNotice": ({ key }) => viewAfter(() => thumper.dismissNotice(key)),
    }),
  ];
}

/** `changes` tell of changes to what `describe` adds. */
export function thumperChannels(
  thumper: Thumper,
  describe: Describe = rowOf,
  changes: readonly Pick<Signal, "on">[] = [],
): Channel[] {
  return supply(modChannels, {
    mods: (_, feed) => sendOnChange(feed, [thumper.onChange, ...changes], () => thumper.mods.map(describe)),
  });
}
