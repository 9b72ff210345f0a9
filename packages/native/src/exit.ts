import { guard } from "./guard.ts";
import { hookFunction } from "./hooks/hook.ts";
import { nothing, u32 } from "./layout/types.ts";
import { findExport } from "./win32.ts";

const timeCapMilliseconds = 2000;

/** Calls `listener` when the game's main thread ends the process, however it gets there, and cuts it off if it spins. */
export function onProcessExit(listener: (code: number) => void): Disposable {
  const address = findExport("kernel32.dll", "ExitProcess") as number;
  return hookFunction(
    { address, startsWith: "", convention: "stdcall", params: [u32], returns: nothing },
    {
      onEnter(call) {
        const code = call.arg(0);
        guard.run(timeCapMilliseconds, () => listener(code));
      },
    },
  );
}
