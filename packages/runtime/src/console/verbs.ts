import { type Command, CommandError, defineCommand } from "@melange/core";
import type { Language, ScriptConsole, Target } from "@melange/sandbox";
import { object, optional, picklist, string } from "valibot";

const where = { target: optional(picklist(["client", "mod"])), mod: optional(string()) };
const expose = ["verb", "oasis"] as const;

/** `<prefix>.eval` and `<prefix>.complete`. In a mod, code is in that mod's language whichever is used. */
export function consoleVerbs(console: ScriptConsole, prefix: string, language: Language, title: string): Command[] {
  function targetOf({ target, mod }: { target?: string; mod?: string }): Target {
    if (target === "mod" && !mod) throw new CommandError('The target "mod" needs "mod", the id of a running mod.');
    return mod && target !== "client" ? { mod: mod.toLowerCase() } : { language };
  }
  return [
    defineCommand({
      name: `${prefix}.eval`,
      summary: `Runs ${title} in the console's own environment, or in a mod's.`,
      params: object({ ...where, code: string() }),
      words: ["code"],
      expose,
      run: (params) => console.evaluate(targetOf(params), params.code, "remote"),
    }),
    defineCommand({
      name: `${prefix}.complete`,
      summary: `The names that can complete a piece of ${title}.`,
      params: object({ ...where, prefix: optional(string(), "") }),
      words: ["prefix"],
      expose,
      run: (params) => console.complete(targetOf(params), params.prefix, "remote"),
    }),
  ];
}
