// The commands for mod authors. Each loads its code only when it is run, since that holds the whole sandbox.
import { type CliCommand, parseArguments } from "../command.ts";
import { Failure } from "../failure.ts";
import { createMod, templates } from "./create.ts";
import { counted } from "./finding.ts";
import { folderArgument, folderOf, openMod } from "./mod-folder.ts";

export const createCommand: CliCommand = {
  summary: "Starts a new mod, with types, a test and editor settings.",
  usage: `Usage: melange create <folder> [--template ${templates.join("|")}]

The folder's name is the mod's id. No file is ever overwritten.`,
  async run(args) {
    const options = { template: { type: "string", short: "t", default: "typescript" } } as const;
    const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
    const wanted = values.template.toLowerCase().replace(/^ts$/, "typescript");
    const template = templates.find((name) => name === wanted);
    if (!template) throw new Failure(`There is no template "${values.template}". There are ${templates.join(", ")}.`);
    if (positionals.length === 0) throw new Failure("Name the new mod's folder: melange create my-mod");
    const folder = folderOf(positionals);
    console.log(`Created ${createMod(folder, template)} in ${folder}. There, try:

  melange dev    runs it in the game, and reloads it as you save
  melange test   runs its tests, with no game
  melange pack   checks it and makes the zip to share`);
    return 0;
  },
};

export const testCommand: CliCommand = {
  summary: "Runs a mod's tests on the real sandbox, with no game.",
  usage: `Usage: melange test [folder] [--name <text>]

Loads the mod, then runs each *.test.ts in its folder. It runs the mod's code, so test only mods that you trust.

  --name <text>  Only the tests whose name holds this`,
  async run(args) {
    const { values, positionals } = parseArguments({
      args,
      options: { name: { type: "string" } },
      allowPositionals: true,
    });
    const { runTests } = await import("./run-tests.ts");
    return (await runTests(openMod(folderOf(positionals)), values.name)) ? 0 : 1;
  },
};

export const checkCommand: CliCommand = {
  summary: "Finds mistakes in a mod, without running it.",
  usage: `Usage: melange check [folder]

Checks the manifest, types or Lua syntax, effects, the API level and the Store's rules. Exits with 1 on an error.`,
  async run(args) {
    const { checkMod } = await import("./check/check-mod.ts");
    return (await checkMod(openMod(folderArgument(args)))) ? 0 : 1;
  },
};

export const packCommand: CliCommand = {
  summary: "Checks a mod, and makes the zip that the Store installs.",
  usage: `Usage: melange pack [folder] [--out <folder>]

Writes <id>-<version>.zip, with the npm packages that the mod imports and without its tests.

  --out <folder>  Where to write it. The current folder by default`,
  async run(args) {
    const options = { out: { type: "string", default: "." } } as const;
    const { values, positionals } = parseArguments({ args, options, allowPositionals: true });
    const mod = openMod(folderOf(positionals));
    const [{ checkMod }, { packMod }] = await Promise.all([import("./check/check-mod.ts"), import("./pack.ts")]);
    if (!(await checkMod(mod))) throw new Failure("Nothing was packed. Fix the errors above first.");
    const { path, files, ...listing } = await packMod(mod, values.out);
    console.log(`Packed ${counted(files, "file")} into ${path}\nFor the Store's list: ${JSON.stringify(listing)}`);
    return 0;
  },
};
