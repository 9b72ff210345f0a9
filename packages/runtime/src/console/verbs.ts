import { type Command, CommandError, implement } from "@melange/core";
import type { Language, ScriptConsole, Target } from "@melange/sandbox";
import { consoleMethods } from "./methods.ts";

function targetOf({ target, mod }: { target?: string; mod?: string }, language: Language): Target {
  if (target === "match") throw new CommandError("This Melange cannot run code in the match's Lua.", "unavailable");
  if (target === "mod" && !mod) {
    throw new CommandError('The target "mod" needs "mod", the id of a running mod.', "badParams");
  }
  return mod && target !== "client" ? { mod: mod.toLowerCase() } : { language };
}

export function consoleVerbs(console: ScriptConsole): Command[] {
  return implement(consoleMethods, {
    "lua.eval": (params) => console.evaluate(targetOf(params, "lua"), params.code, "remote"),
    "lua.complete": (params) => console.complete(targetOf(params, "lua"), params.prefix, "remote"),
    "ts.eval": (params) => console.evaluate(targetOf(params, "typescript"), params.code, "remote"),
    "ts.complete": (params) => console.complete(targetOf(params, "typescript"), params.prefix, "remote"),
  });
}
