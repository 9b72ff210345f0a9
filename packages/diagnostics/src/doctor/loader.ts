// The chain from the exe to Melange: an ASI loader, melange.asi, and the files in Melange\bin.
import { readFileSync } from "node:fs";
import {
  findPlugins,
  type Install,
  kindOfLoader,
  loaderNames,
  locate,
  readProgram,
  statOf,
} from "@melange/engine/install";
import type { Finding } from "./report.ts";

const reinstall = "Install Melange again, and check that your antivirus leaves its files alone.";

/** The finding, and the name of the loader's DLL if there is one. */
export function examineLoader({ gameFolder }: Install): { finding: Finding; dll?: string } {
  const subject = "Loader";
  let instead = "missing";
  for (const dll of loaderNames) {
    const path = locate(gameFolder, `${dll}.dll`);
    if (!statOf(path)) continue;
    const program = readProgram(path);
    const kind = "unusable" in program ? undefined : kindOfLoader(program);
    if (kind) return { dll, finding: { subject, level: "ok", text: `${dll}.dll is ${kind}.` } };
    if (dll === "dinput8") instead = "unusable" in program ? program.unusable : "not an ASI loader";
  }
  const text = `dinput8.dll is ${instead}, so nothing starts Melange. Copy the one from Melange's download beside the exe.`;
  return { finding: { subject, level: "problem", text } };
}

/** The first file that differs from the loader's own list in size. The loader also checks the content. */
function findBadFile(homeFolder: string): string | undefined {
  const bin = locate(homeFolder, "Melange", "bin");
  let list: string;
  try {
    list = readFileSync(locate(bin, "checksums.txt"), "utf8");
  } catch {
    return "checksums.txt is missing";
  }
  if (!/^end/m.test(list)) return "checksums.txt is damaged";
  for (const [, size, name = ""] of list.matchAll(/^\w+ (\d+) (\S+)/gm)) {
    const found = statOf(locate(bin, ...name.split("\\")));
    if (found?.size !== Number(size)) return `${name} is ${found ? "damaged" : "missing"}`;
  }
  return undefined;
}

export function examineMelange({ gameFolder, homeFolder }: Install): Finding {
  const finding = (level: Finding["level"], text: string): Finding => ({ subject: "Melange", level, text });
  const [first, ...spare] = findPlugins(gameFolder).filter(({ name }) => /(^|\\)melange\.asi$/i.test(name));
  if (!first) return finding("problem", `melange.asi is missing. ${reinstall}`);
  const program = readProgram(first.path);
  if ("unusable" in program) return finding("problem", `${first.name} is ${program.unusable}. ${reinstall}`);
  const bad = findBadFile(homeFolder);
  if (bad) return finding("problem", `Melange\\bin\\${bad}. ${reinstall}`);
  if (spare.length === 0) return finding("ok", `${first.name} and its files are in place.`);
  return finding("note", `${first.name} is used. Delete the spare ${spare.map(({ name }) => name).join(" and ")}.`);
}
