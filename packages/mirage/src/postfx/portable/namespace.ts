import { ApiError, defineFunction, defineNamespace, type Input, type Mod, type Namespace, t } from "@melange/sandbox";
import { effectStages } from "./definition.ts";
import type { Effect } from "./effect.ts";
import { unchanged } from "./param.ts";
import type { Stack } from "./stack.ts";

const maxValues = 16;

const numberOrList: Input<number | number[]> = {
  lua: "number|number[]",
  ts: "number | readonly number[]",
  expected: "a number or a list of numbers",
  number: (value) => value,
  table(table): number[] {
    const values: number[] = [];
    // No parameter has more than four components.
    for (let index = 0, length = Math.min(table.length, 4); index < length; index++)
      values.push(table.item(index, t.number));
    if (values.length === 0) throw new ApiError("the list is empty");
    return values;
  },
};

const more = t.optional(t.number, unchanged);
const names = [
  ["id", t.string],
  ["param", t.string],
] as const;
const setting = [...names, ["v1", numberOrList], ["v2", more], ["v3", more], ["v4", more]] as const;

const row = t.record({
  id: t.string,
  title: t.string,
  stage: t.choice(...effectStages),
  order: t.integer,
  enabled: t.boolean,
  failed: t.boolean,
  own: t.boolean,
});

export function postFxNamespace(stack: Stack): Namespace {
  function ownEffect(mod: Mod, id: string): Effect | undefined {
    const effect = stack.get(id);
    if (effect ? effect.modId === mod.id : id.startsWith(`${mod.id}/`)) return effect;
    throw new ApiError(`a mod can change only its own effects, whose ids start with "${mod.id}/"`);
  }

  const doc = "Post-processing effects. A mod can read all of them, and change its own: `<mod id>/<folder>`.";
  return defineNamespace("postfx", doc, {
    list: defineFunction({
      doc: "Every effect, in running order.",
      params: [],
      returns: t.array(row),
      run: (mod) =>
        stack.effects.map(({ id, modId, title, stage, order, enabled, failed }) => {
          return { id, title, stage, order, enabled, failed, own: modId === mod.id };
        }),
    }),
    enable: defineFunction({
      doc: "Switches an effect on or off, and saves that. False if there is no such effect.",
      params: [
        ["id", t.string],
        ["on", t.flag],
      ],
      returns: t.boolean,
      run(mod, id, on) {
        const effect = ownEffect(mod, id);
        if (effect) stack.setEnabled(effect, on);
        return effect !== undefined;
      },
    }),
    setParam: defineFunction({
      doc:
        "Sets a parameter from numbers or one list of them, and saves it. A component that is left out or is not " +
        "finite keeps its value. False if there is no such effect or parameter.",
      params: setting,
      returns: t.boolean,
      run(mod, id, name, first, y, z, w) {
        const effect = ownEffect(mod, id);
        const param = effect?.param(name);
        if (effect && param) stack.setParam(effect, param, typeof first === "number" ? [first, y, z, w] : first);
        return param !== undefined;
      },
    }),
    setTransient: defineFunction({
      doc: "As `setParam`, but nothing is saved: for values that change in every frame. A reload of the effect keeps it.",
      params: setting,
      returns: t.boolean,
      interruptible: true,
      run(mod, id, name, first, y, z, w) {
        const param = ownEffect(mod, id)?.param(name);
        if (param === undefined) return false;
        if (typeof first === "number") param.setTransient(first, y, z, w);
        else
          param.setTransient(first[0] as number, first[1] ?? unchanged, first[2] ?? unchanged, first[3] ?? unchanged);
        return true;
      },
    }),
    getParam: defineFunction({
      doc: `The first \`n\` components (1, at most ${maxValues}) of a parameter, with 0 past its size. Nil if there is none.`,
      params: [...names, ["n", t.optional(t.integer, 1)]],
      returns: [["...", t.number]],
      typescript: "(id: string, param: string, n?: number): number[] | undefined",
      mayMiss: true,
      interruptible: true,
      run(_mod, id, name, count) {
        const param = stack.get(id)?.param(name);
        const length = Math.min(Math.max(count, 1), maxValues);
        return (
          param && (Array.from({ length }, (_, index) => (index < param.size ? param.values[index] : 0)) as [number])
        );
      },
    }),
  });
}
