import { type CodeSite, layOut, type Signature } from "../layout/signature.ts";
import { Call, type EnteringCall, type LeavingCall, type ObservedCall } from "./call.ts";
import type { IdFilter } from "./id-filter.ts";
import { type Cpu, cpu } from "./registers.ts";
import type { HookFilter } from "./site.ts";
import { siteOf, type Target } from "./targets.ts";

export interface FunctionHandlers<Declared extends Signature, State> {
  /** Before the original. What it returns is handed to `onLeave`. */
  onEnter?(call: EnteringCall<Declared>): State;
  /** After the original has returned; not after it has thrown or jumped out. */
  onLeave?(call: LeavingCall<Declared>, state: State): void;
  readonly filter?: IdFilter;
}

/**
 * Hooks a function by its address, an import or a vtable slot, until disposed. Throws `HookError` and changes nothing
 * if the target is not as declared. Hooks on one target enter in the order they were added and leave in reverse.
 * A call on another thread runs the original alone.
 */
export function hookFunction<const Declared extends Target & Signature, State = undefined>(
  target: Declared,
  handlers: FunctionHandlers<Declared, State>,
): Disposable {
  const { onEnter, onLeave, filter } = handlers;
  return siteOf(target).attach({ context: new Call(target), onEnter, onLeave, filter });
}

/** How much of another thread's call is copied: see queue.h. */
const copiedStackBytes = 32;

/**
 * Hears every call of a function. One made on another thread arrives at the next turn of the event loop, as a copy of
 * its registers, its first eight stack words and, for `textArgument`, the first 256 bytes of that `char*`.
 * With `isFormat`, that is a printf format followed by its `va_list`, and `formatText` reads the two on any thread.
 */
export function observeFunction<const Declared extends Target & Signature>(
  target: Declared,
  observer: (call: ObservedCall<Declared>) => void,
  options: { readonly textArgument?: number; readonly isFormat?: boolean } = {},
): Disposable {
  const { parameters, stackBytes } = layOut(target);
  const text = options.textArgument === undefined ? undefined : parameters[options.textArgument];
  if (stackBytes > copiedStackBytes) throw new RangeError("An observed function has at most eight stack words.");
  if (text?.register) throw new RangeError("An observed text argument must be on the stack.");
  const textArgument = text && text.offset / 4;
  const { isFormat } = options;
  return siteOf(target).attach({
    context: new Call(target),
    onEnter: observer,
    observes: true,
    textArgument,
    isFormat,
  });
}

/** Calls `handler` before the instruction at a site. No branch may land inside the five bytes after it. */
export function hookInstruction(site: CodeSite, handler: (cpu: Cpu) => void, filter?: HookFilter): Disposable {
  return siteOf(site).attach({ context: cpu, onEnter: handler, filter });
}
