import { deepEqual, equal, throws } from "node:assert/strict";
import {
  addressOf,
  f32,
  formatBytes,
  HookError,
  hookFunction,
  IdFilter,
  memory,
  patchBytes,
  u64,
  win32,
} from "@melange/native";
import { at, call, check, fromGame, handlerErrors, ints, originalsRun } from "../harness.ts";

const codeOf = (name: string) => formatBytes(memory.bytes(at(name), 12));
const problem = (kind: string) => (error: unknown) => error instanceof HookError && error.problem === kind;

for (const [convention, pops] of [
  ["cdecl", 0],
  ["stdcall", 8],
  ["thiscall", 4],
  ["fastcall", 0],
] as const) {
  const target = () => ints(`sub_${convention}`, 2, convention);
  const second = convention === "thiscall" ? 9 : 4;

  check(`${convention}: entry and leave see and change arguments and result, and the stack balances`, async (owned) => {
    const seen: number[] = [];
    owned.use(
      hookFunction(target(), {
        onEnter(entering) {
          seen.push(entering.arg(0), entering.arg(1));
          entering.setArg(0, 100);
          entering.setArg(1, 1);
          return "state";
        },
        onLeave(leaving, state) {
          equal(state, "state");
          leaving.result = -leaving.result;
        },
      }),
    );
    equal(await fromGame("balance", target().address), pops);
    deepEqual([seen, memory.i32(at("balance_result"))], [[9, second], -99]);
  });

  check(`${convention}: skip returns without the original, and the stack balances`, async (owned) => {
    owned.use(hookFunction(target(), { onEnter: (entering) => entering.skip(123) }));
    equal(await originalsRun(async () => equal(await fromGame("balance", target().address), pops)), 0);
    equal(memory.i32(at("balance_result")), 123);
  });
}

check("a float result is read, replaced or supplied with exactly one value on the x87 stack", async (owned) => {
  const half = { address: at("half"), startsWith: "", convention: "cdecl", params: [f32], returns: f32 } as const;
  const results: number[] = [];
  owned.use(hookFunction(half, { onLeave: (leaving) => void results.push(leaving.result) }));
  owned.use(
    hookFunction(half, {
      onLeave: (leaving) => {
        leaving.result += 0.5;
      },
    }),
  );
  equal(await fromGame("x87_depth_after", half.address), 1);
  owned.use(hookFunction(half, { onEnter: (entering) => entering.skip(1) }));
  owned.use(hookFunction(half, { onEnter: (entering) => entering.skip(entering.arg(0) * 3) }));
  equal(await fromGame("x87_depth_after", half.address), 1);
  deepEqual(results, [4.5, 24.5]);
});

check("a 64-bit result is replaced", (owned) => {
  const twice = { address: at("twice"), startsWith: "", convention: "stdcall", params: [u64], returns: u64 } as const;
  const seen: bigint[] = [];
  owned.use(hookFunction(twice, { onLeave: (leaving) => void seen.push(leaving.result) }));
  owned.use(
    hookFunction(twice, {
      onLeave: (leaving) => {
        leaving.result <<= 32n;
      },
    }),
  );
  call("balance", twice.address);
  deepEqual(seen, [18n << 32n]);
});

check("hooks chain in order, and the last removal restores the code", () => {
  const before = codeOf("plus_one");
  const order: string[] = [];
  const add = (name: string) =>
    hookFunction(
      { ...ints("plus_one", 1), startsWith: "b8 01 ?? 00 00 03" },
      { onEnter: () => void order.push(`+${name}`), onLeave: () => void order.push(`-${name}`) },
    );
  const [a, b] = [add("a"), add("b")];
  equal(call("plus_one", 1), 2);
  a[Symbol.dispose]();
  call("plus_one", 1);
  b[Symbol.dispose]();
  call("plus_one", 1);
  deepEqual([order, codeOf("plus_one")], [["+a", "+b", "-b", "-a", "+b", "-b"], before]);
});

check("a hook removes itself while its function is running", () => {
  let leaves = 0;
  const hook = hookFunction(ints("recurse", 1), {
    onEnter: (entering) => void (entering.arg(0) === 2 && hook[Symbol.dispose]()),
    onLeave: () => void leaves++,
  });
  deepEqual([call("recurse", 5), leaves], [5, 0]);
});

check("recursion pairs each leave with its entry, even past the limit", async (owned) => {
  let [entries, leaves] = [0, 0];
  owned.use(
    hookFunction(ints("recurse", 1), {
      onEnter(entering) {
        entries++;
        return entering.arg(0);
      },
      onLeave(leaving, depth) {
        leaves++;
        equal(leaving.result, depth);
      },
    }),
  );
  equal(await fromGame("recurse", 1500), 1500);
  deepEqual([entries, leaves], [1024, 1024]);
});

check("a handler calls a hooked function without losing its own call", async (owned) => {
  owned.use(hookFunction(ints("sub_cdecl", 2), { onEnter: () => 1, onLeave: (leaving) => void leaving.result++ }));
  owned.use(
    hookFunction(ints("plus_one", 1), {
      onEnter: () => 10,
      onLeave: (leaving, n) => {
        leaving.result += n;
      },
    }),
  );
  owned.use(
    hookFunction(ints("plus_one", 1), {
      onEnter: (entering) => entering.setArg(0, call("sub_cdecl", 50, 1) + entering.arg(0)),
      onLeave: (leaving) => {
        leaving.result = call("sub_cdecl", 200, 1) + leaving.result;
      },
    }),
  );
  equal(await fromGame("plus_one", 5), 266);
});

check("a tail call from one hooked function to another leaves both", async (owned) => {
  owned.use(
    hookFunction(ints("tail_call", 1), {
      onLeave: (leaving) => {
        leaving.result *= 10;
      },
    }),
  );
  owned.use(
    hookFunction(ints("plus_one", 1), {
      onLeave: (leaving) => {
        leaving.result += 2;
      },
    }),
  );
  equal(await fromGame("tail_call", 1), 40);
});

check("a relative call under the jump is moved", (owned) => {
  owned.use(hookFunction(ints("starts_with_call", 1), { onEnter: (entering) => entering.setArg(0, 41) }));
  equal(call("starts_with_call", 0), 42);
});

check("a site with other bytes, no code or too little of it is left alone", () => {
  const before = codeOf("plus_one");
  throws(() => hookFunction({ ...ints("plus_one", 1), startsWith: "55 8b ec" }, {}), /is b8 01 00, not 55 8b ec/);
  throws(() => hookFunction({ ...ints("plus_one", 1), address: 0x2000, startsWith: "55" }, {}), problem("unreadable"));
  throws(() => hookFunction(ints("too_short", 0), {}), problem("unmovable"));
  equal(codeOf("plus_one"), before);
});

check("patches that overlap are refused", (owned) => {
  owned.use(hookFunction(ints("plus_one", 1), {}));
  throws(() => patchBytes({ address: at("plus_one") + 1, startsWith: "01" }, [2]), problem("overlap"));
});

check("bytes that someone else has changed are not restored", () => {
  const write = win32<[number, number, Uint8Array, number, number], number>(
    "kernel32",
    "int __stdcall WriteProcessMemory(intptr_t, uintptr_t, void *, size_t, uintptr_t)",
  );
  const original = memory.bytes(at("plus_one"), 5);
  const hook = hookFunction(ints("plus_one", 1), {});
  write(-1, at("plus_one"), Uint8Array.of(0xb8, 7, 0, 0, 0), 5, 0);
  hook[Symbol.dispose]();
  equal(call("plus_one", 1), 8);
  write(-1, at("plus_one"), original, 5, 0);
});

check("a handler that throws is reported, and the original and the other handlers run", async (owned) => {
  const fail = () => {
    throw new Error("mine");
  };
  owned.use(hookFunction(ints("plus_one", 1), { onEnter: fail }));
  owned.use(hookFunction(ints("plus_one", 1), { onEnter: (entering) => entering.setArg(0, 4) }));
  equal(await fromGame("plus_one", 1), 5);
  equal(String(handlerErrors.pop()), "Error: mine");
});

check("a filter passes watched ids only, alone or beside another hook", (owned) => {
  const filter = new IdFilter(4);
  const message = Uint16Array.of(0, 0, 0);
  const heard: number[] = [];
  const send = (id: number) => {
    message[2] = id;
    equal(call("message_id", addressOf(message)), id);
  };
  filter.set(0x8123, true);
  owned.use(hookFunction(ints("message_id", 1), { filter, onEnter: () => void heard.push(message[2]!) }));
  for (let round = 0; round < 2; round++) {
    for (const id of [0x8122, 0x8123, 0xffff]) send(id);
    equal(call("message_id", 0), -1);
    owned.use(hookFunction(ints("message_id", 1), {}));
  }
  deepEqual(heard, [0x8123, 0x8123]);
});
