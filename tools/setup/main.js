// The first step of every npm script: fetches the pinned Node and pnpm, then hands over to tasks.ts on that Node.
// It is plain JavaScript because it has to run on whichever Node the machine has, from 18 on.
import { spawn } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { ensureToolchain, pinnedNode, root, toolchainModules } from "../../packages/cli/bin/toolchain.js";

const args = process.argv.slice(2);
// npx links the checkout into its cache to run `melange`, which is no reason to build.
if (args[0] === "prepare" && process.env.npm_command === "exec") process.exit();

// npm sets this to install from a git URL, and pnpm would then fetch every system's binaries.
delete process.env.npm_config_force;
ensureToolchain({ pnpm: "10.34.11" });
process.env.PATH = [dirname(pinnedNode), join(toolchainModules, ".bin"), process.env.PATH].join(delimiter);
// `npm pack` prints the tarball's name on the standard output, for scripts to read.
const stdio = [0, args[0] === "prepare" ? 2 : 1, 2];
const tasks = spawn(pinnedNode, [join(root, "tools", "setup", "tasks.ts"), ...args], { stdio });
for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, () => process.platform === "win32" || tasks.kill(signal));
tasks.on("exit", (code) => process.exit(code ?? 1));
