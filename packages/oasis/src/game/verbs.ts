import { type Command, CommandError, defineCommand } from "@melange/core";
import { number, object, optional } from "valibot";
import { closeCodes } from "../api/protocol.ts";
import type { Listener } from "./listener.ts";

export function oasisVerbs(listener: Listener, start: () => Promise<string>): Command[] {
  return [
    defineCommand({
      name: "oasis.start",
      summary: "Starts listening, and gives the launch link.",
      run: async () => ({ url: await start() }),
    }),
    defineCommand({ name: "oasis.stop", summary: "Stops listening, which ends the link.", run: () => listener.stop() }),
    defineCommand({
      name: "oasis.url",
      summary: "The launch link with most of its token hidden, or null while nothing listens.",
      run: () => listener.server?.maskedUrl,
    }),
    defineCommand({ name: "oasis.stats", summary: "The server's counters.", run: () => listener.counters }),
    defineCommand({
      name: "oasis.kick",
      summary: "Disconnects the client with that number, or all, and gives how many that was.",
      params: object({ client: optional(number()) }),
      words: ["client"],
      run({ client }) {
        const chosen = listener.server?.clients.filter((each) => (client ?? each.number) === each.number) ?? [];
        if (client !== undefined && chosen.length === 0) throw new CommandError(`There is no client ${client}.`);
        for (const each of chosen) each.close(closeCodes.kicked, "Disconnected from the game.");
        return chosen.length;
      },
    }),
  ];
}
