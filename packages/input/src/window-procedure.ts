import { Unavailable } from "@melange/core";
import { allocate, findExport, hookFunction, memory, placeCode, pointer, u32, win32, x86 } from "@melange/native";
import { desktopOf } from "./desktop.ts";
import type { Input } from "./portable/input.ts";
import { MessageFilter } from "./portable/message-filter.ts";
import { WM } from "./portable/messages.ts";

const GWL_WNDPROC = -4;
const procedure = { convention: "stdcall", params: [pointer, u32, u32, u32], returns: u32 } as const;
const [popEax, pushEax] = [0x58, 0x50];

const isWindowUnicode = win32<[number], number>("user32", "int __stdcall IsWindowUnicode(uintptr_t)");

function inUser32(name: string): number {
  const address = findExport("user32.dll", name);
  if (address === undefined) throw new Unavailable(`Windows has no ${name}`);
  return address;
}

/**
 * Puts `MessageFilter` in front of a window's procedure. The new procedure is a jump through a slot, which is hooked.
 * So it is never taken out again, which would cut off whoever subclassed after us, and it works on without the runtime.
 */
export function subclass(window: number, input: Input, onDeviceChange: () => void): Disposable {
  const unicode = isWindowUnicode(window) !== 0;
  const kind = unicode ? "W" : "A";
  const getLong = win32<[number, number], number>("user32", `uintptr_t __stdcall GetWindowLong${kind}(uintptr_t, int)`);
  const setLong = win32<[number, number, number], number>(
    "user32",
    `uintptr_t __stdcall SetWindowLong${kind}(uintptr_t, int, uintptr_t)`,
  );
  const [callProcedure, defaultProcedure] = [inUser32(`CallWindowProc${kind}`), inUser32(`DefWindowProc${kind}`)];
  const previous = getLong(window, GWL_WNDPROC);
  const slot = allocate(4);
  const forward = placeCode(12, (at) => [popEax, ...x86.push(previous), pushEax, ...x86.jump(at + 7, callProcedure)]);
  memory.setU32(slot, forward);

  const filter = new MessageFilter(input, desktopOf(window, unicode));
  const hook = hookFunction(
    { ...procedure, vtable: slot, slot: 0 },
    {
      onEnter(call) {
        const message = call.arg(1);
        if (message === WM.DEVICECHANGE) onDeviceChange();
        const verdict = filter.route(message, call.arg(2), call.arg(3));
        if (verdict === "drop") call.skip(0);
        else if (verdict === "default") call.cpu.resumeAt(defaultProcedure);
      },
    },
  );
  const entry = placeCode(6, () => x86.jumpThrough(slot));
  setLong(window, GWL_WNDPROC, entry);
  return hook;
}
