// What each npm script does, set-up included.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildFolder, cliFolder, root } from "../build/paths.ts";
import { ensureDependencies } from "./dependencies.ts";
import { ensureLuaSource } from "./lua-source.ts";
import { SetupError, thisMachine } from "./machine.ts";
import { ensureSystemPackages, type Purpose } from "./system-packages.ts";

interface Task {
  readonly purpose?: Purpose;
  run(args: string[]): Promise<void>;
}

/** Runs a script on this Node, and leaves with its exit code if it fails. */
async function node(args: readonly string[], input?: string): Promise<void> {
  const child = spawn(process.execPath, args, { cwd: root, stdio: [input ? "pipe" : "inherit", "inherit", "inherit"] });
  child.stdin?.end(input);
  const pass = (signal: NodeJS.Signals): boolean => process.platform === "win32" || child.kill(signal);
  process.on("SIGINT", pass).on("SIGTERM", pass);
  const [code] = await once(child, "exit");
  process.off("SIGINT", pass).off("SIGTERM", pass);
  if (code !== 0) process.exit(code ?? 1);
}

/** By its script rather than its link in `.bin`, which on Windows would need a shell. */
function tool(packageName: string, command: string, args: readonly string[]): Promise<void> {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return node([join(folder, bin[command]), ...args]);
}

function build(steps: readonly string[] = []): Promise<void> {
  thisMachine.say("Building into dist.");
  return node([join(root, "tools", "build", "main.ts"), ...steps]);
}

async function start(args: string[]): Promise<void> {
  await build();
  const mod = join(root, "mods", "hello-hud");
  const run = [join(cliFolder, "melange.cjs"), "run", "--mod", mod, "--scene", "match", ...args];
  if (process.platform === "win32" || process.env.DISPLAY) {
    console.log(`Edit ${join(mod, "main.ts")} and save it: the game shows the change at once.`);
    return node(run);
  }
  const screenshot = join(buildFolder, "hello-hud.png");
  thisMachine.say("There is no display, so the game runs for a moment on a virtual one.");
  await node([...run, "--script", "-"], `ready\nwait 120\nscreenshot ${screenshot}\n`);
  console.log(`Saved a screenshot: ${screenshot}`);
  console.log(`Edit ${join(mod, "main.ts")} and run "npm start" again to see the change.`);
}

async function test(args: string[]): Promise<void> {
  await build();
  await tool("vitest", "vitest", ["run", ...args]);
}

/** The web app is a project of its own, since only it may use the browser's types. */
async function typecheck(args: string[]): Promise<void> {
  for (const project of [".", "packages/web"]) await tool("typescript", "tsc", ["--project", project, ...args]);
}

const tasks: Record<string, Task> = {
  build: { purpose: "build", run: build },
  // npm runs it to pack the checkout, and to install from a git URL.
  prepare: { purpose: "build", run: build },
  start: { purpose: "run", run: start },
  test: { purpose: "test", run: test },
  api: { run: () => tool("vitest", "vitest", ["run", "packages/sdk", "-t", "up to date", "--update"]) },
  lint: { run: (args) => tool("@biomejs/biome", "biome", ["check", "--error-on-warnings", ...args]) },
  typecheck: { run: typecheck },
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (!task) throw new SetupError(`There is no task "${name}". The tasks are ${Object.keys(tasks).join(", ")}.`);
  if (task.purpose) await ensureSystemPackages(task.purpose, thisMachine);
  if (task.purpose) ensureLuaSource(root, thisMachine);
  ensureDependencies(root, thisMachine);
  await task.run(args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
