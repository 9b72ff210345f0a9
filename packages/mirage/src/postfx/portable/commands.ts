import { type Command, CommandError, defineCommand } from "@melange/core";
import * as v from "valibot";
import type { Effect, EffectRow } from "./effect.ts";
import { parseDecimal } from "./numbers.ts";
import type { Stack } from "./stack.ts";

export const orderSchema = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));

/** `settled` resolves when the effects that are on have compiled or failed, so that a verb can tell which. */
export function postFxCommands(stack: Stack, settled: () => Promise<void>): Command[] {
  function find(id: string): Effect {
    const effect = stack.get(id);
    if (!effect) throw new CommandError(`There is no effect "${id}". "postfx.list" shows those of the mods in use.`);
    return effect;
  }

  async function outcome(effect: Effect): Promise<EffectRow> {
    await settled();
    return effect.row;
  }

  const id = v.string();
  const onOff = v.object({ on: v.boolean() });
  return [
    defineCommand({
      name: "postfx.list",
      summary: "Every effect in running order, with its state, parameters and GPU time.",
      run() {
        stack.askForTimes();
        return stack.effects.map(({ row }) => row);
      },
    }),
    defineCommand({
      name: "postfx.enable",
      summary: "Switches an effect on or off, and gives it once it has compiled or failed.",
      params: v.object({ id, on: v.boolean() }),
      words: ["id", "on"],
      run({ id, on }) {
        const effect = find(id);
        if (on && effect.enabled && effect.failed) stack.reload(effect);
        stack.setEnabled(effect, on);
        return outcome(effect);
      },
    }),
    defineCommand({
      name: "postfx.order",
      summary: "Sets an effect's order. Lower runs first.",
      params: v.object({ id, order: orderSchema }),
      words: ["id", "order"],
      run({ id, order }) {
        stack.setOrder(find(id), order);
        return find(id).row;
      },
    }),
    defineCommand({
      name: "postfx.param",
      summary: "Sets and saves a parameter from one to four numbers.",
      params: v.object({ id, name: v.string(), values: v.union([v.string(), v.array(v.number())]) }),
      words: ["id", "name", "values"],
      run({ id, name, values }) {
        const effect = find(id);
        const param = effect.param(name);
        if (!param) {
          const names = effect.params.map(({ definition }) => definition.name).join(", ");
          throw new CommandError(`${id} has no parameter "${name}". It has: ${names || "none"}.`);
        }
        const numbers = String(values)
          .trim()
          .split(/[\s,]+/)
          .map(parseDecimal);
        if (numbers.length > param.size || numbers.includes(undefined)) {
          const count = param.size === 1 ? "one number" : `up to ${param.size} numbers`;
          throw new CommandError(`${name} takes ${count}, with a point for decimals, not "${values}".`);
        }
        stack.setParam(effect, param, numbers as number[]);
        return param.shown;
      },
    }),
    defineCommand({
      name: "postfx.reload",
      summary: "Reads an effect's files again, or those of all effects.",
      params: v.object({ id: v.optional(id) }),
      words: ["id"],
      async run({ id }) {
        const effect = id === undefined ? undefined : find(id);
        stack.reload(effect);
        await settled();
        return effect?.row ?? stack.effects.map(({ row }) => row);
      },
    }),
    defineCommand({
      name: "postfx.bypass",
      summary: "Leaves all effects out, or brings them back.",
      params: onOff,
      words: ["on"],
      async run({ on }) {
        stack.bypass = on;
        await settled();
        return on;
      },
    }),
    defineCommand({
      name: "postfx.compare",
      summary: "Shows the left half of the picture without the effects.",
      params: onOff,
      words: ["on"],
      run({ on }) {
        stack.compare = on;
        return on;
      },
    }),
  ];
}
