import { object, optional, string } from "valibot";
import { type Command, defineCommand } from "../commands/command.ts";
import type { FileLog } from "./open-log.ts";

export function logCommands(log: FileLog): Command[] {
  const session = log.category("session");
  return [
    defineCommand({
      name: "log.find",
      summary: "The msg of each recent log record that holds the text in any member.",
      params: object({ text: string() }),
      words: ["text"],
      run: ({ text }) => log.find(text),
    }),
    defineCommand({
      name: "jlog.mark",
      summary: "Puts a marker in the logs.",
      params: object({ text: optional(string()) }),
      words: ["text"],
      run: ({ text }) => session.info("mark", text === undefined ? undefined : { text }),
    }),
    defineCommand({ name: "jlog.flush", summary: "Writes the waiting log records now.", run: () => log.flush() }),
    defineCommand({
      name: "jlog.stats",
      summary: "How many log records were written and dropped, and how often the file rolled over.",
      run: () => log.stats(),
    }),
  ];
}
