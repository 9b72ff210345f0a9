import { build1077, canonicalSha256, standInMarker } from "@melange/engine/bindings";
import { locate, namesIn, statOf } from "../install/files.ts";
import { gameExe } from "../install/install.ts";
import type { Image } from "./compare.ts";
import { readProgram } from "./pe-file.ts";
import type { ExeIdentity, Finding } from "./report.ts";

export const standInBuild = "stand-in";

export interface GameExe {
  readonly finding: Finding;
  /** Both are absent unless it is a 32-bit program. */
  readonly identity?: ExeIdentity;
  readonly image?: Image;
}

const whereItIs = "Give the folder that holds it, in Steam steamapps\\common\\WormsXHD.";
const verify = "Verify the game's files in Steam or GOG.";

const problem = (text: string): Finding => ({ subject: "Game", level: "problem", text });
const dayOf = (timestamp: number): string => new Date(timestamp * 1000).toISOString().slice(0, 10);

function whyAbsent(gameFolder: string): string {
  const folder = statOf(gameFolder);
  if (!folder?.isDirectory())
    return `${folder ? "That is a file" : "That folder does not exist"}, so it has no ${gameExe}.`;
  return namesIn(gameFolder).length === 0
    ? `The folder is empty: it has no ${gameExe}.`
    : `The folder has no ${gameExe}.`;
}

function describe({ build, size, timestamp, sha256, largeAddressAware }: ExeIdentity): Finding {
  const mode = largeAddressAware ? ", in 4 GB mode" : "";
  if (build === build1077.label) return { subject: "Game", level: "ok", text: `Build ${build}${mode}.` };
  if (build === standInBuild) {
    const text = `Melange's stand-in${mode}, which counts as build ${build1077.number} and proves nothing of the real game.`;
    return { subject: "Game", level: "ok", text };
  }
  const what =
    timestamp === build1077.timestamp
      ? `is build ${build1077.label}, but has been changed`
      : `is another build than ${build1077.label} (${build1077.fileSize} bytes, ${dayOf(build1077.timestamp)})`;
  return problem(
    `${gameExe} ${what}: it has ${size} bytes, the date ${dayOf(timestamp)} and the SHA-256 ${sha256}. ` +
      `On an unknown build all that needs an address is off, even where the bytes match; mods still load. ${verify}`,
  );
}

export function examineExe(gameFolder: string): GameExe {
  const path = locate(gameFolder, gameExe);
  if (!statOf(path)) return { finding: problem(`${whyAbsent(gameFolder)} ${whereItIs}`) };
  const program = readProgram(path);
  if ("unusable" in program) {
    const needed = `Melange needs the game's own 32-bit exe, build ${build1077.label}.`;
    return { finding: problem(`${gameExe} is ${program.unusable}. ${needed} ${verify}`) };
  }
  const { file, timestamp, largeAddressAware, image, exports } = program;
  const sha256 = canonicalSha256(file);
  const known = sha256 === build1077.sha256 ? build1077.label : "unknown";
  const build = exports.includes(standInMarker) ? standInBuild : known;
  const identity = { build, size: file.length, timestamp, sha256, largeAddressAware };
  return { finding: describe(identity), identity, image };
}
