import { memoryLog } from "@melange/core";
import { BadImage, checkPng } from "@melange/mirage/draw";
import { type Effect, EffectError, effectIni, ShaderText, Stack } from "@melange/mirage/postfx";
import { attempt, type Problem, readTagTable } from "@melange/mirage/shaders";
import { Harness } from "@melange/sandbox/testing";
import { openShaders } from "@melange/sdk/testing";
import type { ModFolder } from "@melange/thumper";
import { errorAt, type Finding, warningAt } from "../finding.ts";

/** Reads what the game reads before it asks the driver to compile. */
function problemWith({ problem, recipe }: Effect): string | undefined {
  if (recipe?.kind !== "files") return problem;
  const { files, definition } = recipe;
  try {
    for (const pass of definition.passes) new ShaderText(files, pass);
    for (const { file, line } of definition.textures) {
      const place = `${effectIni}(${line}): `;
      try {
        checkPng(files.bytes(file, place));
      } catch (error) {
        throw error instanceof BadImage ? new EffectError(`${place}${file} ${error.message}`) : error;
      }
    }
    return undefined;
  } catch (error) {
    if (error instanceof EffectError) return error.message;
    throw error;
  }
}

export function checkEffects(mod: ModFolder): Finding[] {
  using host = new Harness();
  const stack = new Stack();
  using _opened = stack.open(host.ini, host.log.category("postfx"));
  stack.setMods([mod]);
  return stack.effects.flatMap((effect) => {
    const problem = problemWith(effect);
    if (!problem) return [];
    const [, file = effectIni, line = 1, text = problem] = /^(.+?)\((\d+)\): (.*)/s.exec(problem) ?? [];
    return errorAt(`postfx/${effect.id.slice(mod.id.length + 1)}/${file}`, Number(line), text);
  });
}

export function checkShaders(mod: ModFolder): Finding[] {
  using library = openShaders([mod], memoryLog().category("shaders"));
  // Asking for them reads the folder.
  void library.mods;
  const problems: Problem[] = library.problems.current;
  const file = mod.manifest.graphics.textureTags;
  if (file) attempt(problems, () => readTagTable({ id: mod.id, dir: mod.dir, file }));
  return problems.map(({ level, file, line, text }) =>
    (level === "error" ? errorAt : warningAt)(file, line || 1, text),
  );
}
