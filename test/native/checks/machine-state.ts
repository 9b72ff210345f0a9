import { deepEqual, equal } from "node:assert/strict";
import { existsSync } from "node:fs";
import { hookFunction, hookInstruction } from "@melange/native";
import { at, call, check, fromGame, ints } from "../harness.ts";

const fixtureControls = 0x0c7f_ffc0;

check("the game's x87 stack, control words, SSE registers and flags survive a hook", async (owned) => {
  let sum = 0;
  owned.use(
    hookInstruction({ address: at("float_site"), startsWith: "b8" }, () => {
      for (let index = 1; index < 1000; index++) sum += Math.sin(index) % 0.3;
      call("float_controls");
    }),
  );
  equal(await fromGame("keeps_floats"), 1);
  equal(Number.isFinite(sum) && sum !== 0, true);
});

check("the game's control words are intact after boot, and in force in calls from JavaScript", async () => {
  deepEqual([await fromGame("float_controls"), call("float_controls")], [fixtureControls, fixtureControls]);
});

check("the game's rounding does not reach JavaScript", async (owned) => {
  const results: number[] = [];
  owned.use(
    hookFunction(ints("plus_one", 1), {
      onEnter(entering) {
        results.push(entering.arg(0) / 10);
        call("sub_cdecl", 0, 0);
        results.push(entering.arg(0) / 10, (entering.arg(0) * 2.5e-308) / 4);
      },
    }),
  );
  await fromGame("plus_one", 1);
  deepEqual(results, [0.1, 0.1, 6.25e-309]);
});

check("the last error survives a hook", async (owned) => {
  owned.use(hookFunction(ints("sub_cdecl", 2), { onEnter: () => void existsSync("Q:\\nothing") }));
  equal(await fromGame("keeps_last_error"), 1234);
});

for (const [what, outer, inner, argument, escaped] of [
  ["an SEH exception", "catch_error", "raise_error", () => 1, 77],
  ["a longjmp", "catch_jump", "jump_out", () => at("jump_out"), 55],
] as const) {
  check(`${what} crosses a hooked function, dropping only its leave`, async (owned) => {
    const events: string[] = [];
    for (const name of [outer, inner]) {
      const onEnter = () => void events.push(`+${name}`);
      owned.use(hookFunction(ints(name, 1), { onEnter, onLeave: () => void events.push(`-${name}`) }));
    }
    equal(await fromGame(outer, argument()), escaped);
    equal(await fromGame(inner, 0), inner === "jump_out" ? 0 : 1);
    deepEqual(events, [`+${outer}`, `+${inner}`, `-${outer}`, `+${inner}`, `-${inner}`]);
  });
}

check("leaves that were jumped past do not pile up", (owned) => {
  let leaves = 0;
  owned.use(hookFunction(ints("jump_out", 1), { onLeave: () => void leaves++ }));
  for (let round = 0; round < 3000; round++) call("catch_jump", at("jump_out"));
  call("jump_out", 0);
  equal(leaves, 1);
});

check("the crash filter, error mode, standard handles and environment stay the game's", async () => {
  equal(await fromGame("process_is_untouched"), 1);
  equal(process.env.NODE_OPTIONS, undefined);
});
