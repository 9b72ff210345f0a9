import { win32 } from "node:path";
import type { Build } from "@melange/engine";
import { renderGlobals } from "@melange/engine";
import { addressOf, bool, field, findExport, i32, memory, nativeCaller, pointer, struct, u32 } from "@melange/native";
import type { CgFacts } from "./report.ts";

const Manager = struct("M", {
  vertexProfile: field(0x18, u32),
  fragmentProfile: field(0x1c, u32),
  first: field(0x368, pointer),
  end: field(0x36c, pointer),
});
const Rec = struct("R", {
  kind: field(0xc, i32),
  program: field(0x10, u32),
  binds: field(0x38, u32),
  path: field(0x3c, pointer),
  entry: field(0x40, pointer),
  failed: field(0x45, bool),
});

/** One of the Cg programs that the game has created. */
export interface GameProgram {
  readonly file: string;
  readonly entry: string;
  readonly stage: "vertex" | "fragment";
  readonly cgProgram: number;
  readonly binds: number;
  readonly source: string;
  readonly failed: boolean;
}

const openGlProfiles = [
  ...["vp20", "vp30", "vp40", "arbvp1", "gp4vp", "gp5vp", "glslv"],
  ...["fp20", "fp30", "fp40", "arbfp1", "gp4fp", "gp5fp", "glslf"],
];
const [CG_VERSION, CG_COMPILED_PROGRAM] = [4119, 0x100a] as const;
const maxTextBytes = 2 ** 20;
const maxPrograms = 4096;
const profileName = Buffer.alloc(16);

const textAt = (address: number): string =>
  Buffer.from(memory.terminatedBytes(address, maxTextBytes)).toString("latin1");

/** Gives 0 for a function that this Cg lacks. */
function cg(name: string, ...args: number[]): number {
  const address = findExport(name.startsWith("cgGL") ? "cgGL.dll" : "cg.dll", name);
  return address
    ? nativeCaller({ convention: "cdecl", params: args.map(() => u32), returns: u32 })(address, ...args)
    : 0;
}

/** The engine would log an error that we left pending as its own. */
function askCg<Answer>(ask: () => Answer): Answer {
  try {
    return ask();
  } finally {
    cg("cgGetError");
  }
}

const findManager = (build: Build): ReturnType<typeof Manager.tryAt> =>
  build.known ? Manager.tryAt(memory, memory.pointerAt(renderGlobals.shaderManager)) : undefined;

/** Needs the game's context. */
export function readCgFacts(build: Build): CgFacts | null {
  if (!findExport("cgGL.dll", "cgGLIsProfileSupported")) return null;
  const manager = findManager(build);
  const isSupported = (name: string): boolean => {
    profileName.write(`${name}\0`);
    return cg("cgGLIsProfileSupported", cg("cgGetProfile", addressOf(profileName))) !== 0;
  };
  return askCg(() => ({
    version: textAt(cg("cgGetString", CG_VERSION)),
    supportedProfiles: openGlProfiles.filter(isSupported),
    profilesInUse: (manager ? [manager.vertexProfile, manager.fragmentProfile] : []).map((profile) =>
      textAt(cg("cgGetProfileString", profile)),
    ),
  }));
}

export function readPrograms(build: Build): GameProgram[] {
  const manager = findManager(build);
  const count = manager ? Math.min((manager.end - manager.first) / 4, maxPrograms) : 0;
  return Array.from({ length: count }, (_, index) =>
    Rec.tryAt(memory, memory.pointerAt((manager?.first ?? 0) + 4 * index)),
  )
    .filter((record) => record !== undefined)
    .map(({ path, entry, kind, program, binds, failed }) => ({
      file: win32.basename(textAt(path)),
      entry: textAt(entry),
      stage: kind === 0 ? "vertex" : "fragment",
      cgProgram: program,
      binds,
      source: textAt(path),
      failed,
    }));
}

/** Its name in GL and its compiled text. */
export function readCompiled({ cgProgram, failed }: GameProgram): { arbName: number; text: string } {
  if (failed || cgProgram === 0) return { arbName: 0, text: "" };
  return askCg(() => ({
    arbName: cg("cgGLGetProgramID", cgProgram),
    text: textAt(cg("cgGetProgramString", cgProgram, CG_COMPILED_PROGRAM)),
  }));
}
