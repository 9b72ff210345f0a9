import { type ActiveUniform, GL, type GlContext } from "@melange/gl";
import * as cg from "./cg.ts";
import type { Linked } from "./linker.ts";
import type { Problem } from "./portable/problems.ts";
import { sceneUnits } from "./scene-copy.ts";
import { candidatesFor, warnAbout } from "./uniform-names.ts";
import { isSampler, sampler2D } from "./uniform-types.ts";

/** Samplers that nothing feeds count down from here, one unit to a type: GL refuses a draw if two types share a unit. */
const lastSpareUnit = 13;
const textureUnits = 32;

function findUnit(linked: Linked, { name, type }: ActiveUniform): number | undefined {
  if (Object.hasOwn(sceneUnits, name))
    return type === sampler2D ? sceneUnits[name as keyof typeof sceneUnits] : undefined;
  for (const candidate of candidatesFor(linked, name)) {
    const parameter = cg.findParameter(candidate.program.handle, candidate.name);
    const unit = ((parameter && cg.textureEnum(parameter)) ?? 0) - GL.TEXTURE0;
    if (unit >= 0 && unit < textureUnits) return unit;
  }
  return undefined;
}

/** Points each sampler at its texture unit. False if GL would refuse to draw with them. */
export function setSamplers(gl: GlContext, linked: Linked, problems: Problem[]): boolean {
  const typeByUnit = new Map<number, number>();
  const unfedTypes: number[] = [];
  const before = gl.integer(GL.CURRENT_PROGRAM);
  gl.call("glUseProgram", linked.name);
  let usable = true;
  for (const uniform of linked.uniforms.filter(({ type }) => isSampler(type))) {
    const { type, location, length } = uniform;
    let unit = length === 1 ? findUnit(linked, uniform) : undefined;
    if (unit === undefined) {
      problems.push(...warnAbout(linked, uniform, "gets no texture: it is no built-in, and no sampler of the program"));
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
  return usable;
}
