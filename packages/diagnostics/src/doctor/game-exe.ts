import { build1077 } from "@melange/engine/bindings";
import {
  type ExeIdentity,
  gameExe,
  identifyExe,
  locate,
  namesIn,
  readProgram,
  standInBuild,
  statOf,
} from "@melange/engine/install";
import type { Image } from "./compare.ts";
import type { Finding } from "./report.ts";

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
  const identity = identifyExe(program);
  return { finding: describe(identity), identity, image: program.image };
}
