import { type Command, CommandError, defineCommand } from "@melange/core";
import { findExport, findImportSlot, findModule, memory } from "@melange/native";
import { timeCalls } from "./native-loop.ts";

/** It takes no arguments and does next to nothing. */
const [dll, name] = ["opengl32.dll", "wglGetCurrentContext"];

export const glCallsCommand: Command = defineCommand({
  name: "bench.gl",
  summary: "Milliseconds for 1,000 GL calls, made directly and through the game's import.",
  run() {
    const [direct, slot] = [findExport(dll, name), findImportSlot(memory, findModule() as number, dll, name)];
    if (!direct || !slot) throw new CommandError(`The game does not import ${name}.`);
    return { direct: timeCalls(direct, 0), imported: timeCalls(memory.u32(slot), 0) };
  },
});
