import { join } from "node:path";
import { luaFunctions, luaStateFunctions } from "@melange/engine/bindings";
import { buildBinary } from "./mingw.ts";
import { binFolder, root } from "./paths.ts";

/** sim.dll takes the addresses of the game's Lua from the engine's bindings, so that each is written once. */
export function buildSim(): Promise<void> {
  const functions = Object.entries({ ...luaFunctions, ...luaStateFunctions });
  return buildBinary({
    output: join(binFolder, "sim.dll"),
    sources: ["values.c", "budget.c", "random.c", "hash.c"].map((name) => join(root, "addons", "sim", name)),
    // The game aligns the stack to four bytes only.
    compileFlags: [...functions.map(([name, { address }]) => `-D${name}_at=${address}`), "-mincoming-stack-boundary=2"],
    linkFlags: ["-shared"],
  });
}
