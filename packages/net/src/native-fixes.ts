// Installs the handlers of addons/fixes. They are never removed, so they outlast their module and the runtime.
import { Signal } from "@melange/core";
import { engineClock, findSteamAccessor } from "@melange/engine";
import {
  type CodeSite,
  findExport,
  hookNatively,
  loadOwnLibrary,
  memory,
  nativeListener,
  nothing,
  u32,
  u64,
  x86,
} from "@melange/native";

const dll = "fixes.dll";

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
  loadOwnLibrary(dll);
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
