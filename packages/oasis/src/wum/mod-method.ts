import { type Command, CommandError } from "@melange/core";
import type { Callback, Data } from "@melange/sandbox";
import { looseObject } from "valibot";
import { checkParamSize, toPlain } from "./json.ts";

/** Melange cannot know what a mod's method does, so it counts as one that changes something. */
export function modMethod(name: string, callback: Callback<[Data], Data>): Command {
  return {
    ...{ name, summary: `A method of the mod ${callback.mod.id}.`, params: looseObject({}), words: [] },
    method: { changes: true },
    run(params) {
      if (callback.disabled)
        throw new CommandError(`${name} is off, after it failed with ${callback.failure}`, "faulted");
      checkParamSize(params as object);
      const result = callback.call(params as Data);
      if (callback.failure !== undefined) throw new CommandError(callback.failure);
      return toPlain(result);
    },
  };
}
