import { deepEqual, equal, throws } from "node:assert/strict";
import { hookFunction, hookInstruction, i32, memory, patchBytes, pointer, win32 } from "@melange/native";
import { at, call, check, fromGame, ints } from "../harness.ts";

const site = (name: string, startsWith = "") => ({ address: at(name), startsWith });

check("a mid-function hook keeps the flags for a short branch that it moved", async (owned) => {
  let reached = 0;
  owned.use(hookInstruction(site("branch_site", "7c"), () => void reached++));
  deepEqual([await fromGame("short_branch", -5), await fromGame("short_branch", 5), reached], [-1, 1, 2]);
});

check("a mid-function hook changes registers and flags", async (owned) => {
  const signFlag = 0x80;
  owned.use(
    hookInstruction(site("branch_site"), (cpu) => {
      cpu.eflags ^= signFlag;
    }),
  );
  equal(await fromGame("short_branch", 5), -1);
  owned.use(
    hookInstruction(site("call_site", "e8"), (cpu) => {
      cpu.eax += 1;
    }),
  );
  equal(await fromGame("pushes_and_calls", 20), 42);
});

check("a mid-function hook skips a call by raising esp and resuming elsewhere", async (owned) => {
  owned.use(
    hookInstruction(site("call_site"), (cpu) => {
      equal(memory.u32(cpu.esp), 21);
      cpu.esp += 4;
      cpu.resumeAt(at("after_call_site"));
    }),
  );
  equal(await fromGame("pushes_and_calls", 21), 21);
});

check("a mid-function hook pushes by lowering esp", async (owned) => {
  owned.use(
    hookInstruction(site("plus_one"), (cpu) => {
      cpu.eax = 8;
      cpu.esp -= 4;
      memory.setU32(cpu.esp, 8);
      cpu.resumeAt(at("call_site"));
    }),
  );
  equal(await fromGame("plus_one", 0), 16);
});

check("an import is hooked and restored", async () => {
  const target = {
    dll: "kernel32.DLL",
    import: "lstrlenA",
    convention: "stdcall",
    params: [pointer],
    returns: i32,
  } as const;
  const hook = hookFunction(target, {
    onLeave: (leaving) => {
      leaving.result *= 2;
    },
  });
  equal(await fromGame("use_import"), 8);
  hook[Symbol.dispose]();
  equal(await fromGame("use_import"), 4);
  throws(() => hookFunction({ ...target, import: 12 }, {}), /does not import kernel32.DLL!12/);
});

check("a vtable slot is checked, hooked and restored", async () => {
  const method = memory.u32(at("vtable") + 4);
  const target = {
    vtable: at("vtable"),
    slot: 1,
    convention: "thiscall",
    params: [pointer, i32],
    returns: i32,
  } as const;
  throws(() => hookFunction({ ...target, holds: method + 1 }, {}), /slot 1 of the vtable/);
  const hook = hookFunction({ ...target, holds: method }, { onEnter: (entering) => entering.setArg(1, 2) });
  equal(await fromGame("call_method", 0), 42);
  hook[Symbol.dispose]();
  deepEqual([await fromGame("call_method", 0), memory.u32(at("vtable") + 4)], [40, method]);
});

check("a byte patch is checked, applied and undone, and the page keeps its protection", () => {
  const query = win32<[number, Uint32Array, number], number>(
    "kernel32",
    "size_t __stdcall VirtualQuery(uintptr_t, void *, size_t)",
  );
  const target = { address: at("plus_one") + 1, checkedFrom: at("plus_one"), startsWith: "b8 01" };
  const patch = patchBytes(target, [5]);
  const found = new Uint32Array(7);
  query(target.address, found, 28);
  deepEqual([call("plus_one", 1), found[5]], [6, 0x20]);
  patch[Symbol.dispose]();
  equal(call("plus_one", 1), 2);
});

check("a hook reached inside a koffi call has a working stack limit and can call the game", (owned) => {
  const overflow = (): number => overflow() + 1;
  owned.use(
    hookFunction(ints("plus_one", 1), {
      onEnter(entering) {
        throws(overflow, RangeError);
        entering.setArg(0, call("sub_cdecl", 9, 3));
      },
      onLeave: (leaving) => void leaving.result++,
    }),
  );
  equal(win32<[number], number>("fixture.exe", "int plus_one(int)")(0), 8);
  throws(overflow, RangeError);
});
