import { type ActiveUniform, GL, type GlContext } from "@melange/gl";
import * as cg from "./cg.ts";
import type { Linked } from "./linker.ts";
import type { Problem } from "./portable/problems.ts";
import type { Program } from "./programs.ts";
import { sceneUnits } from "./scene-copy.ts";
import { candidatesFor, warnAbout } from "./uniform-names.ts";
import { isSampler, sampler2D, targetsOfSamplers } from "./uniform-types.ts";

/** Samplers that nothing feeds count down from here, one unit to a type: GL refuses a draw if two types share a unit. */
const lastSpareUnit = 7;
/** Those that scripts feed. The engine stays below, and the scene's copies are above. See addons/shader-feed/feed.h. */
const modUnits = { first: 8, count: 6 };
const textureUnits = 32;

/** The unit of one of a Cg program's samplers. */
export function cgUnitOf({ handle }: Program, name: string): number | undefined {
  const parameter = cg.findParameter(handle, name);
  const unit = ((parameter && cg.textureEnum(parameter)) ?? 0) - GL.TEXTURE0;
  return unit >= 0 && unit < textureUnits ? unit : undefined;
}

function findUnit(linked: Linked, { name, type }: ActiveUniform): number | undefined {
  if (Object.hasOwn(sceneUnits, name))
    return type === sampler2D ? sceneUnits[name as keyof typeof sceneUnits] : undefined;
  for (const candidate of candidatesFor(linked, name)) {
    const unit = cgUnitOf(candidate.program, candidate.name);
    if (unit !== undefined) return unit;
  }
  return undefined;
}

/** Points each sampler at its texture unit, and gives those that are left to a script. Undefined if GL would not draw. */
export function setSamplers(gl: GlContext, linked: Linked, problems: Problem[]): ActiveUniform[] | undefined {
  const settable: ActiveUniform[] = [];
  const typeByUnit = new Map<number, number>();
  const unfedTypes: number[] = [];
  const before = gl.integer(GL.CURRENT_PROGRAM);
  gl.call("glUseProgram", linked.name);
  let usable = true;
  for (const uniform of linked.uniforms.filter(({ type }) => isSampler(type))) {
    const { type, location, length } = uniform;
    let unit = length === 1 ? findUnit(linked, uniform) : undefined;
    const isSettable = length === 1 && targetsOfSamplers.has(type) && !uniform.name.startsWith("mg_");
    if (unit === undefined && isSettable && settable.length < modUnits.count)
      unit = modUnits.first + settable.push(uniform) - 1;
    if (unit === undefined) {
      const reason = isSettable
        ? `a pair of programs can have ${modUnits.count} samplers of its own`
        : "it is no built-in, no sampler of the program, and no lone sampler2D or sampler2DArray";
      problems.push(...warnAbout(linked, uniform, `gets no texture: ${reason}`));
      if (!unfedTypes.includes(type)) unfedTypes.push(type);
      unit = lastSpareUnit - unfedTypes.indexOf(type);
    }
    if ((typeByUnit.get(unit) ?? type) !== type) {
      const clash = warnAbout(linked, uniform, `shares texture unit ${unit} with a sampler of another type`);
      problems.push(...clash.map((problem) => ({ ...problem, level: "error" as const })));
      usable = false;
    }
    typeByUnit.set(unit, type);
    for (let index = 0; index < length; index++) gl.call("glUniform1i", location + index, unit);
  }
  gl.call("glUseProgram", before);
  return usable ? settable : undefined;
}
