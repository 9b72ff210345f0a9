import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { guard, hookFunction, win32 } from "@melange/native";
import { call, check, fromGame, ints } from "../harness.ts";

const sleep = win32<[number], void>("kernel32", "void __stdcall Sleep(uint32_t)");

function spin(): never {
  for (;;) {
    try {
      for (;;);
    } catch {}
  }
}

check("the guard stops an endless loop, and passes results and errors on", () => {
  equal(guard.run(20, spin), "time");
  equal(
    guard.run(20, () => {}),
    undefined,
  );
  throws(() => guard.run(20, () => JSON.parse("{")), SyntaxError);
});

check("the guard counts CPU time, not a stall", () => {
  equal(
    guard.run(50, () => sleep(300)),
    undefined,
  );
});

check("a stop waits for shielded code, and never cuts it in two", () => {
  let [begun, ended] = [0, 0];
  const work = () => {
    begun++;
    for (const until = performance.now() + 0.2; performance.now() < until; );
    ended++;
  };
  for (let round = 0; round < 10; round++) {
    const stop = guard.run(1, () => {
      for (;;) guard.shield(work);
    });
    deepEqual([stop, ended], ["time", begun]);
  }
});

check("a stop in a nested run unwinds to the outermost", () => {
  const stop = guard.run(20, () => {
    for (;;) guard.shield(() => guard.run(10_000, spin));
  });
  equal(stop, "time");
});

check("a stop inside a hook inside mod code lets the game's call finish", (owned) => {
  owned.use(hookFunction(ints("plus_one", 1), { onEnter: () => void guard.run(10_000, spin) }));
  const stop = guard.run(20, () => {
    for (;;) call("plus_one", 1);
  });
  deepEqual([stop, call("sub_cdecl", 3, 1)], ["time", 2]);
});

check("a stop inside a hook leaves the hook working", async (owned) => {
  owned.use(hookFunction(ints("plus_one", 1), { onEnter: (entering) => guard.run(20, spin) && entering.setArg(0, 5) }));
  deepEqual([await fromGame("plus_one", 0), await fromGame("plus_one", 0)], [6, 6]);
});

for (const [what, make] of [
  ["objects", () => ({ a: [1.5, 2.5], b: {} })],
  ["arrays", () => new Array(100_000).fill(0.5)],
  ["large buffers", () => new ArrayBuffer(1 << 20)],
  ["tiny buffers", () => new Uint8Array(8).buffer],
  ["one huge buffer", () => new ArrayBuffer(1 << 30)],
] as const) {
  check(`the guard stops a hoard of ${what}, and the memory comes back`, () => {
    const stop = guard.run(30_000, () => {
      const hoard = [];
      for (;;) {
        try {
          hoard.push(make());
        } catch {}
      }
    });
    equal(stop, "memory");
    guard.collectGarbage();
    ok(guard.heapBytes() < 30e6 && guard.bufferBytes() < 10e6, `${guard.heapBytes()}, ${guard.bufferBytes()}`);
  });
}

check("the guard lets garbage pass", () => {
  const stop = guard.run(30_000, () => {
    for (let round = 0; round < 400; round++) new Uint8Array(1 << 20).fill(1);
  });
  equal(stop, undefined);
});
