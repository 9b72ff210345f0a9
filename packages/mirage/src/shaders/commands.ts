import { type Command, CommandError, defineCommand } from "@melange/core";
import { boolean, number, object, optional, string, union } from "valibot";
import { parseDecimal, shortest } from "../postfx/portable/numbers.ts";
import { isFxaaOn, setFxaa } from "./fxaa.ts";
import { describeProblem } from "./portable/problems.ts";
import type { Slider } from "./portable/sliders.ts";
import type { ShaderMods } from "./shader-mods.ts";

const program = { file: string(), entry: string() };

function parseValues(text: string, { row, values }: Slider): number[] {
  const numbers = text
    .trim()
    .split(/[\s,]+/)
    .map(parseDecimal);
  if (numbers.length <= values.length && !numbers.includes(undefined)) return numbers as number[];
  throw new CommandError(`${row.name} is a ${row.type}: give at most ${values.length} number(s), not "${text}".`);
}

export function shaderCommands(shaders: ShaderMods): Command[] {
  const { library } = shaders;
  return [
    defineCommand({
      name: "shaders.list",
      summary: "Gives the game's Cg programs, and what mods have done to each.",
      run: () => shaders.rows(),
    }),
    defineCommand({
      name: "shaders.reload",
      summary: "Reloads the programs with this text in their file, entry or includes, or all of them. Gives how many.",
      params: object({ text: optional(string(), "") }),
      words: ["text"],
      run: ({ text }) => shaders.reload(text),
    }),
    defineCommand({
      name: "shaders.param",
      summary: "Gives a slider of a params.ini, after setting it if there are values.",
      params: object({ ...program, name: string(), values: optional(union([string(), number()])) }),
      words: ["file", "entry", "name", "values"],
      run({ file, entry, name, values }) {
        const slider = library.sliders.get(file, entry, name) ?? library.sliders.of({ file, entry }).get(name);
        if (!slider) throw new CommandError(`No params.ini declares ${name} for ${file}:${entry}.`);
        if (values !== undefined) library.sliders.set(slider, parseValues(String(values), slider));
        return [...slider.values].map(shortest);
      },
    }),
    defineCommand({
      name: "shaders.glsl",
      summary: "Switches a GLSL replacement on or off, and saves that.",
      params: object({ ...program, on: boolean() }),
      words: ["file", "entry", "on"],
      run({ on, ...name }) {
        const replacement = library.replacements.find(name);
        if (!replacement) throw new CommandError(`No mod has a GLSL replacement for ${name.file}:${name.entry}.`);
        library.replacements.setEnabled(replacement, on);
      },
    }),
    defineCommand({
      name: "shaders.errors",
      summary: "Gives the last 64 errors and warnings of shader mods, oldest first.",
      run() {
        const current = new Set(library.problems.current.map(describeProblem));
        // Of a problem that came back, only the newest record is current.
        return library.problems.history
          .toReversed()
          .map((problem) => ({
            ...problem,
            mod: problem.mod ?? null,
            current: current.delete(describeProblem(problem)),
          }))
          .toReversed();
      },
    }),
    defineCommand({
      name: "tags.stats",
      summary: "Gives the game's textures with their digests and tags, and how many draws had a tag.",
      run: () => shaders.tagStats,
    }),
    defineCommand({
      name: "shaders.fxaa",
      summary: "Gives whether the game's FXAA is on, after switching it if told to.",
      params: object({ on: optional(boolean()) }),
      words: ["on"],
      run({ on }) {
        const obstacle = on === undefined ? undefined : setFxaa(on);
        if (obstacle) throw new CommandError(obstacle);
        return isFxaaOn();
      },
    }),
  ];
}
