import { asPlainUtf8, readModFile } from "@melange/sandbox";
import { Harness } from "@melange/sandbox/testing";
import type { ModFolder } from "@melange/thumper";
import { errorAt, type Finding } from "../finding.ts";

/** With this before it on its first line, a script is compiled whole and none of it runs. */
const leaveAtOnce = Buffer.from("do return end ");

/** Asks the game's own Lua 5.4. */
export async function checkLuaSyntax({ dir, entry }: ModFolder): Promise<Finding[]> {
  if (!entry || !/\.lua$/i.test(entry)) return [];
  using host = new Harness();
  const source = Buffer.concat([leaveAtOnce, asPlainUtf8(readModFile(dir, entry))]);
  const { error } = await host.load("mod", { "main.lua": source });
  if (!error) return [];
  const [, line = 1, text = error] = /main\.lua:(\d+): (.*?)\. [A-Z][^.]*\.?$/s.exec(error) ?? [];
  return [errorAt(entry, Number(line), text)];
}
