import { describeError, version } from "@melange/core";
import { commands } from "./commands.ts";
import { Failure } from "./failure.ts";

const asksForHelp = (argument: string): boolean => argument === "--help" || argument === "-h";

function overview(): string {
  const rows = Object.entries(commands).map(([name, { summary }]) => `  ${name.padEnd(11)}${summary}`);
  return ["Usage: melange <command> [options]", "", ...rows, "", '"melange <command> --help" says more.'].join("\n");
}

function print(text: string): number {
  console.log(text);
  return 0;
}

async function dispatch([name = "--help", ...args]: readonly string[]): Promise<number> {
  if (name === "--version") return print(version);
  if (name === "help" || asksForHelp(name)) return print(overview());
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command) throw new Failure(`There is no command "${name}".\n\n${overview()}`);
  return args.some(asksForHelp) ? print(`${command.summary}\n\n${command.usage}`) : command.run(args);
}

/** Runs one command line and gives its exit code. */
export async function runCli(args: readonly string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    // A refusal by the system names its file, and needs no stack either.
    const expected = error instanceof Failure || (error instanceof Error && "syscall" in error);
    console.error(expected ? `melange: ${describeError(error)}` : error);
    return 1;
  }
}
