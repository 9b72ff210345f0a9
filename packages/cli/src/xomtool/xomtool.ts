import { version } from "@melange/core";
import { BadInput, Refused, type Schema } from "@melange/sieve";
import { parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { bank } from "./bank.ts";
import { clone, cloneSwitches } from "./clone.ts";
import { type Flags, printable, type XomCommand } from "./command.ts";
import { convert } from "./convert.ts";
import { digest } from "./digest.ts";
import { about, readText } from "./files.ts";
import { diff, inspect } from "./inspect.ts";
import { levelCommands } from "./level.ts";
import { pack } from "./pack.ts";
import { report } from "./report.ts";
import { unpack } from "./unpack.ts";

const commands = new Map(
  Object.entries({ unpack, pack, inspect, diff, convert, clone, bank, digest, report, ...levelCommands }),
);

function usageOf(chosen: Iterable<XomCommand>): string {
  const forms = [...chosen].flatMap(({ usage }) => usage.map((form) => form.replace(/^(?=\S)/, "xomtool ")));
  return [
    "Usage:",
    ...forms.map((form) => `  ${form}`),
    "",
    "  --schema <file>  Adds the classes of a community schema (XOMSCHM.dat or schema.json)",
    "  --lenient        Keeps a damaged object as bytes, in place of failing",
    "",
    "Exit codes: 0 done, 1 wrong usage, 2 bad input, 3 nothing could be written.",
  ].join("\n");
}

async function readSchema(path: string): Promise<Schema> {
  const text = readText(path);
  const { schemaWith } = await import("@melange/sieve/community-schema");
  return about(path, () => schemaWith(text));
}

function parse(
  args: readonly string[],
): Record<"words" | "sets" | "textures", string[]> & { flags: Flags; lenient: boolean } {
  const names = ["schema", ...[...commands.values()].flatMap(({ flags }) => flags)];
  const { values, positionals } = parseArguments({
    // Alone, --nodes is a switch.
    args: args
      .map((arg, at) => (arg === "--nodes" && /^(-|$)/.test(args[at + 1] ?? "") ? "--nodes=keep" : arg))
      .map((arg) => (cloneSwitches.some((name) => arg === `--${name}`) ? `${arg}=1` : arg)),
    options: {
      ...Object.fromEntries(names.map((name) => [name, { type: "string" as const }])),
      out: { type: "string", short: "o" },
      set: { type: "string", multiple: true },
      texture: { type: "string", multiple: true },
      lenient: { type: "boolean" },
    },
    allowPositionals: true,
  });
  const { set: sets = [], texture: textures = [], lenient = false, ...rest } = values;
  const flags: Flags = {
    ...rest,
    ...(sets.length > 0 && { set: sets[0] }),
    ...(textures.length > 0 && { texture: textures[0] }),
  };
  const empty = Object.keys(flags).find((name) => flags[name] === "");
  if (empty) throw new Failure(`--${empty} needs a value.`);
  return { words: positionals, flags, sets, textures, lenient };
}

async function dispatch(args: readonly string[]): Promise<void> {
  if (args[0] === "--version") return console.log(version);
  if (args[0] === "help" || args.includes("--help") || args.includes("-h")) {
    const named = [...commands].flatMap(([name, command]) => (name.split(" ")[0] === args[0] ? command : []));
    return console.log(usageOf(named.length > 0 ? named : commands.values()));
  }
  const { words, flags: given, sets, textures, lenient } = parse(args);
  if (words[0] === "level") words.unshift(words.splice(0, 2).join(" "));
  const [[name, ...operands], { schema: schemaPath, ...flags }] = [words, given];
  const command = commands.get(name ?? "");
  if (!command) {
    const problem = name === undefined ? "A command is needed." : `There is no command "${name}".`;
    throw new Failure(`${problem}\n\n${usageOf(commands.values())}`);
  }
  const stray = Object.keys(flags).find((flag) => !command.flags.includes(flag));
  if (stray || operands.length !== command.operands) {
    const problem = stray ? `has no --${stray}` : `takes ${command.operands} argument(s), not ${operands.length}`;
    throw new Failure(`${name} ${problem}.\n\n${usageOf([command])}`);
  }
  const schema = schemaPath === undefined ? undefined : await readSchema(schemaPath);
  await command.run({ operands, flags, sets, textures, reading: { schema, mode: lenient ? "lenient" : undefined } });
}

/** Runs one command line and gives its exit code. */
export async function runXomtool(args: readonly string[]): Promise<number> {
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    const unreadable = error instanceof BadInput || (error instanceof Error && "syscall" in error);
    const code = error instanceof Failure ? 1 : error instanceof Refused ? 3 : unreadable ? 2 : undefined;
    if (code === undefined) throw error;
    const { message } = error as Error;
    console.error(`xomtool: ${code === 1 ? message : printable(message)}`);
    return code;
  }
}
