import { currentOwner, disposable, type Owner, runAs } from "@melange/core";
import {
  type EnteringCall,
  hookFunction,
  type LeavingCall,
  memory,
  nativeListener,
  nothing,
  placeCode,
  type Signature,
  type ViewOf,
  type VtableTarget,
} from "@melange/native";
import { EntryRecord, FunctionRecord, HubRecord, installLibrary } from "./library.ts";
import { assembleRoute, type CallFilter, passes } from "./route.ts";

/** A GL or WGL function. Declare it `as const`. */
export interface GlFunction extends Signature {
  readonly name: string;
  readonly convention: "stdcall";
}

/** As `hookFunction`'s handlers. */
export interface GlHandlers<Declared extends GlFunction, State> {
  onEnter?(call: EnteringCall<Declared>): State;
  onLeave?(call: LeavingCall<Declared>, state: State): void;
  /** Other calls never reach JavaScript. */
  readonly when?: CallFilter;
}

/** One function of the driver, as the game has imported or fetched it. */
export interface HookedFunction {
  readonly name: string;
  readonly record: ViewOf<typeof FunctionRecord>;
}

/** One way to a function: a module's import, or the pointer it fetched. */
export interface HookedEntry {
  readonly name: string;
  readonly source: (typeof sources)[number];
  readonly record: ViewOf<typeof EntryRecord>;
}

interface Interceptor {
  readonly name: string;
  readonly owner: Owner | undefined;
  readonly hooks: DisposableStack;
  readonly native?: number;
  readonly filter?: CallFilter;
  /** Hooks the slot of one function. */
  readonly hook?: (slot: number) => Disposable;
}

const sources = ["exe-import", "exe-proc", "cggl-import", "cggl-proc"] as const;
const maxNameBytes = 128;
const declined = Symbol();

/**
 * Intercepts the OpenGL calls of the exe and cgGL.dll, through imports and `wglGetProcAddress` pointers alike.
 * Melange's own calls go straight to the driver and are not seen. Nothing is hooked until someone asks.
 */
export class GlHub {
  #library: { record: ViewOf<typeof HubRecord>; reroute(): void } | undefined;
  readonly #functions: HookedFunction[] = [];
  readonly #entries: HookedEntry[] = [];
  readonly #interceptors = new Set<Interceptor>();
  /** By their bytes. Code is never freed, so coming and going must not make more. */
  readonly #routes = new Map<string, number>();

  get installed(): boolean {
    return this.#library !== undefined;
  }

  /**
   * Hooks the imports, for good. The game fetches its extension functions once, with its context, so a module that may
   * intercept one later must call this as it starts. Throws `Unavailable`.
   */
  install(): void {
    if (this.#library) return;
    const { address, reroute } = installLibrary();
    this.#library = { record: HubRecord.at(memory, address), reroute };
  }

  /**
   * Runs handlers round the function's calls on the game's thread, until disposed, also if the game has yet to fetch it.
   * Every `onEnter` sees the game's own `returnAddress`. With the runtime dead the call just goes through.
   */
  intercept<const Declared extends GlFunction, State = undefined>(
    declared: Declared,
    { onEnter, onLeave, when = {} }: GlHandlers<Declared, State>,
  ): Disposable {
    // Another interceptor's filter may have let the call in.
    const enter = (call: EnteringCall<Declared>): unknown =>
      passes(when, memory, call.cpu.esp) ? onEnter?.(call) : declined;
    const leave = (call: LeavingCall<Declared>, state: unknown): void => {
      if (state !== declined) onLeave?.(call, state as State);
    };
    const handlers = onLeave ? { onEnter: enter, onLeave: leave } : { onEnter: enter };
    const hook = (slot: number): Disposable =>
      hookFunction<Declared & VtableTarget, unknown>({ ...declared, vtable: slot, slot: 0 }, handlers);
    return this.#add({ name: declared.name, filter: when, hook });
  }

  /**
   * Has the cdecl C function `void handler(uint32_t *stack)` run before each call, until disposed: on any thread, with
   * the runtime alive or dead, and before the handlers of `intercept`. `stack[0]` is the return address, and the
   * arguments, which it may change, follow. The stack is aligned to four bytes.
   */
  interceptNatively(name: string, handler: number): Disposable {
    return this.#add({ name, native: handler });
  }

  /** Each keeps its place, and later ones are added at the end. */
  get functions(): readonly HookedFunction[] {
    this.#adoptNewFunctions();
    return this.#functions;
  }

  /** Likewise. */
  get entries(): readonly HookedEntry[] {
    if (!this.#library) return [];
    const { entries, entryCount, functions: firstFunction } = this.#library.record;
    const { functions } = this;
    for (let index = this.#entries.length; index < entryCount; index++) {
      const record = EntryRecord.at(memory, entries + index * EntryRecord.size);
      const { name } = functions[(record.function - firstFunction) / FunctionRecord.size] as HookedFunction;
      this.#entries.push({ name, source: sources[record.source] as HookedEntry["source"], record });
    }
    return this.#entries;
  }

  /** How many pointers the game got unhooked, because the hub was full. */
  get unhooked(): number {
    return this.#library?.record.unhooked ?? 0;
  }

  /** For the call log, whose ring must be there first. */
  setLogging(logging: boolean): void {
    if (!this.#library) return;
    this.#library.record.logging = logging ? 1 : 0;
    this.#library.reroute();
  }

  #add(wanted: Omit<Interceptor, "owner" | "hooks">): Disposable {
    this.install();
    this.#hearOfNewFunctions();
    const named = (): HookedFunction[] => this.functions.filter(({ name }) => name === wanted.name);
    const interceptor = { ...wanted, owner: currentOwner(), hooks: new DisposableStack() };
    for (const target of named()) this.#hook(interceptor, target);
    this.#interceptors.add(interceptor);
    for (const target of named()) this.#route(target);

    return disposable(() => {
      this.#interceptors.delete(interceptor);
      for (const target of named()) this.#route(target);
      interceptor.hooks.dispose();
    });
  }

  #hearOfNewFunctions(): void {
    const record = this.#library?.record;
    if (record?.onFunction !== 0) return;
    // It outlives the module that happened to ask first.
    runAs(undefined, () => {
      const signature = { convention: "cdecl", params: [], returns: nothing } as const;
      record.onFunction = nativeListener(signature, () => this.#adoptNewFunctions()).address;
    });
  }

  #adoptNewFunctions(): void {
    const hub = this.#library?.record;
    while (hub && this.#functions.length < hub.functionCount) {
      const record = FunctionRecord.at(memory, hub.functions + this.#functions.length * FunctionRecord.size);
      const target = { name: String.fromCharCode(...memory.terminatedBytes(record.name, maxNameBytes)), record };
      this.#functions.push(target);
      const waiting = this.#interceptorsOf(target);
      for (const interceptor of waiting) runAs(interceptor.owner, () => this.#hook(interceptor, target));
      if (waiting.length > 0) this.#route(target);
    }
  }

  #interceptorsOf(target: HookedFunction): Interceptor[] {
    return [...this.#interceptors].filter(({ name }) => name === target.name);
  }

  #hook({ hook, hooks }: Interceptor, target: HookedFunction): void {
    hooks.use(hook?.(slotsOf(target).scripted));
  }

  #route(target: HookedFunction): void {
    const interceptors = this.#interceptorsOf(target);
    const code = assembleRoute(
      interceptors.flatMap(({ native }) => native ?? []),
      interceptors.flatMap(({ filter }) => filter ?? []),
      slotsOf(target),
    );
    const route = this.#routes.get(code.join()) ?? placeCode(code.length, () => code);
    this.#routes.set(code.join(), route);
    target.record.route = interceptors.length > 0 ? route : target.record.original;
    this.#library?.reroute();
  }
}

function slotsOf({ record }: HookedFunction): { scripted: number; original: number } {
  const at = (name: string): number => record.address + (FunctionRecord.fields[name]?.offset as number);
  return { scripted: at("scripted"), original: at("original") };
}
