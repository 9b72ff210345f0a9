import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Machine, SetupError } from "./machine.ts";

/** Runs `pnpm install`, unless it has already succeeded with this lock file. */
export function ensureDependencies(root: string, machine: Machine): void {
  const hash = createHash("sha256").update(`${machine.platform}-${machine.arch}`);
  for (const file of ["pnpm-lock.yaml", "pnpm-workspace.yaml"]) hash.update(readFileSync(join(root, file)));
  const wanted = hash.digest("hex");
  const stamp = join(root, "node_modules", ".melange-installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;

  machine.say("Installing the dependencies with pnpm.");
  const pnpm = join(root, ".toolchain", "node_modules", "pnpm", "bin", "pnpm.cjs");
  const flags = [
    "--frozen-lockfile",
    "--prod=false",
    "--config.confirm-modules-purge=false",
    "--config.update-notifier=false",
  ];
  if (!machine.run([process.execPath, pnpm, "--dir", root, "install", ...flags])) {
    throw new SetupError("pnpm could not install the dependencies, for the reason above.");
  }
  writeFileSync(stamp, wanted);
}
