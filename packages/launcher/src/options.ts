import { parseArgs } from "node:util";
import { CommandError, describeError } from "@melange/core";
import { gameFolderOf } from "@melange/setup";

export interface Options {
  readonly game?: string | undefined;
  readonly show: "window" | "browser" | "none";
  readonly resume?: string | undefined;
}

const usage = [
  "Melange.exe [--game <folder>] [--browser | --serve]",
  "",
  "--game: uses this game folder, and does not remember it",
  "--browser: opens in the default browser",
  "--serve: opens nothing, prints the link, and runs until it is ended",
].join("\n");

/** Throws a `CommandError` with the usage. */
export function parseOptions(args: readonly string[]): Options {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const options = { game: text, resume: text, browser: flag, serve: flag, help: flag };
  try {
    const { game, resume, browser, serve, help } = parseArgs({ args: [...args], options }).values;
    if (!help)
      return { game: game && gameFolderOf(game), resume, show: serve ? "none" : browser ? "browser" : "window" };
  } catch (error) {
    throw new CommandError(`${describeError(error).replace(/^TypeError: /, "")}\n\n${usage}`);
  }
  throw new CommandError(usage);
}

/** As the C runtime reads a command line. */
export const quoteArgument = (text: string): string =>
  `"${text.replace(/(\\*)("|$)/g, (_, slashes, quote) => `${slashes}${slashes}${quote && '\\"'}`)}"`;
