import { declareMethods, shape } from "@melange/core";
import type { Answer } from "@melange/sandbox";
import { object, optional, picklist, string } from "valibot";

const where = { target: optional(picklist(["client", "mod", "match"])), mod: optional(string()) };

const evaluate = {
  params: object({ ...where, code: string() }),
  words: ["code"],
  result: shape<Answer>(),
  changes: true,
  heavy: true,
};

/** The result is the whole names that can stand for what follows the last `.` or `:`. */
const complete = {
  params: object({ ...where, prefix: optional(string(), "") }),
  words: ["prefix"],
  result: shape<string[]>(),
  // It starts the console's environment, and in TypeScript it can run a mod's getters.
  changes: true,
  heavy: true,
};

/** In a mod, code is in that mod's language whichever is used. */
export const consoleMethods = declareMethods({
  "lua.eval": { summary: "Runs Lua in the console's own environment, a mod's or the match's.", ...evaluate },
  "lua.complete": { summary: "The names that can complete a piece of Lua.", ...complete },
  "ts.eval": { summary: "Runs TypeScript in the console's own environment, or in a mod's.", ...evaluate },
  "ts.complete": { summary: "The names that can complete a piece of TypeScript.", ...complete },
});
