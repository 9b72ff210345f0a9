// The level's script starts every turn but the first by calling its global `StartTurn`.
import { i32, nativeCallback, pointer } from "@melange/native";
import type { Vm } from "../scripts/vm.ts";
import { wrapperSource } from "./wrapper-source.ts";

let defers: (() => boolean) | undefined;
/** One for all matches, since a callback's code is never freed. */
let question = 0;

export interface WrappedStart {
  /** Runs the script's own function, and gives its error. */
  runOriginal(): string | undefined;
}

/** From now on `shouldWait` is asked before each start. Gives nothing if the script has no such function. */
export function wrapStartTurn(vm: Vm, shouldWait: () => boolean): WrappedStart | undefined {
  // As a function of Lua's it returns a count of results: its one argument, or none.
  question ||= nativeCallback({ convention: "cdecl", params: [pointer], returns: i32 }, () =>
    defers?.() ? 1 : 0,
  ).address;
  const wrap = vm.runOwn(wrapperSource);
  vm.prepare(wrap).closure(question, 0);
  const isWrapped = vm.callEngine() && vm.result !== undefined;
  const original = isWrapped ? vm.library.keepResult() : 0;
  vm.library.release(wrap);
  if (!isWrapped) return undefined;
  defers = shouldWait;
  return {
    runOriginal(): string | undefined {
      vm.prepare(original);
      return vm.callEngine() ? undefined : vm.errorText;
    },
  };
}

/** If the wrapper outlives its match's scripts, it lets every start through. */
export function forgetStartTurn(): void {
  defers = undefined;
}
