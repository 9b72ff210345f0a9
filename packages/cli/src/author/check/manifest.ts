import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, type ValueNode } from "@humanwhocodes/momoa";
import { explain, locate, type ModFolder } from "@melange/thumper";
import { errorAt, type Finding, warningAt } from "../finding.ts";

export const manifestFile = "spice.json";

/** Gives the line of a key such as `settings.0.type`, or of the nearest thing around it that is there. */
export function lineFinder(mod: ModFolder, file: string = manifestFile): (path: string) => number {
  let root: ValueNode;
  try {
    root = parse(new TextDecoder().decode(readFileSync(locate(mod, file) ?? join(mod.dir, file)))).body;
  } catch {
    return () => 1;
  }
  const child = (node: ValueNode, key: string): ValueNode | undefined => {
    if (node.type === "Array") return node.elements[Number(key)]?.value;
    if (node.type !== "Object") return undefined;
    return node.members.find(({ name }) => name.type === "String" && name.value.toLowerCase() === key.toLowerCase())
      ?.value;
  };
  return (path) => {
    let node = root;
    for (const key of path.split(".")) {
      const next = child(node, key);
      if (!next) break;
      node = next;
    }
    return node.loc.start.line;
  };
}

/** What would keep the game from loading the mod, and keys that it would ignore. */
export function checkManifest(mod: ModFolder): Finding[] {
  const lineOf = lineFinder(mod);
  const { problem, unknownKeys = [] } = mod;
  const ignored = unknownKeys.map((key) => warningAt(manifestFile, lineOf(key), `"${key}" means nothing to Melange`));
  if (!problem) return ignored;
  if (problem.kind !== "bad-manifest") {
    const key = "key" in problem ? problem.key : problem.kind === "wrong-api-level" ? "melange.range" : "id";
    return [errorAt(manifestFile, lineOf(key), explain(mod.id, problem)), ...ignored];
  }
  return problem.detail.split(/; (?=")/).map((mistake) => {
    const [, line, key = ""] = /^(?:line (\d+)|"([^"]+)")/.exec(mistake) ?? [];
    return errorAt(manifestFile, Number(line ?? lineOf(key)), mistake);
  });
}
