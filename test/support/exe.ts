import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import type { GameFolder } from "./game.ts";

/** Changes the one place in the folder's exe that holds `from`, as another plugin or build would. Both are hex. */
export function alterExe(folder: GameFolder, from: string, to: string): void {
  const path = join(folder.path, "WormsMayhem.exe");
  const exe = readFileSync(path);
  const [found, replacement] = [from, to].map((hex) => Buffer.from(hex.replaceAll(" ", ""), "hex"));
  const at = exe.indexOf(found);
  expect([at > 0, exe.lastIndexOf(found)], `one place holds ${from}`).toEqual([true, at]);
  replacement.copy(exe, at);
  writeFileSync(path, exe);
}
