import { type Command, CommandError, defineCommand } from "@melange/core";
import * as v from "valibot";
import type { Effect, EffectRow } from "./effect.ts";
import { parseDecimal } from "./numbers.ts";
import type { Stack } from "./stack.ts";

export const orderSchema = v.pipe(v.number(), v.integer(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));

/** A verb gives up waiting after these, as when the game draws no scene or the driver has no timers. */
const compiling = { frames: 600, milliseconds: 10_000 };
const timing = { frames: 12, milliseconds: 0 };

export function postFxCommands(stack: Stack, nextFrame: () => Promise<void>): Command[] {
  async function waitWhile(patience: typeof timing, isPending: (effect: Effect) => boolean): Promise<void> {
    const deadline = performance.now() + patience.milliseconds;
    for (let left = patience.frames; stack.effects.some(isPending); left--) {
      if (left <= 0 && performance.now() >= deadline) return;
      await nextFrame();
    }
  }

  /** Once the effects that are on have compiled or failed, and the picture shows it. */
  async function settled(also?: Effect): Promise<void> {
    await nextFrame();
    await waitWhile(
      compiling,
      (effect) => (effect.enabled || effect === also) && !effect.failed && effect.prepared !== effect.recipe,
    );
    await nextFrame();
  }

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
      async run() {
        stack.askForTimes();
        if (!stack.bypass) await waitWhile(timing, ({ state, gpuMs }) => state === "running" && gpuMs === undefined);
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
        return outcome(find(id));
      },
    }),
    defineCommand({
      name: "postfx.param",
      summary: "Sets and saves a parameter from one to four numbers.",
      params: v.object({ id, name: v.string(), values: v.union([v.string(), v.array(v.number())]) }),
      words: ["id", "name", "values"],
      async run({ id, name, values }) {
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
        await settled();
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
        await settled(effect);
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
      async run({ on }) {
        stack.compare = on;
        await settled();
        return on;
      },
    }),
  ];
}
