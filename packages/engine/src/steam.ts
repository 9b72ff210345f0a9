import { Signal } from "@melange/core";
import {
  type ArgumentsOf,
  allocate,
  findExport,
  memory,
  nativeCaller,
  nativeListener,
  nothing,
  placeCode,
  pointer,
  type ResultOf,
  type ValueOf,
  x86,
} from "@melange/native";
import { type SteamCallback, type SteamMethod, steamDll, steamImports } from "./bindings/index.ts";

export type SteamInterface = "SteamNetworking" | "SteamMatchmaking" | "SteamUser" | "SteamFriends";

export type SteamEvent<Callback extends SteamCallback> = {
  readonly [Member in keyof Callback["members"]]: ValueOf<Callback["members"][Member]>;
};

type OwnArguments<Method extends SteamMethod> = ArgumentsOf<Method> extends [unknown, ...infer Rest] ? Rest : never;

/** The export that gives an interface, if the game has Steam's DLL at all. */
export function findSteamAccessor(name: SteamInterface): number | undefined {
  return findExport(steamDll, name);
}

/** 0 until the game has started Steam, and again once it has shut it down. */
export function steamInterface(name: SteamInterface): () => number {
  const accessor = findSteamAccessor(name);
  const call = nativeCaller({ convention: "cdecl", params: [], returns: pointer });
  return () => (accessor ? call(accessor) : 0);
}

/** A method as a function, which gives `undefined` while there is no interface. */
export function steamMethod<const Method extends SteamMethod>(
  findInterface: () => number,
  method: Method,
): (...args: OwnArguments<Method>) => ResultOf<Method> | undefined {
  const call = nativeCaller(method) as (address: number, ...args: unknown[]) => ResultOf<Method>;
  return (...args) => {
    const object = findInterface();
    return object === 0 ? undefined : call(memory.u32(memory.u32(object) + 4 * method.slot), object, ...args);
  };
}

/**
 * Steam's `CCallbackBase`. Its thread is not known and its data lasts only for the call, so `Run` passes the data by
 * value, which a listener gets from any thread.
 */
function callbackObject(size: number, words: number, listener: number): number {
  const run = (pops: number): number =>
    placeCode(48, () =>
      [
        [0x8b, 0x44, 0x24, 0x04], // mov eax, [esp+4]
        ...Array.from({ length: words }, (_, index) => [0xff, 0x70, 4 * (words - 1 - index)]), // push [eax+n]
        [0xb8, ...x86.dword(listener), 0xff, 0xd0], // mov eax, listener; call eax
        [0x83, 0xc4, 4 * words], // add esp, n
        x86.ret(pops),
      ].flat(),
    );
  // MSVC lists overloads in reverse: Run(data, failed, call), Run(data), and then the size.
  const methods = [run(16), run(4), placeCode(6, () => [0xb8, ...x86.dword(size), 0xc3])];
  const [object, vtable] = [allocate(12), allocate(12)];
  memory.setBytes(vtable, methods.flatMap(x86.dword));
  memory.setU32(object, vtable);
  return object;
}

const signals = new Map<SteamCallback, Signal<[never]>>();

function register(callback: SteamCallback, signal: Signal<[never]>): void {
  const address = findExport(steamDll, steamImports.registerCallback.import);
  if (!address) return;
  const names = Object.keys(callback.members);
  const params = Object.values(callback.members);
  const words = params.reduce((sum, { size }) => sum + Math.ceil(size / 4), 0);
  const listener = nativeListener({ convention: "cdecl", params, returns: nothing }, (call) =>
    signal.emit(Object.fromEntries(names.map((name, index) => [name, call.arg(index)])) as never),
  );
  const object = callbackObject(callback.size, words, listener.address);
  nativeCaller(steamImports.registerCallback)(address, object, callback.id);
}

/** Hears one of Steam's callbacks, on the main thread. Steam keeps our object for good. Silent without Steam. */
export function onSteamCallback<const Callback extends SteamCallback>(
  callback: Callback,
  listener: (event: SteamEvent<Callback>) => void,
): Disposable {
  let signal = signals.get(callback);
  if (!signal) {
    signal = new Signal();
    signals.set(callback, signal);
    register(callback, signal);
  }
  return signal.on(listener);
}
