import { describeError, type Guard } from "@melange/core";
import { ApiError, type ImportableModule, type Importer } from "@melange/sandbox";
import * as v from "valibot";
import { orderSchema } from "./commands.ts";
import { EffectError, effectStages, type Placement } from "./definition.ts";
import type { CodeFrame, Recipe } from "./effect.ts";
import type { Stack } from "./stack.ts";

const maxPerMod = 32;

const passSchema = v.strictObject({
  name: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "it must be letters, digits, - and _")),
  title: v.optional(v.pipe(v.string(), v.maxLength(200))),
  stage: v.optional(v.picklist(effectStages), "PostWorld"),
  order: v.optional(orderSchema, 0),
  enabled: v.optional(v.boolean(), true),
  depth: v.optional(v.boolean(), false),
});

type Draw = (frame: CodeFrame) => void;

function guardedDraw({ callback }: Importer, draw: Draw): Draw {
  let lastFault = "it ran out of time or memory";
  const held = callback((frame: CodeFrame): void => {
    try {
      draw(frame);
    } catch (error) {
      lastFault = describeError(error);
      throw error;
    }
  });
  return (frame) => {
    held.call(frame);
    if (held.disabled) throw new EffectError(`its function keeps failing: ${lastFault}`);
  };
}

/** `melange:postfx`, for TypeScript mods with Deep Desert. */
export function postFxModule(stack: Stack, guard: Guard): ImportableModule {
  /** By id, oldest first: a reload starts the new version before it ends the old, and keeps the old if the new fails. */
  const versions = new Map<string, { placement: Placement; recipe: Recipe }[]>();

  function create(importer: Importer): object {
    const { mod } = importer;
    const names = new Set<string>();

    function withdraw(name: string, recipe: Recipe): void {
      const id = `${mod.id}/${name}`;
      const left = versions.get(id)?.filter((version) => version.recipe !== recipe) ?? [];
      const newest = left.at(-1);
      if (newest) {
        versions.set(id, left);
        stack.setCodePass(mod.id, name, newest.placement, newest.recipe);
      } else {
        versions.delete(id);
        stack.removeCodePass(id);
      }
    }

    function addPass(options: unknown, draw: unknown): string {
      const parsed = v.safeParse(passSchema, options);
      if (!parsed.success)
        throw new ApiError(`addPass: ${v.getDotPath(parsed.issues[0]) ?? "options"}: ${parsed.issues[0].message}`);
      if (typeof draw !== "function") throw new ApiError("addPass: draw must be a function");
      const { name, title = name, depth, ...rest } = parsed.output;
      const id = `${mod.id}/${name}`;
      return guard.shield(() => {
        if (names.has(name) || stack.get(id)?.files) throw new ApiError(`addPass: there is an effect ${id} already`);
        if (names.size >= maxPerMod) throw new ApiError(`addPass: a mod can add at most ${maxPerMod} passes`);
        const placement = { title, ...rest };
        const recipe: Recipe = { kind: "code", depth, draw: guardedDraw(importer, draw as Draw) };
        names.add(name);
        versions.set(id, [...(versions.get(id) ?? []), { placement, recipe }]);
        stack.setCodePass(mod.id, name, placement, recipe);
        mod.onDispose(() => withdraw(name, recipe));
        return id;
      });
    }

    return { addPass };
  }

  return { specifier: "melange:postfx", create };
}
