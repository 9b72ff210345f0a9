import { type Command, CommandError, implement } from "@melange/core";
import type { Language } from "@melange/sandbox";
import type { Consoles, Place } from "./consoles.ts";
import { consoleMethods } from "./methods.ts";

function placeOf({ target, mod }: { target?: string; mod?: string }, language: Language): Place {
  if (target === "match") {
    if (language !== "lua") throw new CommandError("The match runs only Lua. Use lua.eval.", "badParams");
    return { inMatch: true, mod: mod?.toLowerCase() || undefined };
  }
  if (target === "mod" && !mod) {
    throw new CommandError('The target "mod" needs "mod", the id of a running mod.', "badParams");
  }
  return mod && target !== "client" ? { mod: mod.toLowerCase() } : { language };
}

export function consoleVerbs(consoles: Consoles): Command[] {
  return implement(consoleMethods, {
    "lua.eval": (params) => consoles.evaluate(placeOf(params, "lua"), params.code, "remote"),
    "lua.complete": (params) => consoles.complete(placeOf(params, "lua"), params.prefix, "remote"),
    "ts.eval": (params) => consoles.evaluate(placeOf(params, "typescript"), params.code, "remote"),
    "ts.complete": (params) => consoles.complete(placeOf(params, "typescript"), params.prefix, "remote"),
  });
}
