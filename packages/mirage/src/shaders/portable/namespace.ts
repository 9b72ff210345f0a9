import { ApiError, defineFunction, defineNamespace, type Namespace, t } from "@melange/sandbox";
import type { Textures } from "../../draw/portable/textures.ts";
import type { Library } from "./library.ts";

const unchanged = t.optional(t.number, Number.NaN);
const program = [
  ["file", t.string],
  ["entry", t.string],
] as const;

const withExtension = (file: string): string => (file.includes(".") ? file : `${file}.cg`);

export function shadersNamespace(library: Library, textures: Textures): Namespace {
  return defineNamespace("shaders", "Controls the mod's own changes to the game's shaders.", {
    setParam: defineFunction({
      doc:
        "Sets a slider of the mod's own `shaders/params.ini`. `entry` is the pattern as its section spells it. A " +
        "component that is left out or is not finite keeps its value. It is neither clamped nor saved.",
      params: [
        ...program,
        ["name", t.string],
        ["v1", t.number],
        ["v2", unchanged],
        ["v3", unchanged],
        ["v4", unchanged],
      ],
      run(mod, file, entry, name, x, y, z, w) {
        const { sliders } = library;
        const slider = sliders.get(file, entry, name);
        if (!slider?.mods.includes(mod.id)) {
          throw new ApiError(`the mod's params.ini does not declare ${name} under [${file}:${entry}]`);
        }
        sliders.set(slider, [x, y, z, w]);
      },
    }),
    gameParam: defineFunction({
      doc:
        "The numbers that the game last gave a uniform of one of its Cg programs, a matrix row by row; zeros before it " +
        "has. Nil if there is no such program or uniform, or for a sampler.",
      params: [...program, ["name", t.string]],
      returns: t.maybe(t.array(t.number)),
      run: (_mod, file, entry, name) => library.gameValue?.({ file: withExtension(file), entry }, name),
    }),
    enableGlsl: defineFunction({
      doc:
        "Pauses or resumes one of the mod's own `shaders/<File>.<Entry>.glsl`, from the next frame on. While it is " +
        "paused the game's program draws. It is not saved.",
      params: [...program, ["on", t.flag]],
      run(mod, file, entry, on) {
        if (library.replacements.setPaused(mod, { file: withExtension(file), entry }, !on)) return;
        throw new ApiError(`the mod has no GLSL replacement for ${file}:${entry}`);
      },
    }),
    setTexture: defineFunction({
      doc:
        "Has a sampler of the mod's own GLSL replacements read one of its textures, or with nil a neutral grey again. " +
        "`entry` may have `*` and `?`. False while GLSL replacements are off.",
      params: [...program, ["sampler", t.string], ["texture", t.optional(t.integer, 0)]],
      returns: t.boolean,
      run(mod, file, entry, sampler, id) {
        if (!/^(?!gl_|mg_)[A-Za-z_]\w{0,62}$/.test(sampler)) {
          throw new ApiError(`"${sampler.slice(0, 70)}" is not a GLSL name, or starts with gl_ or mg_`);
        }
        const programs = { file: withExtension(file), entry };
        if (!library.replacements.isShipped(mod.id, programs)) {
          throw new ApiError(`the mod has no GLSL replacement for ${file}:${entry}`);
        }
        library.samplers.set(mod, programs, sampler, id === 0 ? undefined : textures.own(mod, id));
        return library.samplers.usable;
      },
    }),
  });
}
