import { compareFiles, FormatError, inspectFile } from "@melange/wormsign/files";
import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { comparisonLines, infoLines } from "./format.ts";

async function answer([action, ...files]: string[]): Promise<{ value: object; lines: string[]; differs?: boolean }> {
  const [first = "", second = ""] = files;
  if (action === "info" && files.length === 1) {
    const value = await inspectFile({ path: first });
    return { value, lines: infoLines(value) };
  }
  if (action === "diff" && files.length === 2) {
    const value = await compareFiles([first, second]);
    return { value, lines: comparisonLines(value), differs: value.difference !== undefined };
  }
  throw new Failure("Use melange replay info <file>, or melange replay diff <a> <b>.");
}

export const replayCommand: CliCommand = {
  summary: "Summarises a match recording or desync bundle, or finds the first tick at which two differ.",
  usage: [
    "Usage: melange replay info <file> [--json]",
    "       melange replay diff <a> <b> [--json]",
    "",
    "A file is a recording (.wsr) or a desync bundle (.zip), from Documents\\Melange\\replays.",
    "It exits with 1 if a file cannot be read, or if diff finds a tick that differs.",
  ].join("\n"),
  async run(args) {
    const { values, positionals } = parseArguments({
      args,
      options: { json: { type: "boolean" } },
      allowPositionals: true,
    });
    const { value, lines, differs } = await answer(positionals).catch((error: unknown) => {
      throw error instanceof FormatError ? new Failure(error.message) : error;
    });
    console.log(values.json ? JSON.stringify(value) : lines.join("\n"));
    return differs ? 1 : 0;
  },
};
