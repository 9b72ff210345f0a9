import { win32 } from "node:path";
import { type Build, findProgramRecords, findShaderManager } from "@melange/engine";
import { findExport, memory } from "@melange/native";
import { checked, compiledText, profileName, textAt } from "../shaders/cg.ts";
import type { CgFacts } from "./report.ts";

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
const cgVersion = 4119;

function isSupported(name: string): boolean {
  const profile = checked("cgGetProfile", name);
  return profile !== undefined && Boolean(checked("cgGLIsProfileSupported", profile));
}

/** Needs the game's context. */
export function readCgFacts(build: Build): CgFacts | null {
  if (!findExport("cgGL.dll", "cgGLIsProfileSupported")) return null;
  const manager = build.known ? findShaderManager(memory) : undefined;
  return {
    version: findExport("cg.dll", "cgGetString") ? textAt(checked("cgGetString", cgVersion) ?? 0) : "",
    supportedProfiles: openGlProfiles.filter(isSupported),
    profilesInUse: manager ? [manager.vertexProfile, manager.fragmentProfile].map(profileName) : [],
  };
}

export function readPrograms(build: Build): GameProgram[] {
  const records = build.known ? findProgramRecords(memory) : [];
  return records.map(({ path = "", entry = "", stage, handle, binds, failed }) => ({
    file: win32.basename(path),
    entry,
    stage: stage === 0 ? "vertex" : "fragment",
    cgProgram: handle,
    binds,
    source: path,
    failed,
  }));
}

/** Its name in GL and its compiled text. */
export function readCompiled({ cgProgram, failed }: GameProgram): { arbName: number; text: string } {
  if (failed || cgProgram === 0) return { arbName: 0, text: "" };
  return { arbName: checked("cgGLGetProgramID", cgProgram) ?? 0, text: compiledText(cgProgram) };
}
