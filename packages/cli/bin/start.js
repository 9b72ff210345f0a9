// Starts a built command on the pinned Node, if that is there or this one is too old. Runs on Node 18 and later.
import { spawn } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensureToolchain, pinnedNode, root } from "./toolchain.js";

/** `name` is that of both the script beside this one and the bundle. */
export function start(name) {
  const self = join(fileURLToPath(import.meta.url), "..", `${name}.js`);
  const bundle = join(root, "dist", "cli", `${name}.cjs`);
  if (!existsSync(bundle)) {
    console.error(`${name}: Melange is not built yet. Run "npm run build".`);
    process.exitCode = 1;
    return;
  }
  const [major, minor] = process.versions.node.split(".").map(Number);
  const isTooOld = major < 22 || (major === 22 && minor < 13);
  if (isTooOld && !existsSync(pinnedNode)) ensureToolchain();
  if (!existsSync(pinnedNode) || realpathSync(pinnedNode) === realpathSync(process.execPath)) {
    if (process.channel) {
      // The channel closes if the Node that started us is killed.
      process.once("disconnect", () => process.kill(process.pid, "SIGTERM"));
      process.channel.unref();
    }
    createRequire(self)(bundle);
  } else {
    const child = spawn(pinnedNode, [self, ...process.argv.slice(2)], { stdio: [0, 1, 2, "ipc"] });
    // A Windows console tells the child itself, and `kill` there would give it no time to clean up.
    const pass = (signal) => process.platform === "win32" || child.kill(signal);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, pass);
    child.on("exit", (code) => process.exit(code ?? 1));
  }
}
