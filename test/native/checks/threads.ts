import { deepEqual, equal } from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import { hookFunction, i32, memory, missedCalls, observeFunction, textPointer } from "@melange/native";
import { at, call, check, fromGame, ints } from "../harness.ts";

check("on another thread the original runs alone, and the call is counted", async (owned) => {
  const missed: number[] = [];
  owned.use(missedCalls.on((_, total) => void missed.push(total)));
  owned.use(hookFunction(ints("text_length", 1), { onEnter: (entering) => entering.skip(0) }));
  equal(await fromGame("length_on_another_thread"), 9);
  await nextTurn();
  deepEqual(missed, [1]);
});

check("an observer gets a copy of a call on another thread, text included", async (owned) => {
  const text = textPointer(256, (bytes) => Buffer.from(bytes).toString());
  const target = {
    address: at("text_length"),
    startsWith: "",
    convention: "cdecl",
    params: [text],
    returns: i32,
  } as const;
  const heard: unknown[] = [];
  owned.use(observeFunction(target, (observed) => void heard.push(observed.arg(0)), { textArgument: 0 }));
  await fromGame("length_on_another_thread");
  await nextTurn();
  deepEqual(heard, ["from afar"]);
});

check("a hook comes and goes while another thread runs the function", () => {
  call("start_hammering", at("plus_one"));
  for (let round = 0; round < 500; round++) hookFunction(ints("plus_one", 1), {})[Symbol.dispose]();
  memory.setU32(at("hammering"), 0);
  equal(memory.u32(at("wrong_results")), 0);
});
