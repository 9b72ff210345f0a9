// Installs the handlers of addons/fixes. They are never removed, so they outlast their module and the runtime.
import { join } from "node:path";
import { Signal } from "@melange/core";
import { engineClock, findSteamAccessor } from "@melange/engine";
import {
  type CodeSite,
  findExport,
  hookNatively,
  memory,
  nativeListener,
  nothing,
  u32,
  u64,
  win32,
  x86,
} from "@melange/native";

const dll = "fixes.dll";
const loadLibrary = win32<[string], number>("kernel32", "uintptr_t __stdcall LoadLibraryW(str16)");

/** `Event` in fixes.h. */
const events = [
  "acknowledged",
  "window-moved",
  "timer-armed",
  "acknowledged-again",
  "failure-ignored",
  "net-exit",
  "ai-exit",
] as const;
const signals = events.map(() => new Signal<[peer: bigint, value: bigint]>());

let linked = false;

function link(): void {
  if (!loadLibrary(join(import.meta.dirname, dll))) throw new Error(`${dll} could not be loaded`);
  const report = nativeListener({ convention: "cdecl", params: [u32, u64, u64], returns: nothing }, (call) =>
    signals[call.arg(0)]?.emit(call.arg(1), call.arg(2)),
  );
  const links = [report.address, engineClock.address, findSteamAccessor("SteamNetworking") ?? 0];
  memory.setBytes(findExport(dll, "links") as number, links.flatMap(x86.dword));
  linked = true;
}

export function installNativeFix(site: CodeSite, handler: string): void {
  if (!linked) link();
  hookNatively(site, findExport(dll, handler) as number);
}

/** Hears what a handler has done. */
export function onNativeEvent(
  event: (typeof events)[number],
  listener: (peer: bigint, value: bigint) => void,
): Disposable {
  return (signals[events.indexOf(event)] as (typeof signals)[number]).on(listener);
}
