import type { Build } from "@melange/engine";
import { readCompiled, readPrograms } from "../compat/cg-facts.ts";
import type { Compat } from "../compat/compat.ts";
import type { RawProgram } from "./raw.ts";

/** The game's programs, with what shader mods have said of each. */
export function capturePrograms(build: Build, compat: Compat): RawProgram[] {
  const programs = compat.items().filter(({ kind }) => kind === "program");
  const claims = new Map(programs.map((item) => [item.id.toLowerCase(), item]));
  return readPrograms(build).map((program) => {
    const {
      overridden = false,
      glsl = false,
      owner = "",
    } = claims.get(`${program.file}:${program.entry}`.toLowerCase()) ?? {};
    return { ...program, ...readCompiled(program), overridden, glsl, owner };
  });
}
