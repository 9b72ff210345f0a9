import { type ParseArgsConfig, parseArgs } from "node:util";
import { describeError } from "@melange/core";
import { Failure } from "./failure.ts";

export interface CliCommand {
  readonly summary: string;
  /** What `melange <command> --help` prints below the summary. */
  readonly usage: string;
  /** Gives the exit code. Throws a `Failure` for anything that the user can put right. */
  run(args: string[]): Promise<number>;
}

/** Node's `parseArgs`, with its complaints as failures. */
export function parseArguments<Config extends ParseArgsConfig>(config: Config): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const problem = describeError(error)
      .replace(/^TypeError: /, "")
      .replace(/\.$/, "");
    throw new Failure(`${problem}. --help lists the options.`);
  }
}
