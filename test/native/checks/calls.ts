import { deepEqual, equal, ok, throws } from "node:assert/strict";
import {
  addressOf,
  allocate,
  CallBatch,
  f32,
  f64,
  field,
  i32,
  memory,
  NativeFault,
  nativeCallback,
  nativeFunction,
  struct,
  TailCall,
  u32,
  u64,
  win32,
} from "@melange/native";
import { at, call, check, fromGame, handlerErrors, ints } from "../harness.ts";

const oneInt = { convention: "cdecl", params: [i32], returns: i32 } as const;
const fault = (code: number) => (error: unknown) => error instanceof NativeFault && error.code === code;

for (const convention of ["cdecl", "stdcall", "thiscall", "fastcall"] as const) {
  check(`calls a ${convention} function`, () => {
    equal(nativeFunction(ints(`sub_${convention}`, 2, convention))(4, 9), -5);
  });

  check(`a ${convention} callback gets its arguments and balances the stack`, async (owned) => {
    const declared = ints(`sub_${convention}`, 2, convention);
    const callback = owned.use(nativeCallback(declared, (a, b) => a! * 10 + b!));
    const pops = await fromGame("balance", declared.address);
    equal(await fromGame("balance", callback.address), pops);
    equal(memory.i32(at("balance_result")), convention === "thiscall" ? 99 : 94);
    callback[Symbol.dispose]();
    equal(await fromGame("balance", callback.address), pops);
    equal(memory.i32(at("balance_result")), 0);
  });
}

check("passes and returns floats, doubles and 64-bit integers", () => {
  const mixed = {
    address: at("mixed"),
    convention: "fastcall",
    params: [f32, i32, f64, i32, i32],
    returns: f64,
  } as const;
  equal(nativeFunction(mixed)(0.5, 10, 0.25, 200, 3000), 3210.75);
  const twice = nativeFunction({ address: at("twice"), convention: "stdcall", params: [u64], returns: u64 });
  equal(twice(0x7fff_ffff_8000_0001n), 0xffff_ffff_0000_0002n);
  const half = nativeFunction({ address: at("half"), convention: "cdecl", params: [f32], returns: f32 });
  for (let index = 0; index < 20; index++) equal(half(index), index / 2);
});

check("a wrongly declared convention is an error, not a crash", () => {
  throws(() => nativeFunction(ints("sub_stdcall", 2))(1, 2), /popped 8 bytes/);
});

check("a fault comes back as an error", () => {
  throws(() => call("read_through", 16), fault(0xc000_0005));
  throws(() => nativeFunction({ ...oneInt, address: 0 })(1), fault(0xc000_0005));
  equal(call("sub_cdecl", 3, 1), 2);
});

check("a stack overflow comes back as an error, twice", () => {
  throws(() => call("recurse", -1), fault(0xc000_00fd));
  throws(() => call("recurse", -1), fault(0xc000_00fd));
});

check("an uncaught exception runs the callee's clean-up and comes back as an error", () => {
  const before = memory.i32(at("unwound"));
  throws(() => call("raise_error", 1), fault(0xe000_0001));
  equal(memory.i32(at("unwound")), before + 1);
  equal(call("catch_error", 1), 77);
});

check("a longjmp cannot leave a call that JavaScript waits for", async (owned) => {
  const callback = nativeCallback(oneInt, (value) => {
    throws(() => call("jump_out", value), NativeFault);
    return 9;
  });
  equal(await fromGame("catch_jump", owned.use(callback).address), 8);
});

check("a callback raises by a tail call, after JavaScript has returned", async (owned) => {
  const callback = owned.use(nativeCallback(oneInt, () => new TailCall(at("jump_out"))));
  equal(await fromGame("catch_jump", callback.address), 55);
});

check("calls and callbacks nest", (owned) => {
  const callback = nativeCallback(oneInt, (depth): number => (depth ? call("invoke", callback.address, depth - 1) : 7));
  equal(call("invoke", owned.use(callback).address, 20), 21_007);
});

check("a callback that throws returns zero, and its owner is told", (owned) => {
  const callback = nativeCallback(oneInt, () => {
    throw new Error("mine");
  });
  equal(call("invoke", owned.use(callback).address, 1), 1000);
  equal(String(handlerErrors.pop()), "Error: mine");
});

check("a batch runs in order, keeps results, and says how far it got", () => {
  const batch = new CallBatch();
  const made = Array.from({ length: 500 }, (_, index) => batch.call(at("sub_stdcall")).int(index).int(1).lastCall);
  batch.run();
  deepEqual([batch.resultOf(made[1]!), batch.resultOf(made[499]!)], [0, 498]);
  batch.call(at("read_through")).int(0);
  throws(
    () => batch.run(),
    (error) => error instanceof NativeFault && error.completed === 500,
  );
});

check("views reach memory above 2 GB, unsigned", () => {
  const virtualAlloc = win32<number[], number>(
    "kernel32",
    "uintptr_t __stdcall VirtualAlloc(uintptr_t, size_t, uint32_t, uint32_t)",
  );
  const high = virtualAlloc(0, 4096, 0x10_3000, 4);
  ok(high > 0x8000_0000, high.toString(16));
  const view = struct("High", { value: field(8, u32) }).at(memory, high);
  view.value = 0xffff_fffe;
  equal(call("read_through", high + 8), -2);
});

check("wild pointers are told from good ones", () => {
  const good = allocate(8);
  deepEqual(
    [0, 0x7000, 0xffff_fff0, good].map((address) => memory.isReadable(address, 32)),
    [false, false, false, true],
  );
  throws(() => memory.u32(4), RangeError);
  const data = Uint32Array.of(1, 2, 3);
  equal(call("read_through", addressOf(data.subarray(2))), 3);
});
